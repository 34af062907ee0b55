/* Pairs the line that has the fewest holes left with its neighbour that has the fewest. Wrong:
 * it never undoes a pair, so the matching may not be maximum. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int rows, cols;
static int *grid;

static int read_int(void) {
    int value = 0;
    if (scanf("%d", &value) != 1) {
        exit(1);
    }
    return value;
}

static void read_grid(void) {
    rows = read_int();
    cols = read_int();
    if (rows < 1 || cols < 1) {
        exit(1);
    }
    grid = calloc(rows * cols, sizeof *grid);
    for (int i = 0; i < rows * cols; i++) {
        grid[i] = read_int();
    }
}

/* A vertex for each row and then each column, and an edge for each hole. */
static int vertices;
static int *degree;
static int **neighbours;

static void build_graph(void) {
    vertices = rows + cols;
    degree = calloc(vertices, sizeof *degree);
    neighbours = calloc(vertices, sizeof *neighbours);
    for (int col = 0; col < cols; col++) {
        neighbours[rows + col] = calloc(rows, sizeof(int));
    }
    for (int row = 0; row < rows; row++) {
        neighbours[row] = calloc(cols, sizeof(int));
        for (int col = 0; col < cols; col++) {
            if (grid[row * cols + col] == 0) {
                neighbours[row][degree[row]++] = rows + col;
                neighbours[rows + col][degree[rows + col]++] = row;
            }
        }
    }
}

static int *open_edges; /* By vertex. It is 0 once the vertex is removed. */

static void remove_vertex(int v) {
    open_edges[v] = 0;
    for (int i = 0; i < degree[v]; i++) {
        int w = neighbours[v][i];
        if (open_edges[w] > 0) {
            open_edges[w]--;
        }
    }
}

static int vertex_with_fewest(void) {
    int best = -1;
    for (int v = 0; v < vertices; v++) {
        if (open_edges[v] > 0 && (best < 0 || open_edges[v] < open_edges[best])) {
            best = v;
        }
    }
    return best;
}

static int neighbour_with_fewest(int v) {
    int best = -1;
    for (int i = 0; i < degree[v]; i++) {
        int w = neighbours[v][i];
        if (open_edges[w] > 0 && (best < 0 || open_edges[w] < open_edges[best])) {
            best = w;
        }
    }
    return best;
}

int main(void) {
    read_grid();
    build_graph();
    open_edges = calloc(vertices, sizeof *open_edges);
    memcpy(open_edges, degree, vertices * sizeof *open_edges);
    int answer = 0;
    for (int v = vertex_with_fewest(); v >= 0; v = vertex_with_fewest()) {
        int w = neighbour_with_fewest(v);
        remove_vertex(v);
        remove_vertex(w);
        answer++;
    }
    printf("%d\n", answer);
    return 0;
}

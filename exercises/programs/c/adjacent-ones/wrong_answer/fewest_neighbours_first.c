/* Pairs the cell that has the fewest neighbours left with its neighbour that has the fewest.
 * Wrong: it never undoes a pair, so the matching may not be maximum. */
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

/* A vertex for each cell, and an edge between adjacent 1s. */
static int vertices;
static int *degree;
static int (*neighbours)[4];

static void build_graph(void) {
    static const int DOWN[] = {-1, 1, 0, 0};
    static const int ACROSS[] = {0, 0, -1, 1};
    vertices = rows * cols;
    degree = calloc(vertices, sizeof *degree);
    neighbours = calloc(vertices, sizeof *neighbours);
    for (int v = 0; v < vertices; v++) {
        for (int d = 0; d < 4 && grid[v]; d++) {
            int row = v / cols + DOWN[d];
            int col = v % cols + ACROSS[d];
            if (row >= 0 && row < rows && col >= 0 && col < cols && grid[row * cols + col]) {
                neighbours[v][degree[v]++] = row * cols + col;
            }
        }
    }
}

static int *open_edges; /* By vertex. It is 0 once the vertex is removed. */

/* The vertices that have had each number of open edges. */
static int *stacks[5];
static int stack_size[5];

static void file_vertex(int v) {
    stacks[open_edges[v]][stack_size[open_edges[v]]++] = v;
}

static void remove_vertex(int v) {
    open_edges[v] = 0;
    for (int i = 0; i < degree[v]; i++) {
        int w = neighbours[v][i];
        if (open_edges[w] > 0) {
            open_edges[w]--;
            file_vertex(w);
        }
    }
}

static int vertex_with_fewest(void) {
    for (int count = 1; count <= 4; count++) {
        while (stack_size[count] > 0) {
            int v = stacks[count][--stack_size[count]];
            if (open_edges[v] == count) {
                return v;
            }
        }
    }
    return -1;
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
    for (int count = 0; count <= 4; count++) {
        stacks[count] = calloc(vertices, sizeof(int));
    }
    for (int v = 0; v < vertices; v++) {
        file_vertex(v);
    }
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

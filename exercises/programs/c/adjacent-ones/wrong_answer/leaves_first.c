/* Takes the neighbour of a leaf while there is one, and otherwise the cell with the most
 * neighbours left. Wrong: the first rule is safe, but the second is a guess. */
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

static int *leaves;
static int leaf_count;

static void remove_vertex(int v) {
    open_edges[v] = 0;
    for (int i = 0; i < degree[v]; i++) {
        int w = neighbours[v][i];
        if (open_edges[w] > 0 && --open_edges[w] == 1) {
            leaves[leaf_count++] = w;
        }
    }
}

/* Takes the neighbour of each leaf, which is always safe, and counts them. */
static int remove_leaves(void) {
    int count = 0;
    while (leaf_count > 0) {
        int leaf = leaves[--leaf_count];
        for (int i = 0; i < degree[leaf] && open_edges[leaf] == 1; i++) {
            if (open_edges[neighbours[leaf][i]] > 0) {
                remove_vertex(neighbours[leaf][i]);
                count++;
            }
        }
    }
    return count;
}

int main(void) {
    read_grid();
    build_graph();
    open_edges = calloc(vertices, sizeof *open_edges);
    memcpy(open_edges, degree, vertices * sizeof *open_edges);
    leaves = calloc(vertices, sizeof *leaves);
    for (int v = 0; v < vertices; v++) {
        if (degree[v] == 1) {
            leaves[leaf_count++] = v;
        }
    }
    int answer = remove_leaves();
    for (int most = 4; most > 1; most--) {
        for (int v = 0; v < vertices; v++) {
            if (open_edges[v] == most) {
                remove_vertex(v);
                answer += 1 + remove_leaves();
            }
        }
    }
    printf("%d\n", answer);
    return 0;
}

/* Kuhn's method, with a bound on the depth to keep it fast. Wrong: an augmenting path can be of
 * any length. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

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

/* A vertex for each cell, and an edge between adjacent 1s. The even cells are on the left. */
static int vertices;
static int *degree;
static int (*neighbours)[4];

static bool is_left(int v) {
    return (v / cols + v % cols) % 2 == 0;
}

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

static int *make_ints(int count, int value) {
    int *ints = calloc(count, sizeof *ints);
    for (int i = 0; i < count; i++) {
        ints[i] = value;
    }
    return ints;
}

enum { MAX_DEPTH = 4 };

static int *mate;
static int *seen; /* The number of the last search that visited a vertex. */
static int search;

static bool augment(int v, int depth) {
    seen[v] = search;
    for (int i = 0; i < degree[v]; i++) {
        int w = neighbours[v][i];
        if (mate[w] < 0 ||
            (depth < MAX_DEPTH && seen[mate[w]] != search && augment(mate[w], depth + 1))) {
            mate[v] = w;
            mate[w] = v;
            return true;
        }
    }
    return false;
}

int main(void) {
    read_grid();
    build_graph();
    mate = make_ints(vertices, -1);
    seen = make_ints(vertices, -1);
    int answer = 0;
    for (int v = 0; v < vertices; v++) {
        search++;
        if (is_left(v) && augment(v, 1)) {
            answer++;
        }
    }
    printf("%d\n", answer);
    return 0;
}

/* By König's theorem the answer is the size of a maximum matching. Kuhn's method searches from
 * each row in turn. Looking for an unmatched column before going deeper keeps it fast on dense
 * grids. */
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

/* A vertex for each row and then each column, and an edge for each hole. */
static int vertices;
static int *degree;
static int **neighbours;

static bool is_left(int v) {
    return v < rows;
}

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

static int *make_ints(int count, int value) {
    int *ints = calloc(count, sizeof *ints);
    for (int i = 0; i < count; i++) {
        ints[i] = value;
    }
    return ints;
}

static int *mate;
static int *seen; /* The number of the last search that visited a vertex. */
static int search;

static bool augment(int v) {
    seen[v] = search;
    for (int i = 0; i < degree[v]; i++) {
        if (mate[neighbours[v][i]] < 0) {
            mate[v] = neighbours[v][i];
            mate[neighbours[v][i]] = v;
            return true;
        }
    }
    for (int i = 0; i < degree[v]; i++) {
        int w = neighbours[v][i];
        if (seen[mate[w]] != search && augment(mate[w])) {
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
        if (is_left(v) && augment(v)) {
            answer++;
        }
    }
    printf("%d\n", answer);
    return 0;
}

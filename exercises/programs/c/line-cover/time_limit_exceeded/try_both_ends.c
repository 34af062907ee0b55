/* Finds an edge that is not yet covered, and tries each of its ends. Too slow: the time doubles
 * with each line of the answer. */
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

static bool *taken;

/* The fewest vertices that cover the edges which are still open, all of them at `v` or later. */
static int least_cover(int v) {
    for (; v < vertices; v++) {
        for (int i = 0; i < degree[v] && !taken[v]; i++) {
            int w = neighbours[v][i];
            if (!taken[w]) {
                taken[v] = true;
                int with_v = least_cover(v);
                taken[v] = false;
                taken[w] = true;
                int with_w = least_cover(v);
                taken[w] = false;
                return 1 + (with_v < with_w ? with_v : with_w);
            }
        }
    }
    return 0;
}

int main(void) {
    read_grid();
    build_graph();
    taken = calloc(vertices, sizeof *taken);
    printf("%d\n", least_cover(0));
    return 0;
}

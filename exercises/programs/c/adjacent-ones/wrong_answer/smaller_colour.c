/* Flips every 1 of the rarer chessboard colour, leaving out lone 1s. Wrong: different parts of
 * the grid may call for different colours. */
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

int main(void) {
    read_grid();
    build_graph();
    int left = 0;
    int right = 0;
    for (int v = 0; v < vertices; v++) {
        if (degree[v] > 0) {
            left += is_left(v);
            right += !is_left(v);
        }
    }
    printf("%d\n", left < right ? left : right);
    return 0;
}

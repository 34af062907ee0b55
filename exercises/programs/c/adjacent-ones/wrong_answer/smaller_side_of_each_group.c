/* Takes the smaller side of each connected component. Wrong: within one component, a least cover
 * may need some of each side. */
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

static bool *seen;
static int *queue;

static int solve_component(int start) {
    int size = 1;
    int left = 0;
    queue[0] = start;
    seen[start] = true;
    for (int done = 0; done < size; done++) {
        int v = queue[done];
        left += is_left(v);
        for (int i = 0; i < degree[v]; i++) {
            if (!seen[neighbours[v][i]]) {
                seen[neighbours[v][i]] = true;
                queue[size++] = neighbours[v][i];
            }
        }
    }
    return left < size - left ? left : size - left;
}

int main(void) {
    read_grid();
    build_graph();
    seen = calloc(vertices, sizeof *seen);
    queue = calloc(vertices, sizeof *queue);
    int answer = 0;
    for (int v = 0; v < vertices; v++) {
        if (!seen[v]) {
            answer += solve_component(v);
        }
    }
    printf("%d\n", answer);
    return 0;
}

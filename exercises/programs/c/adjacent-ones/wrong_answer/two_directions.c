/* Hopcroft-Karp. Wrong: it looks only down and right, which finds every edge from one of its
 * ends, but not always from the even one. */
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
    static const int DOWN[] = {1, 0};
    static const int ACROSS[] = {0, 1};
    vertices = rows * cols;
    degree = calloc(vertices, sizeof *degree);
    neighbours = calloc(vertices, sizeof *neighbours);
    for (int v = 0; v < vertices; v++) {
        for (int d = 0; d < 2 && grid[v]; d++) {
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

static int *mate, *level, *queue;

/* Numbers the left vertices by their distance from an unmatched one, and tells whether there is an
 * augmenting path. */
static bool find_levels(void) {
    int size = 0;
    for (int v = 0; v < vertices; v++) {
        level[v] = is_left(v) && mate[v] < 0 ? 0 : -1;
        if (level[v] == 0) {
            queue[size++] = v;
        }
    }
    bool found = false;
    for (int done = 0; done < size; done++) {
        int v = queue[done];
        for (int i = 0; i < degree[v]; i++) {
            int next = mate[neighbours[v][i]];
            if (next < 0) {
                found = true;
            } else if (level[next] < 0) {
                level[next] = level[v] + 1;
                queue[size++] = next;
            }
        }
    }
    return found;
}

static bool augment(int v) {
    for (int i = 0; i < degree[v]; i++) {
        int w = neighbours[v][i];
        if (mate[w] < 0 || (level[mate[w]] == level[v] + 1 && augment(mate[w]))) {
            mate[v] = w;
            mate[w] = v;
            return true;
        }
    }
    level[v] = -1;
    return false;
}

int main(void) {
    read_grid();
    build_graph();
    mate = make_ints(vertices, -1);
    level = make_ints(vertices, -1);
    queue = make_ints(vertices, 0);
    int answer = 0;
    while (find_levels()) {
        for (int v = 0; v < vertices; v++) {
            if (is_left(v) && mate[v] < 0 && augment(v)) {
                answer++;
            }
        }
    }
    printf("%d\n", answer);
    return 0;
}

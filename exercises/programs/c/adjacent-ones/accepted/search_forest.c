/* By König's theorem the answer is the size of a maximum matching. Each phase runs one breadth-
 * first search from all unmatched left vertices together, until a phase gains nothing. */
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

static int *mate, *parent, *root, *queue;

/* Grows a tree from every unmatched left vertex at once. A tree that reaches an unmatched right
 * vertex flips its path and stops. Returns the number of such trees. */
static int grow_forest(void) {
    int size = 0;
    for (int v = 0; v < vertices; v++) {
        parent[v] = -1;
        root[v] = v;
        if (is_left(v) && mate[v] < 0) {
            queue[size++] = v;
        }
    }
    int gained = 0;
    for (int done = 0; done < size; done++) {
        int v = queue[done];
        for (int i = 0; i < degree[v] && mate[root[v]] < 0; i++) {
            int w = neighbours[v][i];
            if (parent[w] >= 0) {
                continue;
            }
            parent[w] = v;
            if (mate[w] >= 0) {
                root[mate[w]] = root[v];
                queue[size++] = mate[w];
                continue;
            }
            while (w >= 0) {
                int former = mate[parent[w]];
                mate[w] = parent[w];
                mate[parent[w]] = w;
                w = former;
            }
            gained++;
        }
    }
    return gained;
}

int main(void) {
    read_grid();
    build_graph();
    mate = make_ints(vertices, -1);
    parent = make_ints(vertices, -1);
    root = make_ints(vertices, -1);
    queue = make_ints(vertices, 0);
    int answer = 0;
    for (int gained = grow_forest(); gained > 0; gained = grow_forest()) {
        answer += gained;
    }
    printf("%d\n", answer);
    return 0;
}

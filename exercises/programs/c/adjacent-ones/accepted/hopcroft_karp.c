/* By König's theorem the answer is the size of a maximum matching. Hopcroft-Karp finds one in
 * phases, each of which augments along many short paths. */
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

static int *path, *tried;

/* A depth-first search with a stack of its own, since a path may pass through half of the grid. */
static bool augment(int root) {
    int depth = 0;
    path[0] = root;
    tried[0] = 0;
    while (depth >= 0) {
        int v = path[depth];
        if (tried[depth] == degree[v]) {
            level[v] = -1;
            depth--;
            continue;
        }
        int next = mate[neighbours[v][tried[depth]++]];
        if (next < 0) {
            for (; depth >= 0; depth--) {
                int w = neighbours[path[depth]][tried[depth] - 1];
                mate[path[depth]] = w;
                mate[w] = path[depth];
            }
            return true;
        }
        if (level[next] == level[v] + 1) {
            depth++;
            path[depth] = next;
            tried[depth] = 0;
        }
    }
    return false;
}

int main(void) {
    read_grid();
    build_graph();
    mate = make_ints(vertices, -1);
    level = make_ints(vertices, -1);
    queue = make_ints(vertices, 0);
    path = make_ints(vertices, 0);
    tried = make_ints(vertices, 0);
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

/* Dinic's method. Too slow: each search starts again from every vertex's first arc, and so tries
 * the same dead ends over and over. */
#include <stdbool.h>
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

/* Arcs come in pairs, so the reverse of arc a is a ^ 1. */
typedef struct {
    int to, next, capacity;
} Arc;

static Arc *arcs;
static int arc_count, source, sink;
static int *first;

static void add_arc(int from, int to) {
    arcs[arc_count] = (Arc){to, first[from], 1};
    first[from] = arc_count++;
    arcs[arc_count] = (Arc){from, first[to], 0};
    first[to] = arc_count++;
}

static void build_network(void) {
    source = vertices;
    sink = vertices + 1;
    first = make_ints(vertices + 2, -1);
    arcs = calloc(2 * vertices + 4 * rows * cols, sizeof *arcs);
    for (int v = 0; v < vertices; v++) {
        if (!is_left(v)) {
            add_arc(v, sink);
            continue;
        }
        add_arc(source, v);
        for (int i = 0; i < degree[v]; i++) {
            add_arc(v, neighbours[v][i]);
        }
    }
}

static int *level, *queue;

static bool find_levels(void) {
    memset(level, -1, (vertices + 2) * sizeof *level);
    level[source] = 0;
    queue[0] = source;
    for (int done = 0, size = 1; done < size; done++) {
        for (int a = first[queue[done]]; a >= 0; a = arcs[a].next) {
            if (arcs[a].capacity > 0 && level[arcs[a].to] < 0) {
                level[arcs[a].to] = level[queue[done]] + 1;
                queue[size++] = arcs[a].to;
            }
        }
    }
    return level[sink] >= 0;
}

static bool push(int v) {
    if (v == sink) {
        return true;
    }
    for (int a = first[v]; a >= 0; a = arcs[a].next) {
        if (arcs[a].capacity > 0 && level[arcs[a].to] == level[v] + 1 && push(arcs[a].to)) {
            arcs[a].capacity--;
            arcs[a ^ 1].capacity++;
            return true;
        }
    }
    return false;
}

int main(void) {
    read_grid();
    build_graph();
    build_network();
    level = make_ints(vertices + 2, -1);
    queue = make_ints(vertices + 2, 0);
    int answer = 0;
    while (find_levels()) {
        while (push(source)) {
            answer++;
        }
    }
    printf("%d\n", answer);
    return 0;
}

/* Hopcroft-Karp. Wrong: it takes the 1s for the holes. */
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
            if (grid[row * cols + col] == 1) {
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

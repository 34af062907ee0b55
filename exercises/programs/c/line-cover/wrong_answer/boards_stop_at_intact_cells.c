/* Hopcroft-Karp between the runs of holes in rows and those in columns. Wrong: a board covers
 * its whole line, and does not stop at an intact cell. */
#include "grid.h"

/* Vertex i is the run along a row that starts at cell i. The runs down columns follow. */
static int vertices;
static int *degree;
static int **neighbours;
static int *column_run; /* By cell. A row's run has a slice of this as its neighbours. */

static bool is_left(int v) {
    return v < rows * cols;
}

static void build_graph(void) {
    vertices = 2 * rows * cols;
    degree = calloc(vertices, sizeof *degree);
    neighbours = calloc(vertices, sizeof *neighbours);
    column_run = calloc(rows * cols, sizeof *column_run);
    for (int i = 0, start = 0; i < rows * cols; i++) {
        if (grid[i] == 0) {
            start = i % cols > 0 && grid[i - 1] == 0 ? start : i;
            column_run[i] =
                i >= cols && grid[i - cols] == 0 ? column_run[i - cols] : rows * cols + i;
            neighbours[start] = &column_run[start];
            degree[start]++;
        }
    }
}

#include "make_ints.h"
#include "hopcroft_karp_levels.h"
#include "hopcroft_karp_augment.h"
#include "hopcroft_karp_main.h"

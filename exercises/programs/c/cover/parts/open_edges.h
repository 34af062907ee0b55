#include "grid.h"
#include "graph.h"

static int *open_edges; /* By vertex. It is 0 once the vertex is removed. */

static void open_all_edges(void) {
    open_edges = calloc(vertices, sizeof *open_edges);
    memcpy(open_edges, degree, vertices * sizeof *open_edges);
}

/* The line graph of a list of holes, as adjacency lists. Its cost follows the number of holes,
 * whatever the size of the grid, and the order of the list makes no difference to it. */
#pragma once

#include "solvers/line_cover/line_cover.h"

typedef struct {
    LineGraph lines;
    /* The neighbours of v are adjacent[start[v] .. start[v + 1]), ascending and distinct. */
    uint32_t *start;
    Vertex *adjacent;
    Vertex *mate;
} SparseGraph;

LineGraph *sparse_graph_build(Context *context, const LineCoverInstance *instance);

bool sparse_graph_match(Context *context, Bigraph *graph);

static inline uint32_t sparse_degree(const SparseGraph *sparse, Vertex vertex) {
    return sparse->start[vertex + 1] - sparse->start[vertex];
}

/* The line graph of a list of holes, as adjacency lists. Its cost follows the number of holes,
 * whatever the size of the grid, and the order of the list makes no difference to it. */
#pragma once

#include "solvers/line_cover/line_cover.h"

/* Most lists are no longer than this, and a loop over one would end on an unpredictable branch. So
 * this many entries may be read from the start of any list, whatever its length. */
enum { SHORT_LIST = 4 };

typedef struct {
    LineGraph lines;
    /* The neighbours of v are adjacent[start[v] .. start[v + 1]), ascending and distinct. */
    uint32_t *start;
    Vertex *adjacent;
    Vertex *mate;
} SparseGraph;

extern const BigraphForm SPARSE_FORM;

LineGraph *sparse_graph_build(Context *context, const LineCoverInstance *instance);

bool sparse_graph_match(Context *context, Bigraph *graph);

/* Where the matcher changes its method. sparse_graph_match chooses them, and tests choose others.
 */
typedef struct {
    uint32_t max_rounds;      /* Of push-relabel, before Hopcroft-Karp takes over. */
    uint32_t cached_vertices; /* A graph with no more is never renumbered. */
} SparseLimits;

bool sparse_graph_match_within(Context *context, SparseGraph *sparse, SparseLimits limits);

static inline uint32_t sparse_degree(const SparseGraph *sparse, Vertex vertex) {
    return sparse->start[vertex + 1] - sparse->start[vertex];
}

/* The vertices of one side. */
typedef struct {
    Vertex first;
    uint32_t count;
} Range;

static inline Range side_range(const LineGraph *lines, Side side) {
    const uint32_t rows = lines->row_count;
    return side == SIDE_LEFT ? (Range){0, rows} : (Range){rows, lines->graph.vertex_count - rows};
}

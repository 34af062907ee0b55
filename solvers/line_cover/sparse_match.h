/* What the parts of the sparse matcher share. sparse_match.c says how they fit together.
 *
 * The two sides may swap roles, but these parts call the side of the active vertices the rows. */
#pragma once

#include "solvers/line_cover/sparse.h"

#define UNREACHED UINT32_C(0x7fffffff)

typedef struct {
    Context *context;
    SparseGraph *sparse;
    Side side;       /* That of the active vertices. */
    uint32_t *label; /* By vertex, for the columns. */
    Vertex *active;  /* The unmatched rows that may yet be matched. */
    uint32_t active_count;
} SparseMatcher;

/* Labels each column with its distance from a free one, in pairs along an alternating path, and
 * drops the active rows that have no such path. Beyond the farthest active row a label is only a
 * lower bound. It takes O(E). */
bool sparse_global_relabel(SparseMatcher *matcher);

/* These two must follow a global relabel. Each takes O(E), gains a pair if any row is active, and
 * uses up the labels. The second augments along a maximal set of disjoint paths, each the shortest
 * from its row. */
bool sparse_push_round(SparseMatcher *matcher);
bool sparse_hopcroft_karp_phase(SparseMatcher *matcher);

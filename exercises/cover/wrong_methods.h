/* The tempting wrong methods that both cover problems share. The graph need not be matched. Each
 * looks at every edge a few times at most. */
#pragma once

#include "solvers/cover/bigraph.h"

/* Takes the vertex with the most uncovered edges, the first on a tie, until none is left. */
bool cover_greedily(Context *context, const Bigraph *graph, int64_t *size);

/* Gives each left vertex in turn its first unmatched neighbour, and never changes a pair. */
bool match_without_augmenting(Context *context, const Bigraph *graph, int64_t *size);

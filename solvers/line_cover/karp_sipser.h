/* Karp and Sipser's start for adjacency lists. It matches each leaf, a vertex with one unmatched
 * neighbour left, which is never a mistake, and guesses only when there is none. That alone solves
 * paths, cycles, forests and triangles. */
#pragma once

#include "solvers/line_cover/sparse.h"

/* Fills `mate` with a maximal matching, and sets `matching_size`. It guesses by ascending row. */
bool sparse_karp_sipser(Context *context, SparseGraph *sparse);

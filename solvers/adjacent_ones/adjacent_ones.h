/* adjacent-ones: flip the fewest 1s to 0 so that no two 1s share a side.
 *
 * Colour the grid like a chessboard. Cells that share a side differ in colour, so the 1s form a
 * bipartite graph, and the cells to flip are a least vertex cover of it. The proof is a matching:
 * as many disjoint pairs of adjacent 1s as there are flips, each of which needs a flip of its own.
 */
#pragma once

#include "solvers/adjacent_ones/lattice.h"

/* A pair is recorded at its upper or left cell. */
enum { PAIR_NONE, PAIR_RIGHT, PAIR_BELOW };

typedef struct {
    uint32_t answer;
    uint8_t *flipped; /* By cell, 0 or 1: the least cover with the most even cells. */
    uint8_t *pairs;   /* By cell, a PAIR_ value. */
} AdjacentOnesSolution;

/* Matches the lattice and reads the solution off it. The context owns the arrays. */
bool adjacent_ones_solve(Context *context, Lattice *lattice, AdjacentOnesSolution *solution);

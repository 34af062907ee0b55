/* A plan of how the colours' imbalance should flow between the blocks of a grid. */
#pragma once

#include "solvers/adjacent_ones/checkerboard.h"
#include "solvers/adjacent_ones/poisson.h"

/* No block is higher or wider than this. */
enum { MAX_BLOCK = 48 };

typedef struct {
    /* Where each row and each column of blocks begins, and then where the last one ends. A block
     * begins at an even column. */
    uint32_t *tops, *lefts;
    size_t down, across;
    /* A node for each block. The current from one to the next is how many more pairs should cross
     * their border with the even cell first than with the odd cell first. */
    Network network;
} Routes;

/* Plans for a board that has no pair yet. It makes PARKED the cells that it expects to stay
 * unmatched. The context owns the arrays. */
bool routes_plan(Context *context, Checkerboard *board, Routes *routes);

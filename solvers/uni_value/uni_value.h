/* uni-value: make all cells equal in the fewest steps, each adding x to a cell or subtracting it.
 *
 * A step keeps a cell's remainder modulo x, so all cells must share one; two that do not are the
 * proof that it is impossible. Otherwise a median is a best target: moving the target one step
 * away from it brings at most half of the cells closer and takes the others as much further.
 *
 * Everything here takes linear time whatever the cells are, and a fixed amount of scratch.
 */
#pragma once

#include "solvers/base/context.h"
#include "solvers/grid.h"

/* 2^30 cells, each up to 2^54 from the target, need 84 bits. */
__extension__ typedef unsigned __int128 Total;

typedef struct {
    IntGrid grid;
    int64_t x; /* From 1 to INTEGER_MAX. */
} UniValueInstance;

typedef struct {
    bool possible;
    size_t stray; /* If impossible: a cell whose remainder differs from the first cell's. */

    /* These are set even where it is impossible, with `steps` rounded down. */
    int64_t target; /* The lower median. */
    Total steps;
    size_t below, equal, above; /* Counts of cells, against the target. */
} UniValueSolution;

bool uni_value_solve(Context *context, const UniValueInstance *instance,
                     UniValueSolution *solution);

/* If the context halts, the results of these two mean nothing. */

/* The upper median. Every step of x from the solution's target up to it is a best target. */
int64_t uni_value_max_target(Context *context, const UniValueInstance *instance,
                             const UniValueSolution *solution);

/* The sum of all cells' distances from `target`. */
Total uni_value_distance(Context *context, const IntGrid *grid, int64_t target);

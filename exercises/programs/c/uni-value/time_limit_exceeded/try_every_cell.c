/* Tries each cell's value as the target. Too slow: that is quadratic in the number of cells. */
#include "grid.h"
#include "is_possible.h"
#include "steps_to.h"

static long long least_steps(void) {
    long long best = steps_to(cells[0]);
    for (int i = 1; i < count; i++) {
        long long steps = steps_to(cells[i]);
        best = steps < best ? steps : best;
    }
    return best;
}

#include "main.h"

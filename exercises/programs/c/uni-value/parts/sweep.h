#include "grid.h"
#include "is_possible.h"
#include "compare.h"
#include "steps_to.h"

/* When the target moves up a step, each cell below it gets a step further, and the rest nearer. */
static long long least_steps(void) {
    qsort(cells, count, sizeof *cells, compare);
    long long steps = steps_to(cells[0]);
    long long best = steps;
    for (int i = 1; i < count; i++) {
        steps += (cells[i] - cells[i - 1]) / x * (i - (count - i));
        best = steps < best ? steps : best;
    }
    return best;
}

#include "main.h"

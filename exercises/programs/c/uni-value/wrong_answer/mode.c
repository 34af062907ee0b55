/* Brings every cell to the commonest value. Wrong: that moves the fewest cells, but it may move
 * them far. */
#include "grid.h"
#include "is_possible.h"
#include "compare.h"
#include "steps_to.h"

static long long least_steps(void) {
    qsort(cells, count, sizeof *cells, compare);
    int best = 0;
    int best_run = 0;
    for (int i = 0, run = 0; i < count; i++) {
        run = i > 0 && cells[i] == cells[i - 1] ? run + 1 : 1;
        if (run > best_run) {
            best = i;
            best_run = run;
        }
    }
    return steps_to(cells[best]);
}

#include "main.h"

/* Takes the median of the set of values. Wrong: a value counts as often as it occurs. */
#include "grid.h"
#include "is_possible.h"
#include "compare.h"
#include "steps_to.h"

static long long *distinct;

static long long least_steps(void) {
    qsort(cells, count, sizeof *cells, compare);
    distinct = calloc(count, sizeof *distinct);
    int size = 0;
    for (int i = 0; i < count; i++) {
        if (i == 0 || cells[i] != cells[i - 1]) {
            distinct[size++] = cells[i];
        }
    }
    return steps_to(distinct[size / 2]);
}

#include "main.h"

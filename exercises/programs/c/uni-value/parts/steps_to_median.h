#include "compare.h"
#include "steps_to.h"

static long long least_steps(void) {
    qsort(cells, count, sizeof *cells, compare);
    return steps_to(cells[count / 2]);
}

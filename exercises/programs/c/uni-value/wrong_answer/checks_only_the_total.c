/* Counts the steps to the median. Wrong: it tests only the sum of the differences, in which
 * remainders can cancel. */
#include "grid.h"

static bool is_possible(void) {
    long long total = 0;
    for (int i = 0; i < count; i++) {
        total = (total + cells[i] - cells[0]) % x;
    }
    return total == 0;
}

#include "steps_to_median.h"
#include "main.h"

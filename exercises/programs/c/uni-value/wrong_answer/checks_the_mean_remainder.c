/* Counts the steps to the median. Wrong: it tests only that the remainders are the first cell's on
 * average, as those of 1 2 3 are for x = 3. */
#include "grid.h"

static bool is_possible(void) {
    long long total = 0;
    for (int i = 0; i < count; i++) {
        total += cells[i] % x;
    }
    return total == cells[0] % x * count;
}

#include "steps_to_median.h"
#include "main.h"

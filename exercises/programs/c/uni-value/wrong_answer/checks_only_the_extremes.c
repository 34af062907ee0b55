/* Counts the steps to the median. Wrong: it tests only that the smallest cell can reach the
 * largest. */
#include "grid.h"
#include "extremes.h"

static bool is_possible(void) {
    find_extremes();
    return (high - low) % x == 0;
}

#include "steps_to_median.h"
#include "main.h"

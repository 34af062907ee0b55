/* Brings every cell halfway between the smallest and the largest. Wrong: that makes the longest
 * move short, not the total. */
#include "grid.h"
#include "is_possible.h"
#include "steps_to.h"
#include "extremes.h"

static long long least_steps(void) {
    find_extremes();
    return steps_to(low + (high - low) / x / 2 * x);
}

#include "main.h"

/* Tries the two reachable values next to the mean. Wrong: a few far cells pull the mean away
 * from the best target. */
#include "grid.h"
#include "is_possible.h"
#include "steps_to.h"
#include "extremes.h"

static long long least_steps(void) {
    find_extremes();
    long long target = low + steps_to(low) / count * x;
    long long below = steps_to(target);
    long long above = steps_to(target + x);
    return below < above ? below : above;
}

#include "main.h"

/* Finds the median without sorting: it is the least value that at least half of the cells do not
 * exceed. */
#include "grid.h"
#include "is_possible.h"
#include "steps_to.h"
#include "extremes.h"

static long long least_steps(void) {
    find_extremes();
    while (low < high) {
        long long middle = low + (high - low) / 2;
        int not_above = 0;
        for (int i = 0; i < count; i++) {
            not_above += cells[i] <= middle;
        }
        if (2 * not_above >= count) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return steps_to(low);
}

#include "main.h"

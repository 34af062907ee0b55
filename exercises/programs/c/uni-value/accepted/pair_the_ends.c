/* After sorting, the i-th smallest and the i-th largest cell must meet, and any target between
 * them costs their distance. The median lies between every such pair. */
#include "grid.h"
#include "is_possible.h"
#include "compare.h"

static long long least_steps(void) {
    qsort(cells, count, sizeof *cells, compare);
    long long steps = 0;
    for (int low = 0, high = count - 1; low < high; low++, high--) {
        steps += (cells[high] - cells[low]) / x;
    }
    return steps;
}

#include "main.h"

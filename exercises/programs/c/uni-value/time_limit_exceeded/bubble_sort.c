/* Sorts and takes the middle. Too slow: bubble sort is quadratic. */
#include "grid.h"
#include "is_possible.h"
#include "steps_to.h"
#include "swap.h"

static long long least_steps(void) {
    for (int end = count; end > 1; end--) {
        for (int i = 1; i < end; i++) {
            if (cells[i - 1] > cells[i]) {
                swap(i - 1, i);
            }
        }
    }
    return steps_to(cells[count / 2]);
}

#include "main.h"

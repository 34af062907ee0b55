/* Finds the median by quickselect. A random pivot and a three-way partition keep it linear on
 * sorted and on equal cells. */
#include "grid.h"
#include "is_possible.h"
#include "steps_to.h"
#include "swap.h"

static long long least_steps(void) {
    for (int low = 0, high = count; low < high;) {
        long long pivot = cells[low + (long long)rand() * (high - low) / (RAND_MAX + 1LL)];
        int less = low;
        int greater = high;
        for (int i = low; i < greater;) {
            if (cells[i] < pivot) {
                swap(i++, less++);
            } else if (cells[i] > pivot) {
                swap(i, --greater);
            } else {
                i++;
            }
        }
        if (count / 2 < less) {
            high = less;
        } else if (count / 2 >= greater) {
            low = greater;
        } else {
            break;
        }
    }
    return steps_to(cells[count / 2]);
}

#include "main.h"

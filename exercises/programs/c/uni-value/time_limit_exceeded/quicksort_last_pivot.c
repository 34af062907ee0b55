/* Sorts and takes the middle. Too slow: with the last cell as its pivot, quicksort is quadratic
 * on sorted or equal cells. */
#include "grid.h"
#include "is_possible.h"
#include "steps_to.h"
#include "swap.h"

static int partition(int low, int high) {
    int place = low;
    for (int i = low; i < high; i++) {
        if (cells[i] <= cells[high]) {
            swap(i, place++);
        }
    }
    swap(place, high);
    return place;
}

static void quicksort(int low, int high) {
    while (low < high) {
        int place = partition(low, high);
        quicksort(place + 1, high);
        high = place - 1;
    }
}

static long long least_steps(void) {
    quicksort(0, count - 1);
    return steps_to(cells[count / 2]);
}

#include "main.h"

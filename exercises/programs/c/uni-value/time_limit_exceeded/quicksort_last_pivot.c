/* Sorts and takes the middle. Too slow: with the last cell as its pivot, quicksort is quadratic
 * on sorted or equal cells. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static int rows, cols, count;
static long long x;
static long long *cells;

static long long read_number(void) {
    long long value = 0;
    if (scanf("%lld", &value) != 1) {
        exit(1);
    }
    return value;
}

static void read_grid(void) {
    rows = (int)read_number();
    cols = (int)read_number();
    x = read_number();
    count = rows * cols;
    cells = calloc(count, sizeof *cells);
    for (int i = 0; i < count; i++) {
        cells[i] = read_number();
    }
}

static bool is_possible(void) {
    for (int i = 1; i < count; i++) {
        if ((cells[i] - cells[0]) % x != 0) {
            return false;
        }
    }
    return true;
}

static long long steps_to(long long target) {
    long long steps = 0;
    for (int i = 0; i < count; i++) {
        steps += llabs(cells[i] - target) / x;
    }
    return steps;
}

static void swap(int i, int j) {
    long long value = cells[i];
    cells[i] = cells[j];
    cells[j] = value;
}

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

int main(void) {
    read_grid();
    printf("%lld\n", is_possible() ? least_steps() : -1);
    return 0;
}

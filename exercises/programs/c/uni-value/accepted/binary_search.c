/* Finds the median without sorting: it is the least value that at least half of the cells do not
 * exceed. */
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

static long long least_steps(void) {
    long long low = cells[0];
    long long high = cells[0];
    for (int i = 1; i < count; i++) {
        low = cells[i] < low ? cells[i] : low;
        high = cells[i] > high ? cells[i] : high;
    }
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

int main(void) {
    read_grid();
    printf("%lld\n", is_possible() ? least_steps() : -1);
    return 0;
}

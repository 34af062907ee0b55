/* Takes the median of the rows' medians. Wrong: that is only near the median of all cells. */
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

static int compare(const void *first, const void *second) {
    long long a = *(const long long *)first;
    long long b = *(const long long *)second;
    return (a > b) - (a < b);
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

static long long *medians;

static long long least_steps(void) {
    medians = calloc(rows, sizeof *medians);
    for (int row = 0; row < rows; row++) {
        qsort(&cells[row * cols], cols, sizeof *cells, compare);
        medians[row] = cells[row * cols + cols / 2];
    }
    qsort(medians, rows, sizeof *medians, compare);
    return steps_to(medians[rows / 2]);
}

int main(void) {
    read_grid();
    printf("%lld\n", is_possible() ? least_steps() : -1);
    return 0;
}

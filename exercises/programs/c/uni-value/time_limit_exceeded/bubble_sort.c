/* Sorts and takes the middle. Too slow: bubble sort is quadratic. */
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

int main(void) {
    read_grid();
    printf("%lld\n", is_possible() ? least_steps() : -1);
    return 0;
}

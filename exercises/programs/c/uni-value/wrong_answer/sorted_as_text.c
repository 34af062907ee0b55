/* Sorts and takes the middle. Wrong: it compares the cells as text, as JavaScript does by
 * default, so 10 comes before 9. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

static int compare_text(const void *first, const void *second) {
    char a[24];
    char b[24];
    snprintf(a, sizeof a, "%lld", *(const long long *)first);
    snprintf(b, sizeof b, "%lld", *(const long long *)second);
    return strcmp(a, b);
}

static long long least_steps(void) {
    qsort(cells, count, sizeof *cells, compare_text);
    return steps_to(cells[count / 2]);
}

int main(void) {
    read_grid();
    printf("%lld\n", is_possible() ? least_steps() : -1);
    return 0;
}

/* Takes the median of the rows' medians. Wrong: that is only near the median of all cells. */
#include "grid.h"
#include "is_possible.h"
#include "compare.h"
#include "steps_to.h"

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

#include "main.h"

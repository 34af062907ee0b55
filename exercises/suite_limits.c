#include "exercises/suite_limits.h"

#include <assert.h>

#include "solvers/base/common.h"

LimitsVerdict suite_limits_complete(SuiteLimits *limits) {
    limits->max_rows = limits->max_rows ? limits->max_rows : limits->max_cells;
    limits->max_cols = limits->max_cols ? limits->max_cols : limits->max_cells;
    assert(limits->max_rows > 0 && limits->max_cols > 0);
    if (!limits->max_cells) {
        if ((uint64_t)limits->max_rows * limits->max_cols > SUITE_MAX_CELLS) {
            return LIMITS_TOO_MANY_CELLS;
        }
        limits->max_cells = limits->max_rows * limits->max_cols;
    }
    return LIMITS_VALID;
}

/* The most rows that go with the columns in so many cells, and the other way round. */
static uint32_t rows_beside(const SuiteLimits *limits, uint32_t cells, uint32_t cols) {
    return min_u32(limits->max_rows, cells / cols);
}

static uint32_t cols_beside(const SuiteLimits *limits, uint32_t cells, uint32_t rows) {
    return min_u32(limits->max_cols, cells / rows);
}

/* The second on a tie. */
static GridSize larger(GridSize a, GridSize b) {
    return a.rows * a.cols > b.rows * b.cols ? a : b;
}

/* Tries each length of the shorter side. */
static GridSize largest(const SuiteLimits *limits) {
    const uint32_t cells = limits->max_cells;
    GridSize best = {1, 1};
    for (uint32_t side = 1; side * side <= cells; side++) {
        if (side <= limits->max_cols) {
            best = larger(best, (GridSize){rows_beside(limits, cells, side), side});
        }
        if (side <= limits->max_rows) {
            best = larger(best, (GridSize){side, cols_beside(limits, cells, side)});
        }
    }
    return best;
}

/* Grows both sides in turn, and then one in place of the other if that was cut short. A single row
 * or column stays one. */
static GridSize nearest(const SuiteLimits *limits, TestSize wanted) {
    const uint64_t area = (uint64_t)wanted.rows * wanted.cols;
    const uint32_t cells = area < limits->max_cells ? (uint32_t)area : limits->max_cells;
    const uint32_t most_rows = min_u32(wanted.rows, limits->max_rows);
    GridSize size = {.rows = 1};
    while (size.rows < most_rows && (size.rows + 1) * (size.rows + 1) <= cells) {
        size.rows++;
    }
    size.cols = min_u32(wanted.cols, cols_beside(limits, cells, size.rows));
    if (wanted.rows > 1) {
        size.rows = rows_beside(limits, cells, size.cols);
    }
    if (wanted.cols > 1) {
        size.cols = cols_beside(limits, cells, size.rows);
    }
    return size;
}

GridSize suite_limits_fit(const SuiteLimits *limits, TestSize wanted) {
    const uint32_t cells = limits->max_cells;
    assert(cells > 0 && limits->max_rows > 0 && limits->max_cols > 0);
    if (wanted.rule == SIZE_WIDEST) {
        const uint32_t cols = cols_beside(limits, cells, 1);
        return (GridSize){min_u32(wanted.rows, rows_beside(limits, cells, cols)), cols};
    }
    if (wanted.rule == SIZE_TALLEST) {
        const uint32_t rows = rows_beside(limits, cells, 1);
        return (GridSize){rows, min_u32(wanted.cols, cols_beside(limits, cells, rows))};
    }
    return wanted.rule == SIZE_LARGEST ? largest(limits) : nearest(limits, wanted);
}

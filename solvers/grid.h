/* Grids and cells. A grid is at least 1×1, has at most GRID_MAX_CELLS cells, and lies row by row
 * in memory that it does not own. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Small enough that a cell's index fits 32 bits even with a border round the grid. */
#define GRID_MAX_CELLS (UINT32_C(1) << 30)

typedef struct {
    uint32_t row, col;
} Cell;

typedef struct {
    uint32_t rows, cols;
    const uint8_t *cells; /* Each 0 or 1. */
} BitGrid;

typedef struct {
    uint32_t rows, cols;
    const int64_t *cells; /* Each within ±INTEGER_MAX. */
} IntGrid;

static inline size_t bit_grid_size(const BitGrid *grid) {
    return (size_t)grid->rows * grid->cols;
}

static inline size_t int_grid_size(const IntGrid *grid) {
    return (size_t)grid->rows * grid->cols;
}

static inline Cell cell_at(size_t index, uint32_t cols) {
    return (Cell){.row = (uint32_t)index / cols, .col = (uint32_t)index % cols};
}

static inline size_t cell_index(Cell cell, uint32_t cols) {
    return (size_t)cell.row * cols + cell.col;
}

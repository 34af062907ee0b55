/* Reads the large fields, grids and lists, into flat arrays that the context owns. They
 * are checked alike whether cJSON decoded them or not. */
#pragma once

#include "api/base/call.h"
#include "solvers/grid.h"

bool field_bit_grid(Call *call, const Field *field, BitGrid *grid);
bool field_int_grid(Call *call, const Field *field, IntGrid *grid);

/* A list of [row, col] within a grid of the given size. It may be empty. */
bool field_cells(Call *call, const Field *field, uint32_t rows, uint32_t cols, const Cell **cells,
                 uint32_t *count);

/* A list of integers from 0 to limit - 1. It may be empty. */
bool field_numbers(Call *call, const Field *field, uint32_t limit, uint32_t **numbers,
                   uint32_t *count);

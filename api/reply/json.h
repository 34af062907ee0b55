/* Appends JSON to a buffer. A cJSON tree would cost 64 bytes for each number of a large reply, and
 * cJSON prints integers above 10^15 wrongly, so only strings go through it.
 *
 * `key` names the member, or is NULL for an element of an array or the top value. Keys are our own
 * and need no escaping. Commas are supplied. */
#pragma once

#include "api/base/buffer.h"
#include "solvers/grid.h"

void put_open(Buffer *out, const char *key, char bracket);
void put_close(Buffer *out, char bracket);

void put_int(Buffer *out, const char *key, int64_t value);

/* The text is valid UTF-8. */
void put_string(Buffer *out, const char *key, const char *text);

/* A value that is JSON already. */
void put_raw(Buffer *out, const char *key, const char *json);

/* [row, col] */
void put_cell(Buffer *out, const char *key, Cell cell);

/* Arrays of millions. These report their work, and so end early if the context halts. */
void put_numbers(Buffer *out, const char *key, const uint32_t *numbers, size_t count);
void put_cells(Buffer *out, const char *key, const Cell *cells, size_t count);
void put_bit_grid(Buffer *out, const char *key, const BitGrid *grid);

/* An array of rows, each cell as (cell - origin) / unit. */
void put_int_grid(Buffer *out, const char *key, const IntGrid *grid, int64_t origin, int64_t unit);

/* The cells whose byte in `marks`, a rows × cols array, is not 0. */
void put_marked_cells(Buffer *out, const char *key, const uint8_t *marks, uint32_t rows,
                      uint32_t cols);

/* For each of those cells, a pair of it and the cell reach[mark] further on. */
void put_marked_pairs(Buffer *out, const char *key, const uint8_t *marks, uint32_t rows,
                      uint32_t cols, const Cell *reach);

/* A grid as lines of text, with a space between cells, as the inside of a JSON string. */
void put_bit_lines(Buffer *out, const BitGrid *grid);
void put_int_lines(Buffer *out, const IntGrid *grid);

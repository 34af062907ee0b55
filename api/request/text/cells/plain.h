/* The shortcut for cells as programs write them: plain digits, each followed by the separator or by
 * the end of the row. It refuses nothing, but stops before any other kind of cell.
 *
 * Each function takes at most `most` cells off the front of the row, and counts them. */
#pragma once

#include "api/request/text/cells/scan.h"

size_t plain_integers(Cells *row, int64_t *values, size_t most);
size_t plain_bits(Cells *row, uint8_t *bits, size_t most);

/* Two characters of one byte each, run together as in 0110. */
size_t plain_run(Span *run, char one, char zero, uint8_t *bits, size_t most);

/* How many runs of digits there are, which bounds the number of integers. */
size_t count_numerals(Context *context, Span text);

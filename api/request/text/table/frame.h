/* A contest's first line, which gives the size of what follows:
 *
 *   N, ROWS COLS or ROWS COLS X    above a grid
 *   N COUNT or ROWS COLS COUNT     above a list of pairs
 *
 * X is for a problem with an unnamed field, and pairs are for one that takes a list of cells.
 * A count of test cases may come first, if it is 1. */
#pragma once

#include "api/request/text/table/lines.h"

/* If the first row is such a line, moves the table past it and reads the rest, which it holds to
 * that size. Otherwise it reads no row. Refuses a line that could as well be a row, or that can be
 * neither. */
bool frame_read(Table *table, bool *is_framed);

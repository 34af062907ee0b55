/* The numbering of a list of pairs, which may count from 0 or from 1. */
#pragma once

#include "api/request/text/table/lines.h"

/* Checks the pairs that have been read from the table against the size in its first line, and adds
 * that size as fields. The numbers stay as they are, so a list that can only count from 1 gets an
 * empty row 0 and an empty column 0. */
bool pairs_add_size(const Table *table, size_t rows, size_t cols);

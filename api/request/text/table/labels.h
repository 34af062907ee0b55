/* pandas and R number a table's rows and columns. Those labels would be read as cells and change
 * the answer, so these functions refuse a text that seems to have them. */
#pragma once

#include "api/request/text/table/lines.h"

/* Goes by the line of names above the rows, which may be empty. */
bool admit_heading(const Table *table, Span heading);

/* For a first row that may be numbered headings. */
bool admit_first_row(const Table *table);

/* For a table that has been read: a first column of 0, 1, 2 and so on, whatever stands above it. */
bool admit_first_column(const Table *table);

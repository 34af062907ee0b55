/* The numbers that pandas and R put beside a table's rows and above its columns. They would pass
 * for cells, so these refuse them. */
#pragma once

#include "api/request/text/table/lines.h"

/* Goes by the line of names above the rows, which may be empty. */
bool admit_heading(const Table *table, Span heading);

/* For a first row that may be numbered headings. */
bool admit_first_row(const Table *table);

/* For a table that has been read: a first column of 0, 1, 2 and so on, whatever stands above it. */
bool admit_first_column(const Table *table);

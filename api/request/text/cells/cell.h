/* What a cell of text says. Each way of being a bad number has its own type, so that a refusal can
 * name the cause, and so that a damaged first row is not mistaken for a title. */
#pragma once

#include <ctype.h>

#include "api/request/text/cells/scan.h"

typedef enum {
    CELL_INTEGER,
    CELL_BOOLEAN,
    CELL_EMPTY,
    CELL_MISSING, /* n/a, NaN, #DIV/0! */
    CELL_ELLIPSIS,
    CELL_FRACTION,
    CELL_TOO_LARGE,
    CELL_THOUSAND, /* 1.000 or 1,000 */
    CELL_DECIMAL_COMMA,
    CELL_FORMATTED, /* Digits among signs and spaces: (8), $5, 1 200. */
    CELL_WORD,
} CellType;

/* cell_read also sets *value, for an integer or a boolean. */
CellType cell_type(Span cell);
CellType cell_read(Span cell, int64_t *value);

/* Takes the next cell, and tells whether it is an integer. */
bool next_integer(Cells *cells, int64_t *value);

/* Whether a cell is meant as a value, good or bad. Any other is a word, or empty. */
bool is_value(Span cell);

/* Such as #NV, #ЗНАЧ! or ####. A short comment such as #END has this shape too. */
bool looks_like_error(Span cell);

bool cells_have_value(Cells cells);

/* Whether there is a word among the first few cells, or before the first value. */
bool cells_have_word(Cells cells);

/* Whether the start of a line has three different letters together, which no row that is drawn in
 * two characters has. */
bool is_lettered(Span line);

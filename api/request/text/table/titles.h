/* The lines of text above a table's rows. */
#pragma once

#include "api/request/text/table/lines.h"

/* Each is empty if there is none. */
typedef struct {
    Span last;    /* The last line above the rows that is no rule. */
    Span heading; /* The last that is no comment either: it may name the columns. */
    Span guessed; /* The last title, unless header=true is why it was skipped. */
    bool has_rule;
} Titles;

/* Finds the table's separator, and moves it past all that stands above its first line of values. */
bool skip_titles(Table *table, Titles *titles);

/* Refuses a title that holds a row as wide as those that have been read, as "Input: 0110" does. */
bool admit_title(const Table *table, Span title);

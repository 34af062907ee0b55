/* The lines of a table: which of them are rows, and how a row is cut into cells. */
#pragma once

#include "api/request/text/cells/reader.h"

typedef struct {
    Reader *reader;
    Context *context;
    Span text; /* From the first line that is not yet known to stand above the grid. */
    char separator;
    bool declared;  /* A "sep=" line gave the separator. */
    bool is_column; /* The rows have one cell each. */
} Table;

static inline Cells cells_of(const Table *table, Span line) {
    return cells_in(table->context, line, table->separator);
}

static inline Span trimmed(const Table *table, Span line) {
    return search_trim(table->context, line);
}

static inline bool has(const Table *table, Span line, const char *bytes) {
    return search_text(table->context, line, bytes);
}

/* Whether the line is like |---|:-:|, which Markdown has under its headings. */
bool is_rule(const Table *table, Span line);

/* Whether the line has a word and no value. Only lines above the first row are asked. */
bool is_title(const Table *table, Span line);

/* Whether the line starts with # and is no row. */
bool is_comment(const Table *table, Span line);

/* Takes the next line that is no comment or rule. At the end, *row is empty. */
bool next_row(Table *table, Span *row);
size_t count_rows(Table table);

/* The row of that number, from 0; empty if there is none. */
Span row_at(Table table, size_t index);

/* Sets `separator`, unless it was declared, and `is_column`. */
void find_separator(Table *table);

/* In cells, whether they are separated or not. */
size_t row_length(const Table *table, Span row);

/* The same by the separator that this row alone suggests, since a line of sizes may have another.
 */
size_t row_length_as_shown(Table table, Span row);

/* Adds all the rows to the matrix. */
bool read_rows(Table table);

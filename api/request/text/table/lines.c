#include "api/request/text/table/lines.h"

bool is_rule(const Table *table, Span line) {
    return consists_of(table->context, line, "|-:+ \t") && has(table, line, "|") &&
           has(table, line, "-");
}

/* Whether the line is cells run together, as in 0110. */
static bool find_run(const Table *table, Span line, Span *run) {
    if (table->separator != NO_SEPARATOR) {
        return false;
    }
    *run = trimmed(table, line);
    Cells cells = {table->context, line, NO_SEPARATOR};
    const bool is_quoted = *run->at == '"' || (*run->at == '\'' && !table->reader->is_drawn);
    return (!is_quoted || next_cell(&cells, run)) && reader_is_run(table->reader, *run);
}

/* Whether there is a word among the first cells. The table's separator may not be known yet. */
static bool has_word(const Table *table, Span line) {
    return table->reader->is_drawn ? is_lettered(line)
                                   : cells_have_word(cells_as_shown(table->context, line));
}

bool is_title(const Table *table, Span line) {
    Span run;
    return has_word(table, line) &&
           (table->reader->is_drawn ||
            !(cells_have_value(cells_of(table, line)) || find_run(table, line, &run)));
}

/* A row may start with # too: in a drawing, or where a spreadsheet has written an error in place of
 * a value. Such a row has no words after its first cell. A lone #NV or #### is a row only if the
 * grid is one column; in a wider grid it is a comment. */
bool is_comment(const Table *table, Span line) {
    const Span text = trimmed(table, line);
    if (text.at == text.end || *text.at != '#') {
        return table->reader->source->format == FORMAT_PAIRS && span_is(span_head(text, 1), "%");
    }
    if (table->reader->is_drawn) {
        return is_lettered(text) && has(table, text, " ");
    }
    Cells cells = cells_as_shown(table->context, line);
    Span first;
    if (span_size(text) == 1 || !next_cell(&cells, &first)) {
        return true;
    }
    const bool is_drawn =
        consists_of(table->context, text, "#0") != consists_of(table->context, text, "#1") &&
        span_size(text) > 2;
    const bool is_phrase =
        cells.separator == ' ' && (islower((unsigned char)first.end[-1]) || first.end[-1] == ':');
    const bool may_be_cell =
        (isupper((unsigned char)text.at[1]) && !is_phrase) || is_one_of(text.at[1], "#,;");
    const bool is_row = looks_like_error(first)
                            ? table->is_column || cells.separator != NO_SEPARATOR
                            : may_be_cell && cells_have_value(cells);
    return !is_drawn && !is_value(first) && (!is_row || has_word(table, cells.rest));
}

/* A rule such as |-|-| may be a row of missing values, so only one with -- is passed over. */
bool next_row(Table *table, Span *row) {
    while (next_line(table->context, &table->text, row)) {
        if (table->reader->source->format == FORMAT_PAIRS && is_digit(*row->at)) {
            const char *attributes = search_any(table->context, *row, "{"); /* networkx's 0 2 {} */
            row->end = attributes ? attributes : row->end;
        }
        if (is_digit(*row->at) ||
            !(is_comment(table, *row) || (is_rule(table, *row) && has(table, *row, "--")))) {
            return true;
        }
    }
    *row = span_head(table->text, 0);
    return false;
}

size_t count_rows(Table table) {
    size_t count = 0;
    for (Span row; next_row(&table, &row);) {
        count++;
    }
    return count;
}

Span row_at(Table table, size_t index) {
    Span row;
    while (next_row(&table, &row) && index > 0) {
        index--;
    }
    return row;
}

/* Goes by the first two lines without words, since the first may be only the grid's size. If every
 * line has words, it goes by the last. */
void find_separator(Table *table) {
    Table rest = *table;
    Span last = span_head(rest.text, 0);
    Signs signs = 0;
    int found = 0;
    for (Span line; found < 2 && next_row(&rest, &line); last = line) {
        if (!has_word(table, line)) {
            signs |= separator_signs(line);
            found++;
        }
    }
    if (!table->declared) {
        table->separator = likeliest_separator(found ? signs : separator_signs(last));
    }
    table->is_column = found && row_length_as_shown(*table, last) == 1;
}

size_t row_length(const Table *table, Span row) {
    Span run;
    return find_run(table, row, &run) ? count_characters(table->context, run)
                                      : count_cells(cells_of(table, row));
}

size_t row_length_as_shown(Table table, Span row) {
    table.separator = likeliest_separator(separator_signs(row));
    return row_length(&table, row);
}

bool read_rows(Table table) {
    Reader *reader = table.reader;
    if (!reader_reserve(reader, table.text)) {
        return false;
    }
    Span run;
    for (Span row; next_row(&table, &row);) {
        if (!(find_run(&table, row, &run) ? reader_add_run(reader, run)
                                          : reader_add_row(reader, cells_of(&table, row)))) {
            return false;
        }
        if (row.end < table.text.end) {
            reader_add_plain_lines(reader, &table.text, table.separator, *row.end);
        }
    }
    return !table.context->halt;
}

#include "api/request/text/table/lines.h"

#include <ctype.h>

#include "api/request/text/cells/cell.h"

static bool consists_of(Span text, const char *set) {
    while (text.at < text.end && is_one_of(*text.at, set)) {
        text.at++;
    }
    return text.at == text.end;
}

bool is_rule(Span line) {
    return consists_of(line, "|-:+ \t") && span_find(line, '|') && span_find(line, '-');
}

/* A spreadsheet writes #N/A, #WERT! or #### for a value that it cannot show. */
static bool starts_with_error(Context *context, Span line) {
    Cells cells = cells_as_shown(context, line);
    Span first;
    int64_t value = 0;
    return next_cell(&cells, &first) &&
           (cell_read(first, &value) == CELL_MISSING ||
            (span_size(line) > 1 &&
             (isupper((unsigned char)line.at[1]) || is_one_of(line.at[1], "#,;")) &&
             holds_value(cells) && looks_like_row(context, cells.rest)));
}

bool is_comment(const Table *table, Span line) {
    line = span_trim(line);
    if (line.at == line.end || *line.at != '#') {
        return false;
    }
    if (table->reader->is_drawn) {
        return has_word(line) && span_find(line, ' ');
    }
    const bool is_drawn_with_digit =
        consists_of(line, "#0") != consists_of(line, "#1") && span_size(line) > 2;
    return !is_drawn_with_digit && !starts_with_error(table->context, line);
}

/* A rule of single dashes may be a row of missing values, so it is not passed over here. */
bool next_row(Table *table, Span *row) {
    while (next_line(table->context, &table->text, row)) {
        if (is_digit(*row->at) ||
            !(is_comment(table, *row) || (is_rule(*row) && span_contains(*row, "--")))) {
            return true;
        }
    }
    return false;
}

bool peek_row(Table table, Span *row) {
    return next_row(&table, row);
}

size_t count_rows(Table table) {
    size_t count = 0;
    for (Span row; next_row(&table, &row);) {
        count++;
    }
    return count;
}

Span row_at(Table table, size_t index) {
    Span row = span_head(table.text, 0);
    while (next_row(&table, &row) && index > 0) {
        index--;
    }
    return row;
}

/* It takes two lines that look like rows, since one may be the grid's size. If there are none, the
 * last line is the likeliest to be a row. */
void find_separator(Table *table) {
    Table rest = *table;
    Span last = span_head(rest.text, 0);
    Signs signs = 0;
    int found = 0;
    for (Span line; found < 2 && next_row(&rest, &line); last = line) {
        if (table->reader->is_drawn ? !has_word(line) : looks_like_row(table->context, line)) {
            signs |= separator_signs(line);
            found++;
        }
    }
    if (!table->declared) {
        table->separator = likeliest_separator(found ? signs : separator_signs(last));
    }
}

bool find_run(const Table *table, Span line, Span *run) {
    if (table->separator != NO_SEPARATOR) {
        return false;
    }
    *run = span_trim(line);
    Cells cells = {table->context, line, NO_SEPARATOR};
    const bool is_quoted = *run->at == '"' || (*run->at == '\'' && !table->reader->is_drawn);
    return (!is_quoted || next_cell(&cells, run)) && reader_is_run(table->reader, *run);
}

size_t row_length(const Table *table, Span row) {
    Span run;
    return find_run(table, row, &run) ? count_characters(run) : count_cells(cells_of(table, row));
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

#include "api/request/text/table/lines.h"

#include <ctype.h>

#include "api/request/text/cells/cell.h"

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

/* Whether a line, split by the separator that it shows itself, has a word among its first cells. */
static bool has_word(const Table *table, Span line) {
    return table->reader->is_drawn ? is_lettered(line)
                                   : content_of(cells_as_shown(table->context, line)).has_word;
}

bool is_title(const Table *table, Span line) {
    Span run;
    return has_word(table, line) &&
           (table->reader->is_drawn ||
            !(content_of(cells_of(table, line)).has_value || find_run(table, line, &run)));
}

/* A row may start with # too: in a drawing, and where a spreadsheet writes #N/A, #WERT! or #### for
 * a value that it cannot show. */
bool is_comment(const Table *table, Span line) {
    line = trimmed(table, line);
    if (line.at == line.end || *line.at != '#') {
        return false;
    }
    if (table->reader->is_drawn) {
        return is_lettered(line) && has(table, line, " ");
    }
    Cells cells = cells_as_shown(table->context, line);
    Span first;
    if (span_size(line) == 1 || !next_cell(&cells, &first)) {
        return true;
    }
    const bool is_drawn =
        consists_of(table->context, line, "#0") != consists_of(table->context, line, "#1") &&
        span_size(line) > 2;
    const bool is_phrase =
        cells.separator == ' ' && (islower((unsigned char)first.end[-1]) || first.end[-1] == ':');
    const bool may_be_error =
        (isupper((unsigned char)line.at[1]) && !is_phrase) || is_one_of(line.at[1], "#,;");
    return !is_drawn && !is_value(first) &&
           !(may_be_error && content_of(cells).has_value && !has_word(table, cells.rest));
}

/* A rule of single dashes may be a row of missing values, so it is not passed over here. */
bool next_row(Table *table, Span *row) {
    while (next_line(table->context, &table->text, row)) {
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

/* It takes two lines that look like rows, since one may be the grid's size. If there are none, the
 * last line is the likeliest to be a row. */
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
}

size_t row_length(const Table *table, Span row) {
    Span run;
    return find_run(table, row, &run) ? count_characters(table->context, run)
                                      : count_cells(cells_of(table, row));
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

#include "api/request/text/table/labels.h"

#include <ctype.h>

#include "api/request/text/cells/cell.h"

/* Whether the cells are 0, 1, 2 and so on to the end, and at least `least` of them. */
static bool counts_from_zero(Cells cells, int64_t least) {
    int64_t count = 0;
    Cells rest = cells;
    for (int64_t value = 0; next_integer(&cells, &value) && value == count; rest = cells) {
        count++;
    }
    return count >= least && count_cells(rest) == 0;
}

/* Whether the first column counts up by one, all the way down at least two rows. */
static bool first_column_counts_up(Table table) {
    int64_t count = 0;
    int64_t first = 0;
    for (Span row; next_row(&table, &row); count++) {
        Cells cells = cells_of(&table, row);
        int64_t value = 0;
        if (!next_integer(&cells, &value) || (count > 0 && value != first + count)) {
            return false;
        }
        first = value - count;
    }
    return count > 1;
}

/* Whether no cell is less than the one to its left, or the one above it. */
static bool is_sorted(Table table) {
    Span previous = span_head(table.text, 0);
    for (Span row; next_row(&table, &row); previous = row) {
        Cells cells = cells_of(&table, row);
        Cells upper = cells_of(&table, previous);
        int64_t left = INT64_MIN;
        for (int64_t value = 0, above = 0; next_integer(&cells, &value); left = value) {
            if (value < left || (next_integer(&upper, &above) && value < above)) {
                return false;
            }
        }
    }
    return true;
}

/* No program names columns "size: small", "A =" or "// a note". */
static bool is_note(const Table *table, Span line) {
    line = trimmed(table, line);
    return is_one_of(line.end[-1], ":=") || has(table, line, ": ") || is_one_of(*line.at, "%/");
}

/* Such as "Sample grid", which is seldom two names. */
static bool is_sentence(const Table *table, Span line) {
    enum { ENOUGH_BYTES = 256 };
    line = span_head(trimmed(table, line), ENOUGH_BYTES);
    const char *at = line.at + 1;
    while (at < line.end && (islower((unsigned char)*at) || is_one_of(*at, " ,.'()[]"))) {
        at++;
    }
    return isupper((unsigned char)*line.at) && at == line.end && span_size(line) > 1 &&
           islower((unsigned char)line.at[1]);
}

/* Whether `heading` names every column but the first, and that column holds labels. */
static bool heads_labels(const Table *table, Span heading) {
    const Span row = row_at(*table, 0);
    Cells names = cells_of(table, heading);
    Cells cells = cells_of(table, row);
    Cells after_corner = names;
    Span corner;
    Span label;
    if (!next_cell(&after_corner, &corner) || !next_cell(&cells, &label)) {
        return false;
    }
    if (table->separator != ' ' && (span_is(corner, "") || span_is(corner, "Unnamed: 0"))) {
        return count_cells(after_corner) == count_cells(cells);
    }
    const bool is_indented =
        table->separator == ' ' && trimmed(table, heading).at - heading.at >= label.end - row.at;
    const bool has_value = content_of(names).has_value;
    if (!is_indented && (has_value || is_note(table, heading))) {
        return false;
    }
    const size_t count = count_cells(names);
    if (count != count_cells(cells)) {
        /* Names with spaces in them cannot be counted, but they end where the cells do. */
        return is_indented && !has_value && count > count_cells(cells) &&
               span_size(heading) == span_size(row);
    }
    if (count == 1) {
        return is_indented && (span_is(label, "0") || first_column_counts_up(*table));
    }
    if (!is_indented && is_sentence(table, heading)) {
        /* Two rows often count up by chance. */
        return span_size(row_at(*table, 2)) && first_column_counts_up(*table) && !is_sorted(*table);
    }
    const bool is_quoted_alone = *row.at == '"' && !has(table, cells.rest, "\"");
    return is_indented || is_quoted_alone || first_column_counts_up(*table);
}

static bool refuse_labels(const Table *table, const char *at, const char *otherwise) {
    return reader_fail(table->reader, FAULT_AMBIGUOUS_INPUT, at,
                       phrase("the first column looks like row labels, not like cells: delete it, "
                              "or write the file with pandas' to_csv(index=False, header=False) or "
                              "R's row.names = FALSE%s",
                              otherwise));
}

bool admit_heading(const Table *table, Span heading) {
    return !heads_labels(table, heading) ||
           refuse_labels(table, heading.at, "; if it holds cells, delete this heading");
}

bool admit_first_row(const Table *table) {
    Table rest = *table;
    Span line;
    Span next;
    if (!next_row(&rest, &line)) {
        return true;
    }
    const Cells cells = cells_of(table, line);
    Cells after_corner = cells;
    const bool has_corner = table->separator == ' '
                                ? *line.at == ' '
                                : next_cell(&after_corner, &next) && !span_size(next) &&
                                      counts_from_zero(after_corner, 1);
    if (has_corner && heads_labels(&rest, line)) {
        return refuse_labels(table, line.at, "");
    }
    return !counts_from_zero(cells, 3) || !next_row(&rest, &next) ||
           reader_refuse_doubt(table->reader, line,
                               "the numbers that pandas puts above a grid's columns");
}

bool admit_first_column(const Table *table) {
    Reader *reader = table->reader;
    const Matrix *matrix = &reader->grid.matrix;
    Cells cells = {table->context, reader->first_row, table->separator};
    int64_t first = 0;
    if (reader->kind == CELLS_BITS || reader->grid.list || table->separator == ' ' ||
        matrix->rows < 3 || matrix->cols < 2 || !next_integer(&cells, &first) || first != 0 ||
        !first_column_counts_up(*table)) {
        return true;
    }
    refuse_labels(table, reader->first_row.at, "");
    return reader_suggest(reader, KEEP_LINE, reader->first_row);
}

#include "api/request/text/table/labels.h"

/* Whether the cells are 0, 1, 2 and so on to the end, and at least `least` of them. */
static bool counts_from_zero(Cells cells, int64_t least) {
    int64_t count = 0;
    Cells rest = cells;
    for (int64_t value = 0; next_integer(&cells, &value) && value == count; rest = cells) {
        count++;
    }
    return count >= least && count_cells(rest) == 0;
}

/* Whether the first column is `first`, `first` + 1 and so on, in all of at least `least` rows. */
static bool column_counts_from(Table table, int64_t first, int64_t least) {
    int64_t count = 0;
    for (Span row; next_row(&table, &row); count++) {
        Cells cells = cells_of(&table, row);
        int64_t value = 0;
        if (!next_integer(&cells, &value) || value != first + count) {
            return false;
        }
    }
    return count >= least;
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

/* Whether the line is like "Sample grid", which is more often a title than two names. */
static bool is_sentence(const Table *table, Span line) {
    line = trimmed(table, line);
    const Span rest = {line.at + 1, line.end};
    return isupper((unsigned char)*line.at) && span_size(rest) &&
           islower((unsigned char)*rest.at) &&
           consists_of(table->context, rest, "abcdefghijklmnopqrstuvwxyz ,.'()[]");
}

/* Whether the heading stands as pandas and R print it, blank above the first cell of the row, and
 * with a word that ends above the end of each other cell:
 *
 *         age  net pay
 *     17   30      410
 */
static bool lines_up(const Table *table, Span heading, Span row) {
    Cells names = cells_of(table, heading);
    Cells cells = cells_of(table, row);
    Span name = span_head(heading, 0);
    Span cell;
    if (!next_cell(&cells, &cell) || trimmed(table, heading).at - heading.at < cell.end - row.at) {
        return false;
    }
    size_t name_end = 0; /* In characters. */
    while (next_cell(&cells, &cell)) {
        for (const char *from = name.end;
             name_end < (size_t)(cell.end - row.at) && next_cell(&names, &name); from = name.end) {
            name_end += count_characters(table->context, (Span){from, name.end});
        }
        if (name_end != (size_t)(cell.end - row.at)) {
            return false;
        }
    }
    return name_end > 0 && count_cells(names) == 0;
}

/* Whether a program may have written `heading` as the names of all columns but the first. */
static bool may_head_labels(const Table *table, Span heading) {
    const Span row = row_at(*table, 0);
    const size_t names = count_cells(cells_of(table, heading));
    const bool has_value = cells_have_value(cells_of(table, heading));
    Cells cells = cells_of(table, row);
    Span label;
    if (names == 0 || !next_cell(&cells, &label)) {
        return false;
    }
    const bool lacks_one_name = names == count_cells(cells);
    const size_t next_size = span_size(row_at(*table, 1));
    if (table->separator == ' ' && (!next_size || next_size == span_size(row)) &&
        lines_up(table, heading, row)) {
        /* One word often lines up by chance. Names may have spaces, but numbers do not. */
        return names == 1 ? span_is(label, "0") || column_counts_from(*table, 1, 2)
                          : lacks_one_name || !has_value;
    }
    if (names == 1 || !lacks_one_name || has_value || is_note(table, heading)) {
        return false;
    }
    if (is_sentence(table, heading)) { /* Two rows, or a sorted grid, often start 1, 2 by chance. */
        return column_counts_from(*table, 1, 3) && !is_sorted(*table);
    }
    /* With sep=" ", pandas starts its heading with one space and its rows with 0, 1, 2. */
    const bool is_from_zero = *heading.at == ' ' && heading.at[1] != ' ' && span_is(label, "0");
    return (*row.at == '"' && !has(table, cells.rest, "\"")) ||
           column_counts_from(*table, !is_from_zero, 2 + is_from_zero);
}

static bool refuse_labels(const Table *table, Span line, Fixes fixes) {
    reader_fail(table->reader, FAULT_AMBIGUOUS_INPUT, line.at,
                phrase("the first column looks like row labels, not like cells"));
    table->reader->refusal.last_resort =
        "to drop the labels, write the file with pandas' to_csv(index=False, header=False) or R's "
        "row.names = FALSE";
    return reader_suggest(table->reader, fixes, line);
}

bool admit_heading(const Table *table, Span heading) {
    Cells names = cells_of(table, heading);
    Span corner;
    if (table->separator != ' ' && next_cell(&names, &corner) &&
        (span_is(corner, "") || span_is(corner, "Unnamed: 0"))) {
        return count_cells(names) + 1 != row_length(table, row_at(*table, 0)) ||
               refuse_labels(table, heading, 0);
    }
    return table->reader->header == HEADER_PRESENT || !may_head_labels(table, heading) ||
           refuse_labels(table, heading, SKIP_LINE);
}

bool admit_first_row(const Table *table) {
    Table rest = *table;
    Span line;
    Span corner;
    next_row(&rest, &line);
    Cells names = cells_of(table, line);
    const bool has_corner =
        table->separator == ' '
            ? span_is(span_head(line, 1), " ")
            : next_cell(&names, &corner) && !span_size(corner) && counts_from_zero(names, 1);
    return (!has_corner || admit_heading(&rest, line)) &&
           (!counts_from_zero(cells_of(table, line), 3) || !span_size(row_at(rest, 0)) ||
            reader_refuse_doubt(table->reader, line,
                                "the numbers that pandas puts above a grid's columns"));
}

bool admit_first_column(const Table *table) {
    const Reader *reader = table->reader;
    return reader->kind == CELLS_BITS || reader->grid.list || table->separator == ' ' ||
           reader->grid.matrix.cols < 2 || !column_counts_from(*table, 0, 3) ||
           refuse_labels(table, reader->first_row, KEEP_LINE);
}

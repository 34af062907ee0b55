#include "api/request/text/cells/reader.h"

#include "api/base/number.h"
#include "api/request/text/cells/plain.h"

static const char BIT_RULE[] = "cells must be 0 or 1";

/* Why a cell that reads so is refused. */
static const char *const RULES[] = {
    [CELL_INTEGER] = BIT_RULE,
    [CELL_BOOLEAN] = "cells must be whole numbers; TRUE and FALSE are for grids of 0 and 1",
    [CELL_EMPTY] = "every cell needs a value; fill it in",
    [CELL_MISSING] = "that marks a missing value, and every cell needs one; fill it in",
    [CELL_ELLIPSIS] = ("that stands for cells that NumPy or pandas left out in printing; write "
                       "them all with numpy.savetxt or to_csv"),
    [CELL_FRACTION] = "cells must be whole numbers, not fractions",
    [CELL_TOO_LARGE] = "cells must lie within ±9007199254740991 (2^53 - 1)",
    [CELL_THOUSAND] = NUMBER_AMBIGUOUS_RULE,
    [CELL_DECIMAL_COMMA] = ("that reads as a decimal comma; write whole numbers without decimals, "
                            "and use one separator throughout"),
    [CELL_FORMATTED] = ("that is not one plain number; write it like -1200, without thousands "
                        "marks, decimal commas or other signs, and use one separator throughout"),
    [CELL_WORD] = "that is not a number; send only the grid, with any titles above it",
};

bool reader_fail(Reader *reader, FaultCode code, const char *at, Phrase detail) {
    reader->refusal = (Refusal){.code = code, .at = at, .detail = detail};
    return false;
}

bool reader_suggest(Reader *reader, Fixes fixes, Span line) {
    reader->refusal.fixes = fixes;
    reader->refusal.line = line;
    return false;
}

bool reader_refuse_doubt(Reader *reader, Span line, const char *what) {
    reader_fail(reader, FAULT_AMBIGUOUS_INPUT, line.at,
                phrase("%s may be %s, or its first row: delete the line if it is no row",
                       quoted(line).text, what));
    return reader_suggest(reader, SKIP_LINE | KEEP_LINE, line);
}

bool refuse_no_pair(Reader *reader, const char *at) {
    return reader_fail(reader, FAULT_RAGGED_GRID, at,
                       phrase("this is not a pair; write two numbers, a row and a column, for each "
                              "hole, with no line of sizes, and a weight on every line or none"));
}

static bool refuse_cell(Reader *reader, FaultCode code, Span cell, const char *rule) {
    const Matrix *matrix = &reader->grid.matrix;
    /* A header may hold words and whole numbers, but a broken number belongs to a row. */
    const CellType type = cell_type(cell);
    const bool may_be_heading = type == CELL_WORD || type == CELL_INTEGER || type == CELL_EMPTY;

    reader_fail(reader, code, cell.at,
                phrase("%s[%zu][%zu] is %s, but %s",
                       reader->grid.list ? reader->grid.list->name : "grid", matrix->rows,
                       reader->count - matrix->rows * matrix->cols,
                       span_size(cell) ? quoted(cell).text : "empty", rule));
    return matrix->rows == 0 && may_be_heading && reader_suggest(reader, SKIP_LINE, cell);
}

bool reader_reserve(Reader *reader, Span text) {
    if (reader->keeps_nothing) {
        return true;
    }
    Matrix *matrix = &reader->grid.matrix;
    const size_t limit = reader->call->request->limits->max_cells * (reader->grid.list ? 2 : 1);
    const size_t most =
        reader->kind == CELLS_BITS ? span_size(text) : count_numerals(reader->context, text);
    reader->capacity = most < limit ? most : limit;
    if (reader->kind == CELLS_BITS) {
        matrix->bits = context_alloc(reader->context, reader->capacity, sizeof *matrix->bits);
    } else {
        matrix->values = context_alloc(reader->context, reader->capacity, sizeof *matrix->values);
    }
    return !reader->context->halt;
}

/* How many cells the shortcut may take before work is reported again. */
static size_t room(const Reader *reader) {
    return reader->count < reader->capacity
               ? stride_end(reader->count, reader->capacity) - reader->count
               : 0;
}

static void keep(Reader *reader, int64_t value) {
    if (room(reader) && reader->kind == CELLS_BITS) {
        reader->grid.matrix.bits[reader->count] = (uint8_t)value;
    } else if (room(reader)) {
        reader->grid.matrix.values[reader->count] = value;
    }
    reader->bits_seen |= (uint64_t)value;
    reader->count++;
}

static bool has_leading_zero(Span cell) {
    return span_size(cell) > 1 && cell.at[0] == '0' && is_digit(cell.at[1]);
}

/* Whether the cell may be the 050 of 1,050 or 1 050. In 001,050 the zeros are only padding. */
static bool is_cut_thousand(Span row, Span cell) {
    if (span_size(cell) != 3 || cell.at == row.at || !is_one_of(cell.at[-1], ", ")) {
        return false;
    }
    const char *mark = cell.at - 1;
    const char *start = mark;
    while (start > row.at && mark - start <= 3 && is_digit(start[-1])) {
        start--;
    }
    return start < mark && mark - start <= 3 && *start != '0';
}

static bool add_character(Reader *reader, Span cell) {
    uint8_t bit = 0;
    if (!legend_read(&reader->legend, cell, &bit)) {
        return refuse_cell(reader, FAULT_INVALID_VALUE, cell,
                           reader->is_drawn ? legend_rule(&reader->legend, cell).text : BIT_RULE);
    }
    keep(reader, bit);
    return true;
}

static bool add_number(Reader *reader, Span row, Span cell) {
    const bool bits = reader->kind == CELLS_BITS;
    int64_t value = 0;
    const CellType type = cell_read(cell, &value);
    if (type == CELL_ELLIPSIS && reader->count == 0) { /* No program leaves out the first cell. */
        return refuse_cell(reader, FAULT_INVALID_VALUE, cell, "that is not a number");
    }
    if (type != CELL_INTEGER && !(type == CELL_BOOLEAN && bits)) {
        FaultCode code = type == CELL_THOUSAND ? FAULT_AMBIGUOUS_INPUT : FAULT_INVALID_VALUE;
        return refuse_cell(reader, code, cell, RULES[looks_like_error(cell) ? CELL_MISSING : type]);
    }
    if (bits && (value < 0 || value > 1 || has_leading_zero(cell))) {
        return refuse_cell(reader, FAULT_INVALID_VALUE, cell, BIT_RULE);
    }
    if (has_leading_zero(cell) && is_cut_thousand(row, cell)) {
        return refuse_cell(reader, FAULT_AMBIGUOUS_INPUT, cell,
                           "that may be the end of a number with a thousands mark; write numbers "
                           "without such marks or leading zeros");
    }
    if (has_leading_zero(cell) && row.at == cell.at && consists_of(reader->context, cell, "01") &&
        search_trim(reader->context, row).end == cell.end) {
        return refuse_cell(reader, FAULT_AMBIGUOUS_INPUT, cell,
                           "that may be one number or cells run together; separate the cells, or "
                           "drop the leading zero");
    }
    keep(reader, value);
    return true;
}

static bool ends_with_empty_cell(Context *context, Span row) {
    while (row.end > row.at && row.end[-1] == ' ' && context_spend(context, 1)) {
        row.end--;
    }
    const size_t size = span_size(row);
    return (size > 0 && is_one_of(row.end[-1], ",;|\t")) ||
           (size > 1 && is_one_of(row.end[-1], "\"'") && row.end[-2] == row.end[-1]);
}

static bool refuse_ragged(Reader *reader, Span row, size_t length) {
    const Matrix *matrix = &reader->grid.matrix;
    const bool is_short = length < matrix->cols;
    const Span shorter = is_short ? row : reader->first_row;
    if (ends_with_empty_cell(reader->context, shorter)) {
        reader_fail(reader, FAULT_INVALID_VALUE, shorter.end,
                    phrase("grid[%zu][%zu] is empty, but %s", is_short ? matrix->rows : 0,
                           is_short ? length : matrix->cols, RULES[CELL_EMPTY]));
        return !is_short && reader_suggest(reader, SKIP_LINE, reader->first_row);
    }
    reader_fail(reader, FAULT_RAGGED_GRID, row.at,
                phrase("this row has %s, but the first row has %zu, and all rows must be as long",
                       counted(length, "cell").text, matrix->cols));
    return matrix->rows == 1 && reader_suggest(reader, SKIP_LINE, reader->first_row);
}

static bool end_row(Reader *reader, Span row) {
    Matrix *matrix = &reader->grid.matrix;
    const size_t length = reader->count - matrix->rows * matrix->cols;
    if (length == 0) {
        return refuse_cell(reader, FAULT_INVALID_VALUE, span_head(row, 0), RULES[CELL_EMPTY]);
    }
    if (matrix->rows == 0) {
        matrix->cols = length;
        reader->first_row = row;
    } else if (length != matrix->cols) {
        return refuse_ragged(reader, row, length);
    }
    matrix->rows++;
    return true;
}

/* Reads plain cells into the matrix, from `index` on. */
static size_t take_plain(const Reader *reader, Cells *cells, size_t index, size_t most) {
    const Matrix *matrix = &reader->grid.matrix;
    return reader->kind == CELLS_BITS ? plain_bits(cells, matrix->bits + index, most)
                                      : plain_integers(cells, matrix->values + index, most);
}

static void add_plain_cells(Reader *reader, Cells *cells) {
    enum { MOST_UNKEPT = 256 };
    size_t count = 0;
    if (!reader->is_drawn && room(reader)) {
        count = take_plain(reader, cells, reader->count, room(reader));
    } else if (reader->keeps_nothing && reader->kind == CELLS_INTEGERS) {
        int64_t unkept[MOST_UNKEPT];
        count = plain_integers(cells, unkept, MOST_UNKEPT);
        for (size_t i = 0; i < count; i++) {
            reader->bits_seen |= (uint64_t)unkept[i];
        }
    }
    reader->count += count;
    context_spend(cells->context, count);
}

void reader_add_plain_lines(Reader *reader, Span *text, char separator, char line_end) {
    enum { NARROW_COLS = 32 };
    Matrix *matrix = &reader->grid.matrix;
    const size_t inner = matrix->cols - 1;
    if (reader->is_drawn || matrix->cols > (separator == NO_SEPARATOR ? 1 : NARROW_COLS)) {
        return;
    }
    Cells cells = {.rest = *text};
    while (room(reader) > inner && context_spend(reader->context, matrix->cols)) {
        cells.rest.at += cells.rest.at < cells.rest.end && *cells.rest.at == '\n'; /* Of a CRLF. */
        cells.separator = separator;
        if (take_plain(reader, &cells, reader->count, inner) < inner) {
            return;
        }
        cells.separator = line_end;
        if (take_plain(reader, &cells, reader->count + inner, 1) < 1) {
            return;
        }
        text->at = cells.rest.at;
        reader->count += matrix->cols;
        matrix->rows++;
    }
}

bool reader_add_row(Reader *reader, Cells cells) {
    const Span row = cells.rest;
    add_plain_cells(reader, &cells);
    for (Span cell; span_size(cells.rest) > 0 && next_cell(&cells, &cell);) {
        if (span_size(cell) == 0 && count_cells(cells) == 0) {
            break;
        }
        if (!(reader->is_drawn ? add_character(reader, cell) : add_number(reader, row, cell))) {
            return false;
        }
        add_plain_cells(reader, &cells);
    }
    return end_row(reader, row);
}

bool reader_is_run(const Reader *reader, Span cell) {
    enum { SAMPLE_BYTES = 16 };
    const Span head = span_head(cell, SAMPLE_BYTES);
    size_t bits = 0;
    for (const char *at = head.at; at < head.end; at++) {
        bits += is_bit(*at);
    }
    int64_t value = 0;
    const bool is_one_value = bits < span_size(head) && cell_read(cell, &value) == CELL_INTEGER &&
                              (value == 0 || value == 1);
    return reader->is_drawn ||
           (reader->kind == CELLS_BITS && bits > 0 && 2 * bits >= span_size(head) && !is_one_value);
}

bool reader_add_run(Reader *reader, Span run) {
    const Legend *legend = &reader->legend;
    for (Span rest = run; rest.at < rest.end;) {
        const size_t before = reader->count;
        if (room(reader) && span_size(legend->mark) == 1 && span_size(legend->other) == 1) {
            reader->count += plain_run(&rest, *legend->mark.at, *legend->other.at,
                                       reader->grid.matrix.bits + before, room(reader));
        }
        if (reader->count == before) {
            const Span cell = first_character(rest);
            rest.at = cell.end;
            if (!add_character(reader, cell)) {
                return false;
            }
        }
        if (!context_spend(reader->context, reader->count - before)) {
            return false;
        }
    }
    return end_row(reader, run);
}

static const char *copy_span(Context *context, Span span) {
    char *copy = context_alloc(context, span_size(span) + 1, 1);
    if (copy) {
        *(char *)mempcpy(copy, span.at, span_size(span)) = '\0';
    }
    return copy;
}

bool reader_add_scalar(Reader *reader, Span name, Span value) {
    reader->grid.scalars[reader->grid.scalar_count++] =
        (TextScalar){copy_span(reader->context, name), copy_span(reader->context, value)};
    return !reader->context->halt;
}

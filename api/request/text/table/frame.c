#include "api/request/text/table/frame.h"

#include <inttypes.h>

enum { MAX_NUMBERS = 3 };

/* A first line of a few integers, and what stands below it. */
typedef struct {
    Span line;
    char separator;
    size_t count;
    int64_t numbers[MAX_NUMBERS];
    Span last; /* The text of the last number. */
    Table below;
    Span next;          /* The first row below; empty if there is none. */
    bool follows_count; /* A count of cases stands above it, so it is no row. */
} Frame;

/* Whether the next row could give sizes. With commas the first must be above 1, so that "1,2" above
 * "3,4" stays a plain grid. */
static bool read_numbers(const Table *table, Frame *frame) {
    *frame = (Frame){.below = *table};
    if (!next_row(&frame->below, &frame->line)) {
        return false;
    }
    const Span line = frame->line;
    Cells cells = cells_as_shown(table->context, line);
    frame->separator = cells.separator;
    for (Span cell; next_cell(&cells, &cell); frame->last = cell) {
        if (frame->count == MAX_NUMBERS ||
            cell_read(cell, &frame->numbers[frame->count++]) != CELL_INTEGER) {
            return false;
        }
    }
    find_separator(&frame->below);
    frame->next = row_at(frame->below, 0);
    const bool has_spaces = cells.separator == ' ';
    return is_digit(trimmed(table, line).end[-1]) &&
           (has_spaces || line.end[-1] != cells.separator) &&
           frame->numbers[0] > (has_spaces || frame->count == 1 ? 0 : 1) && frame->numbers[1] >= 0;
}

static bool refuse_size(const Frame *frame, size_t width) {
    reader_fail(frame->below.reader, FAULT_RAGGED_GRID, frame->line.at,
                phrase("this line is neither a row nor the grid's size, which is %zu %zu: mend it, "
                       "or the rows",
                       count_rows(frame->below), width));
    return reader_suggest(frame->below.reader, SKIP_LINE, frame->line);
}

/* Reads the rows or pairs below the frame, which announces so many lines. */
static bool read_lines(const Frame *frame, size_t lines) {
    Reader *reader = frame->below.reader;
    const Matrix *matrix = &reader->grid.matrix;
    const bool is_read = read_rows(frame->below);
    const bool is_list = reader->grid.list != NULL;
    const Phrase announced = counted(lines, is_list ? "pair" : "row");
    if (matrix->rows + !is_read > lines) {
        reader_fail(reader, FAULT_RAGGED_GRID, row_at(frame->below, lines).at,
                    phrase("the input should end before this line, since %s announces %s: "
                           "delete the rest, or mend that size",
                           quoted(frame->line).text, announced.text));
        return !is_list && is_read && reader_suggest(reader, SKIP_LINE, frame->line);
    }
    if (!is_read) {
        return reader_suggest(reader, 0, frame->line); /* The first row is no header. */
    }
    if (matrix->rows < lines && is_list) {
        return reader_fail(reader, FAULT_RAGGED_GRID, frame->line.at,
                           phrase("this line is no row of 0 and 1, and as the start of a list it "
                                  "announces %s, but the list has %zu; mend the count",
                                  announced.text, matrix->rows));
    }
    return matrix->rows == lines || refuse_size(frame, matrix->cols);
}

/* How many columns the line announces for the rows below it; 0 if it cannot be a grid's size. */
static size_t announced_cols(const Frame *frame) {
    const bool is_size = frame->count == 1
                             ? frame->numbers[0] > 1
                             : frame->count == 2 || frame->below.reader->source->unnamed;
    return is_size && span_size(frame->next) ? (size_t)frame->numbers[frame->count > 1] : 0;
}

/* A line that cannot be a row is the size if the width of the rows fits it. A line that could be a
 * row must fit their number too, and is then refused as ambiguous. The exception is ROWS COLS X
 * with spaces, when the request has no other x. */
static bool read_grid(const Frame *frame, bool *is_framed) {
    Reader *reader = frame->below.reader;
    const TextSource *source = reader->source;
    const size_t rows = (size_t)frame->numbers[0];
    const size_t cols = announced_cols(frame);
    const size_t width = cols ? row_length(&frame->below, frame->next) : 0;
    if (cols == 0 || width != cols) {
        return cols == 0 || frame->count != 2 || width == 2 || refuse_size(frame, width);
    }
    const bool may_be_row =
        !frame->follows_count && frame->count == width &&
        frame->separator == frame->below.separator &&
        (reader->kind != CELLS_BITS || (span_size(source->mark) && is_digit(*source->mark.at)));
    const bool has_x = frame->count == 3;
    const bool gives_x = has_x && !source->has_unnamed;
    const bool x_differs = has_x && !gives_x && source->unnamed_value != frame->numbers[2];
    if ((may_be_row && (x_differs || (has_x && frame->separator != ' '))) ||
        ((may_be_row || x_differs) && count_rows(frame->below) != rows)) {
        return true;
    }
    if (x_differs) {
        const char *name = source->unnamed->name;
        return reader_fail(reader, FAULT_DUPLICATE_FIELD, frame->last.at,
                           phrase("this line gives the grid's size and %s, but the request has "
                                  "another %s; send only one %s",
                                  name, name, name));
    }
    if (may_be_row && !gives_x) {
        return reader_refuse_doubt(reader, frame->line, "the size of the grid");
    }
    *is_framed = true;
    return (!gives_x || reader_add_scalar(reader, span_of(source->unnamed->name), frame->last)) &&
           read_lines(frame, rows);
}

/* The field that a list of pairs would set, or NULL if the text cannot be one. */
static const FieldSpec *list_field(const Reader *reader) {
    const bool may_be_list = !reader->is_drawn && reader->source->format == FORMAT_UNSTATED;
    return may_be_list ? spec_find_kind(reader->call->schema.fields, FIELD_CELLS) : NULL;
}

static bool has_only_bits(Table table) {
    for (Span row; next_row(&table, &row);) {
        Cells cells = cells_of(&table, row);
        for (int64_t value = 0; next_integer(&cells, &value);) {
            if (value > 1) {
                return false;
            }
        }
    }
    return true;
}

/* Whether the line announces a list of pairs. A valid grid of 0 and 1 stays a grid. If the line
 * could also be a grid's size, as "4 2" could, the count of pairs must be right. */
static bool opens_list(const Frame *frame) {
    const int64_t *numbers = frame->numbers;
    const int64_t count = numbers[frame->count - 1];
    const Table *below = &frame->below;
    if (!list_field(below->reader) || frame->count < 2 || count < 0 ||
        (frame->count == 3 && numbers[1] == 0) ||
        (span_size(frame->next) ? count_cells(cells_of(below, frame->next)) != 2 : count > 0)) {
        return false;
    }
    const bool is_row = numbers[0] <= 1 && numbers[1] <= 1 && count <= 1;
    const bool is_size = frame->count == 2 && count == 2;
    if ((is_row && (frame->count == 2 || count == 0)) ||
        (is_size && numbers[0] == 2 && has_only_bits(*below))) {
        return false;
    }
    return (frame->separator == ' ' && !is_row && !is_size) || count_rows(*below) == (size_t)count;
}

static bool add_side(Reader *reader, FieldKind kind, size_t size) {
    const Phrase value = phrase("%zu", size);
    return reader_add_scalar(reader,
                             span_of(spec_find_kind(reader->call->schema.fields, kind)->name),
                             span_of(value.text));
}

/* Pairs may count from 0 or from 1. Their numbers stay as they are, so a list that can only count
 * from 1 gets an empty row 0 and an empty column 0. */
static bool read_list(const Frame *frame) {
    Reader *reader = frame->below.reader;
    reader->grid.list = list_field(reader);
    reader->kind = CELLS_INTEGERS;
    if (!read_lines(frame, (size_t)frame->numbers[frame->count - 1])) {
        return false;
    }
    const size_t sides[] = {(size_t)frame->numbers[0], (size_t)frame->numbers[frame->count - 2]};
    const int64_t *numbers = reader->grid.matrix.values;
    const size_t count = reader->count <= reader->capacity ? reader->count : 0;
    bool from_zero = false;
    bool from_one = false;
    for (size_t i = 0; i < count && context_step(reader->context, i); i++) {
        const size_t side = sides[i % 2];
        from_zero |= numbers[i] == 0;
        from_one |= (size_t)numbers[i] == side;
        if ((size_t)numbers[i] > side || (from_zero && from_one)) {
            return reader_fail(reader, FAULT_INVALID_VALUE, row_at(frame->below, i / 2).at,
                               phrase("this pair has %s %" PRId64 ", but these run from 0 to %zu, "
                                      "or from 1 to %zu if no pair has a 0",
                                      i % 2 ? "column" : "row", numbers[i], side - 1, side));
        }
    }
    return add_side(reader, FIELD_ROW_COUNT, sides[0] + from_one) &&
           add_side(reader, FIELD_COL_COUNT, sides[1] + from_one);
}

/* Whether a lone number counts test cases: the size of the first follows it, and it is not itself
 * the N above N rows. */
static bool counts_cases(const Frame *frame, Frame *first) {
    const size_t count = (size_t)frame->numbers[0];
    const bool has_two_lines = frame->count == 1 && read_numbers(&frame->below, first);
    const size_t cols = has_two_lines ? announced_cols(first) : 0;
    return has_two_lines &&
           (opens_list(first) ||
            (cols && cols == row_length_as_shown(first->below, first->next))) &&
           (count == 1 || cols != count || count_rows(frame->below) > count ||
            row_length_as_shown(first->below, first->line) != count);
}

bool frame_read(Table *table, bool *is_framed) {
    Reader *reader = table->reader;
    Frame frame;
    Frame first_case;
    if (!read_numbers(table, &frame)) {
        return true;
    }
    if (counts_cases(&frame, &first_case)) {
        if (frame.numbers[0] > 1) {
            return reader_fail(reader, FAULT_RAGGED_GRID, frame.line.at,
                               phrase("this line seems to count test cases, but a request takes "
                                      "one; send each case by itself"));
        }
        frame = first_case;
        frame.follows_count = true;
    }
    *is_framed = opens_list(&frame);
    const bool is_read = *is_framed ? read_list(&frame) : read_grid(&frame, is_framed);
    *table = *is_framed ? frame.below : *table;
    return is_read;
}

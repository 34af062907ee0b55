#include "api/request/text/table/frame.h"

#include "api/request/text/cells/cell.h"
#include "api/request/text/table/pairs.h"

enum { MAX_NUMBERS = 3 };

/* A first line of a few integers, and what stands below it. */
typedef struct {
    Span line;
    char separator;
    size_t count;
    int64_t numbers[MAX_NUMBERS];
    Span last; /* The text of the last number. */
    Table below;
    Span next; /* The first row below; empty if there is none. */
} Opening;

/* Only a contest's input would announce a single row, and it has spaces: that leaves the everyday
 * "1,2" above "3,4" a plain grid. */
static bool read_opening(const Table *table, Opening *opening) {
    *opening = (Opening){.below = *table};
    if (!next_row(&opening->below, &opening->line)) {
        return false;
    }
    const Span line = opening->line;
    Cells cells = cells_as_shown(table->context, line);
    opening->separator = cells.separator;
    for (Span cell; next_cell(&cells, &cell); opening->last = cell) {
        if (opening->count == MAX_NUMBERS ||
            cell_read(cell, &opening->numbers[opening->count++]) != CELL_INTEGER) {
            return false;
        }
    }
    const bool has_spaces = cells.separator == ' ';
    if (!is_digit(span_trim(line).end[-1]) || (!has_spaces && line.end[-1] == cells.separator) ||
        opening->numbers[0] <= (has_spaces ? 0 : 1) || opening->numbers[1] < 0) {
        return false;
    }
    find_separator(&opening->below);
    if (!peek_row(opening->below, &opening->next)) {
        opening->next = span_head(line, 0);
    }
    return true;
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

/* Where the text could be a grid of bits, even a damaged one, only a right count makes it a list;
 * and a sound grid stays a grid. */
static bool opens_list(const Opening *opening) {
    const int64_t *numbers = opening->numbers;
    const int64_t count = numbers[opening->count - 1];
    const Table *below = &opening->below;
    if (opening->count < 2 || count < 0 || (opening->count == 3 && numbers[1] == 0) ||
        (span_size(opening->next) ? count_cells(cells_of(below, opening->next)) != 2 : count > 0)) {
        return false;
    }
    const bool is_row = numbers[0] <= 1 && numbers[1] <= 1 && count <= 1;
    const bool is_size = opening->count == 2 && count == 2;
    if ((is_row && (opening->count == 2 || count == 0)) ||
        (is_size && numbers[0] == 2 && has_only_bits(*below))) {
        return false;
    }
    return (opening->separator == ' ' && !is_row && !is_size) ||
           count_rows(*below) == (size_t)count;
}

static bool refuse_size(const Table *below, Span line, size_t width) {
    reader_fail(below->reader, FAULT_RAGGED_GRID, line.at,
                phrase("this line is neither a row nor the grid's size, which is %zu %zu: mend it, "
                       "or the rows",
                       count_rows(*below), width));
    return reader_suggest(below->reader, SKIP_LINE, line);
}

/* Sets *is_frame, for an opening whose COLS is the width of the next row. */
static bool weigh_size(const Opening *opening, size_t width, bool *is_frame) {
    Reader *reader = opening->below.reader;
    const TextSource *source = reader->source;
    const Span mark = reader->legend.mark;
    const bool has_x = opening->count == 3;
    const bool x_differs =
        has_x && source->has_unnamed && source->unnamed_value != opening->numbers[2];
    const bool may_be_row = opening->count == width &&
                            opening->separator == opening->below.separator &&
                            (reader->kind != CELLS_BITS || (span_size(mark) && is_digit(*mark.at)));
    *is_frame = !may_be_row && !x_differs;
    if (*is_frame || (may_be_row && x_differs) ||
        count_rows(opening->below) != (size_t)opening->numbers[0]) {
        return true;
    }
    if (x_differs) {
        const char *name = source->unnamed->name;
        return reader_fail(reader, FAULT_DUPLICATE_FIELD, opening->last.at,
                           phrase("this line is too %s for a row, and as the grid's size and %s it "
                                  "contradicts the request; send only one %s",
                                  width < opening->count ? "long" : "short", name, name));
    }
    *is_frame = has_x && !source->has_unnamed; /* As a row, it would leave the request without. */
    return *is_frame || reader_refuse_doubt(reader, opening->line, "the size of the grid");
}

static bool find_size(const Opening *opening, Frame *frame) {
    Reader *reader = opening->below.reader;
    const size_t rows = (size_t)opening->numbers[0];
    const size_t cols = opening->count == 1 ? rows : (size_t)opening->numbers[1];
    if (span_size(opening->next) == 0 || cols == 0 || (opening->count == 1 && rows == 1) ||
        (opening->count == 3 && !reader->source->unnamed)) {
        return true;
    }
    const size_t width = row_length(&opening->below, opening->next);
    if (width != cols) {
        return opening->count != 2 || width == 2 ||
               refuse_size(&opening->below, opening->line, width);
    }
    bool is_frame = false;
    if (!weigh_size(opening, width, &is_frame)) {
        return false;
    }
    if (is_frame) {
        *frame = (Frame){.line = opening->line, .rows = rows, .cols = cols, .lines = rows};
    }
    return !is_frame || opening->count < 3 || reader->source->has_unnamed ||
           reader_add_scalar(reader, span_head(opening->last, 0), opening->last);
}

bool frame_find(Table *table, Frame *frame) {
    Reader *reader = table->reader;
    const FieldSpec *list = spec_find_kind(reader->call->schema.fields, FIELD_CELLS);
    Opening opening;
    if (!read_opening(table, &opening)) {
        return true;
    }
    if (list && !reader->is_drawn && opens_list(&opening)) {
        *frame = (Frame){.line = opening.line,
                         .rows = (size_t)opening.numbers[0],
                         .cols = (size_t)opening.numbers[opening.count - 2],
                         .lines = (size_t)opening.numbers[opening.count - 1]};
        reader->grid.list = list;
        reader->kind = CELLS_INTEGERS;
    } else if (!find_size(&opening, frame)) {
        return false;
    }
    if (span_size(frame->line)) {
        *table = opening.below;
    }
    return true;
}

bool frame_read_rows(const Table *table, const Frame *frame) {
    Reader *reader = table->reader;
    const Matrix *matrix = &reader->grid.matrix;
    const bool is_read = read_rows(*table);
    const bool is_list = reader->grid.list != NULL;
    if (matrix->rows + !is_read > frame->lines) {
        reader_fail(reader, FAULT_RAGGED_GRID, row_at(*table, frame->lines).at,
                    phrase("the input should end before this line, since \"%s\" announces %s: "
                           "delete the rest, or mend that size",
                           excerpt(frame->line.at, span_size(frame->line)).text,
                           counted(frame->lines, is_list ? "pair" : "row").text));
        return !is_list && is_read && reader_suggest(reader, SKIP_LINE, frame->line);
    }
    if (!is_read) {
        return reader_suggest(reader, 0, frame->line); /* The first row is no header. */
    }
    if (matrix->rows == frame->lines) {
        return !is_list || pairs_add_size(table, frame->rows, frame->cols);
    }
    if (!is_list) {
        return refuse_size(table, frame->line, matrix->cols);
    }
    return reader_fail(reader, FAULT_RAGGED_GRID, frame->line.at,
                       phrase("this line is no row of 0 and 1, and as the start of a list it "
                              "announces %s, but the list has %zu; mend the count",
                              counted(frame->lines, "pair").text, matrix->rows));
}

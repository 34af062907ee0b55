#include "api/request/text/table/pairs.h"

#include "api/base/number.h"

static bool is_number(Span cell) {
    cell = span_head(cell, ENOUGH_BYTES);
    return number_parse_typed(cell.at, span_size(cell), &(int64_t){0}) != NUMBER_MALFORMED;
}

/* Cuts the weight and the time off a line. Returns how many cells it had, or 0 if it is no edge. */
static size_t cut_pair(Cells *cells) {
    enum { MOST_CELLS = 4 };
    Cells rest = *cells;
    size_t count = 0;
    for (Span cell; next_cell(&rest, &cell) && (span_size(cell) || count_cells(rest));) {
        if (++count <= 2) {
            cells->rest.end = rest.rest.at;
        } else if (count > MOST_CELLS || !is_number(cell)) {
            return 0;
        }
    }
    return count;
}

/* All lines must be as wide, so that a line of sizes such as "5 4 2" is not taken for an edge. */
bool pairs_read(Table table) {
    Reader *reader = table.reader;
    const char separator = table.separator;
    table.separator = (char)(separator == '\t' ? ' ' : separator); /* A file may mix the two. */
    for (Span row; next_row(&table, &row);) {
        Cells cells = cells_of(&table, row);
        const size_t count = cut_pair(&cells);
        const size_t width = reader->edge_width;
        if (count < 2 || (width && count != width)) {
            const bool follows_sizes = count == 2 && reader->grid.matrix.rows == 1;
            return refuse_no_pair(reader, follows_sizes ? reader->first_row.at : row.at);
        }
        if ((!width && !reader_reserve(reader, (Span){row.at, table.text.end})) ||
            !reader_add_row(reader, cells)) {
            return false;
        }
        reader->edge_width = count;
        if (count == 2 && row.end < table.text.end && is_space(*row.end)) {
            reader_add_plain_lines(reader, &table.text, separator, *row.end);
        }
    }
    return !table.context->halt;
}

#include "api/request/text/table/pairs.h"

/* KONECT, whose files start with %, may write a weight and a time after a pair. In any other file a
 * third number is refused, since it more likely shows a grid or a line of sizes. */
static bool cut_pair(const Table *table, bool is_konect, Cells *cells) {
    Cells rest = *cells;
    Span cell;
    size_t count = 0;
    while (count < 2 && next_cell(&rest, &cell)) {
        count++;
    }
    cells->rest.end = rest.rest.at;
    return (count == 2 && (is_konect || count_cells(rest) == 0)) ||
           refuse_no_pair(table->reader, cells->rest.at);
}

bool pairs_read(Table table, Span top) {
    Reader *reader = table.reader;
    const bool is_konect = span_is(span_head(trimmed(&table, top), 1), "%");
    for (Span row; next_row(&table, &row);) {
        Cells cells = cells_of(&table, row);
        if (!cut_pair(&table, is_konect, &cells) ||
            (reader->count == 0 && !reader_reserve(reader, (Span){row.at, table.text.end})) ||
            !reader_add_row(reader, cells)) {
            return false;
        }
        if (row.end < table.text.end && is_space(*row.end)) {
            reader_add_plain_lines(reader, &table.text, table.separator, *row.end);
        }
    }
    return !table.context->halt;
}

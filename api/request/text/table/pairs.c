#include "api/request/text/table/pairs.h"

#include <inttypes.h>

static bool refuse_number(const Table *table, size_t index, size_t size) {
    Reader *reader = table->reader;
    return reader_fail(
        reader, FAULT_INVALID_VALUE, row_at(*table, index / 2).at,
        phrase("this pair has %s %" PRId64 ", but these run from 0 to %zu, or from 1 "
               "to %zu if no pair has a 0",
               index % 2 ? "column" : "row", reader->grid.matrix.values[index], size - 1, size));
}

static bool add_side(Reader *reader, FieldKind kind, size_t size) {
    const Phrase value = phrase("%zu", size);
    return reader_add_scalar(reader,
                             span_of(spec_find_kind(reader->call->schema.fields, kind)->name),
                             span_of(value.text));
}

bool pairs_add_size(const Table *table, size_t rows, size_t cols) {
    Reader *reader = table->reader;
    const int64_t *numbers = reader->grid.matrix.values;
    const size_t count = reader->count <= reader->capacity ? reader->count : 0;
    bool from_zero = false;
    bool from_one = false;
    for (size_t i = 0; i < count && context_step(table->context, i); i++) {
        const size_t size = i % 2 ? cols : rows;
        from_zero |= numbers[i] == 0;
        from_one |= (size_t)numbers[i] == size;
        if ((size_t)numbers[i] > size || (from_zero && from_one)) {
            return refuse_number(table, i, size);
        }
    }
    return add_side(reader, FIELD_ROW_COUNT, rows + from_one) &&
           add_side(reader, FIELD_COL_COUNT, cols + from_one);
}

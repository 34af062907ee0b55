#include "api/request/text/text.h"

#include "api/request/text/pasted.h"
#include "api/request/text/table.h"

const TextGrid *text_read(Call *call, const TextSource *source) {
    TextGrid *grid = context_zalloc(call->context, 1, sizeof *grid);
    Reader reader = {.call = call, .source = source, .kind = source->cells, .grid = grid};
    Span text = span_unfence(source->text);
    Span paste = text;
    if (!grid || !reader_reserve(&reader, text)) {
        return NULL;
    }
    bool succeeded =
        pasted_find(&reader, &paste) ? pasted_read(&reader, paste) : table_read(&reader, text);
    if (reader.count > reader.capacity) {
        grid->matrix.bits = NULL;
        grid->matrix.values = NULL;
    }
    return succeeded && !call->context->halt ? grid : NULL;
}

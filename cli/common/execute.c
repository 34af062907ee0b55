#include "cli/common/execute.h"

#include <stdlib.h>

#include "api/api.h"
#include "solvers/grid.h"

static Halt resize(Allocator *self, void **block, size_t old_size, size_t new_size) {
    (void)self, (void)old_size;
    if (new_size == 0) {
        free(*block);
        *block = NULL;
        return HALT_NONE;
    }
    void *moved = realloc(*block, new_size);
    *block = moved ? moved : *block;
    return moved ? HALT_NONE : HALT_MEMORY_LIMIT;
}

Context *heap_context(void) {
    static Allocator allocator = {resize};
    static Context context;
    if (!context.allocator) {
        context = context_make(&allocator);
    }
    return &context;
}

ApiReply execute(const Operation *operation, const Arguments *arguments, Span body) {
    static const ApiLimits LIMITS = {.max_cells = GRID_MAX_CELLS,
                                     .bulk_above_bytes = BULK_ABOVE_BYTES};
    const ApiRequest request = {.operation = operation,
                                .problem = arguments->problem,
                                .limits = &LIMITS,
                                .body = body.at,
                                .body_size = span_size(body),
                                .query = arguments->fields,
                                .query_count = arguments->field_count,
                                .wants_text = arguments->wants_text,
                                .from_command_line = true};
    ApiReply reply;
    api_init();
    api_execute(heap_context(), &request, &reply);
    if (heap_context()->halt) {
        reply.fault.detail = phrase("there is not enough memory");
    }
    return reply;
}

#include "cli/common/execute.h"

#include <stdlib.h>

#include "api/api.h"
#include "cli/common/report.h"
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
        reply.fault.detail = phrase(NO_MEMORY);
    }
    return reply;
}

cJSON *execute_to_tree(const Operation *operation, const Arguments *arguments, Span body,
                       Phrase *error) {
    ApiReply reply = execute(operation, arguments, body);
    cJSON *tree = reply.fault.code ? NULL : cJSON_ParseWithLength(reply.body.data, reply.body.size);
    buffer_free(&reply.body);
    *error = reply.fault.code ? reply.fault.detail : phrase(NO_MEMORY);
    return tree;
}

const char *member_text(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name)->valuestring;
}

int64_t member_integer(const cJSON *object, const char *name) {
    return (int64_t)cJSON_GetObjectItemCaseSensitive(object, name)->valuedouble;
}

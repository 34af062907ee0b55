/* Any request, to any operation. The reply is strict JSON and never a 500, and nothing leaks.
 *
 * An input is a line "PROBLEM OPERATION QUERY", of which the first two are digits, and then the
 * body. */
#include <stdio.h>
#include <stdlib.h>

#include "api/request/json/parse.h"
#include "tests/support/heap.h"
#include "tests/support/reply.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A short body can ask for a million cells, which would only slow the search. */
enum { WORK = 300000 };

static bool is_json(const Answer *answer) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    SyntaxError error;
    bool valid = json_parse(&context, answer->body, answer->body_size, &error);
    context_rewind(&context, 0);
    return valid;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    const char *line_end = size > 4 ? memchr(text + 4, '\n', size - 4) : NULL;
    if (!line_end) {
        return 0;
    }
    api_init();
    const OperationId operation = (OperationId)((unsigned)(data[2] ^ '0') % OPERATION_COUNT);
    const Problem *problem = problem_at((size_t)((data[0] ^ '0') % problem_count()));
    const size_t body_size = size - (size_t)(line_end + 1 - text);
    char *query = strndup(text + 4, (size_t)(line_end - text - 4));

    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    context.work_left = WORK;
    Answer answer =
        exchange_in(&context, (Ask){.problem = operation == OPERATION_BATCH ? NULL : problem->id,
                                    .operation = operation,
                                    .query = query,
                                    .body = body_size ? line_end + 1 : "",
                                    .body_size = body_size});
    const bool out_of_work = context.halt == HALT_WORK_LIMIT;
    if (heap.bytes || !is_json(&answer) || (answer.status >= 500) != out_of_work ||
        answer.fault.code == FAULT_EXCEEDS_MEMORY || strstr(answer.body, "\"status\":500,")) {
        fprintf(stderr, "%zu bytes were left allocated, after %s\n", heap.bytes, answer.body);
        abort();
    }
    answer_free(&answer);
    free(query);
    return 0;
}

#include "tests/support/exchange.h"

#include <check.h>
#include <stdlib.h>

#include "api/reply/fault.h"
#include "tests/support/heap.h"

const ApiLimits USUAL_LIMITS = {.max_cells = 1 << 24,
                                .bulk_above_bytes = BULK_ABOVE_BYTES,
                                .max_memory_bytes = 1 << 30,
                                .solve_timeout_ms = 30000};

enum { MAX_PARAMETERS = 16 };

static size_t split_query(char *query, ApiParameter *parameters) {
    size_t count = 0;
    while (query && *query && count < MAX_PARAMETERS) {
        char *value = strsep(&query, "&");
        const char *name = strsep(&value, "=");
        parameters[count++] = (ApiParameter){.name = name, .value = value ? value : ""};
    }
    return count;
}

/* The copy has no byte to spare, so that a sanitizer sees any read past the end. */
static char *copy_body(const char *body, size_t size) {
    return size ? memcpy(malloc(size), body, size) : NULL;
}

Answer exchange_in(Context *context, Ask ask) {
    Fault unknown = {0};
    ApiParameter parameters[MAX_PARAMETERS];
    char *query = ask.query ? strdup(ask.query) : NULL;
    size_t body_size = ask.body_size || !ask.body ? ask.body_size : strlen(ask.body);
    char *body = copy_body(ask.body, body_size);
    ApiRequest request = {
        .operation = &OPERATIONS[ask.problem ? ask.operation : OPERATION_BATCH],
        .problem = ask.problem ? problem_find(ask.problem, strlen(ask.problem), &unknown) : NULL,
        .limits = ask.limits ? ask.limits : &USUAL_LIMITS,
        .permitted = ALL_OPERATIONS & ~ask.forbidden,
        .body = body,
        .body_size = body_size,
        .query = parameters,
        .query_count = split_query(query, parameters),
        .content_type = ask.content_type,
        .wants_text = ask.wants_text,
    };
    if (unknown.code) {
        ck_abort_msg("%s", unknown.detail.text);
    }
    ApiReply reply;
    api_execute(context, &request, &reply);
    free(query);
    free(body);

    if (reply.fault.code && reply.body.data) {
        ck_abort_msg("a fault came with part of a reply: %s", reply.fault.detail.text);
    }
    char room[FAULT_MAX_BYTES];
    Buffer told = {.data = room, .capacity = sizeof room};
    if (reply.fault.code && ask.wants_text) {
        fault_write_line(&reply.fault, &told);
    } else if (reply.fault.code) {
        fault_write_json(&reply.fault, &told, NULL);
    } else {
        told = reply.body;
    }
    Answer answer = {.status = fault_status(reply.fault.code),
                     .fault = reply.fault,
                     .body = strndup(told.data, told.size),
                     .body_size = told.size};
    buffer_free(&reply.body);
    return answer;
}

Answer exchange(Ask ask) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Answer answer = exchange_in(&context, ask);
    if (heap.bytes) {
        ck_abort_msg("%zu bytes were left allocated", heap.bytes);
    }
    return answer;
}

void answer_free(Answer *answer) {
    free(answer->body);
    answer->body = NULL;
}

cJSON *exchange_json(Ask ask) {
    Answer answer = exchange(ask);
    cJSON *json = answer.status == 200 ? cJSON_Parse(answer.body) : NULL;
    if (!json) {
        ck_abort_msg("%.300s\ngave %.600s", ask.body ? ask.body : "", answer.body);
    }
    answer_free(&answer);
    return json;
}

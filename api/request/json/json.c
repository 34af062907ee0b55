#include "api/request/json/json.h"

#include "api/request/json/bulk.h"
#include "api/request/json/parse.h"

void json_init(void) {
    json_install_hooks();
}

/* The bytes between its brackets. */
static size_t inner_size(const BulkArray *array) {
    return array->end - array->start - 2;
}

/* Parses the text with "[]" in place of each of the arrays. */
static const cJSON *parse_around(Context *context, Span json, const BulkArray *arrays,
                                 SyntaxError *error) {
    size_t size = span_size(json);
    for (const BulkArray *array = arrays; array; array = array->next) {
        size -= inner_size(array);
    }
    char *rest = context_alloc(context, size, 1);
    if (!rest) {
        return NULL;
    }
    char *to = rest;
    size_t from = 0;
    for (const BulkArray *array = arrays; array; array = array->next) {
        to = mempcpy(to, json.at + from, array->start + 1 - from);
        from = array->end - 1;
    }
    memcpy(to, json.at + from, span_size(json) - from);

    const cJSON *root = json_parse(context, rest, size, error);
    for (const BulkArray *array = arrays; array; array = array->next) {
        error->offset += error->offset > array->start ? inner_size(array) : 0;
    }
    return root;
}

const cJSON *json_decode(Call *call, Span body, Span json) {
    Context *context = call->context;
    const ApiLimits *limits = call->request->limits;
    if (span_size(json) > limits->bulk_above_bytes && spec_find_grid(call->schema.fields) &&
        !bulk_read(context, json, call->schema.fields, limits->max_cells, &call->bulk_arrays)) {
        return NULL;
    }
    SyntaxError error = {0};
    const cJSON *root = call->bulk_arrays ? parse_around(context, json, call->bulk_arrays, &error)
                                          : json_parse(context, json.at, span_size(json), &error);
    if (context->halt) {
        call->memory_advice = spec_find_grid(call->schema.fields)
                                  ? "send the grid as text, which needs no JSON tree"
                              : call->problem ? NULL
                                              : "send fewer or smaller items";
    } else if (!root) {
        const size_t offset = (size_t)(json.at - body.at) + error.offset;
        call_fail_in_text(call, FAULT_MALFORMED_BODY, text_position(body.at, offset),
                          phrase("%s", error.problem));
    }
    return root;
}

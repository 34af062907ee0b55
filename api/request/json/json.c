#include "api/request/json/json.h"

#include "api/base/search.h"
#include "api/request/json/bulk.h"
#include "api/request/json/parse.h"
#include "api/request/json/tokens.h"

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

static const cJSON *parse(Call *call, Span json, bool takes_strings, SyntaxError *error) {
    Context *context = call->context;
    const ApiLimits *limits = call->request->limits;
    const FieldSpec *specs = call->schema.fields;
    if (span_size(json) > limits->bulk_above_bytes && spec_find_grid(specs) &&
        !bulk_read(context, json, specs, limits->max_cells, takes_strings, &call->bulk_arrays)) {
        return NULL;
    }
    return call->bulk_arrays ? parse_around(context, json, call->bulk_arrays, error)
                             : json_parse(context, json.at, span_size(json), error);
}

/* Whether the body or the query has the field of this kind. */
static bool states(const Call *call, const cJSON *root, FieldKind kind) {
    const FieldSpec *spec = spec_find_kind(call->schema.fields, kind);
    for (size_t i = 0; spec && i < call->request->query_count; i++) {
        if (strcmp(call->request->query[i].name, spec->name) == 0) {
            return true;
        }
    }
    return spec && cJSON_GetObjectItemCaseSensitive(root, spec->name);
}

static bool took_strings(Span json, const BulkArray *arrays) {
    for (const BulkArray *array = arrays; array; array = array->next) {
        if (*skip_json_space(json.at + array->start + 1, json.end) == '"') {
            return true;
        }
    }
    return false;
}

const cJSON *json_decode(Call *call, Span body, Span json) {
    Context *context = call->context;
    const Mark start = context_mark(context);
    SyntaxError error = {0};
    const cJSON *root = parse(call, json, true, &error);
    /* With a mark or a format, which may come after the grid, a row such as "0110" means something
     * else. Only the tree can then tell what the row was. */
    if (root && took_strings(json, call->bulk_arrays) &&
        (states(call, root, FIELD_MARK) || states(call, root, FIELD_FORMAT))) {
        context_rewind(context, start);
        root = parse(call, json, false, &error);
    }
    if (context->halt) {
        call->memory_advice = spec_find_grid(call->schema.fields)
                                  ? "send the grid as text, which needs no JSON tree"
                              : call->problem ? NULL
                                              : "send fewer or smaller items";
    } else if (!root) {
        const size_t offset = (size_t)(json.at - body.at) + error.offset;
        call_fail_in_text(call, FAULT_MALFORMED_BODY,
                          search_position(context, (Span){body.at, body.at + offset}),
                          phrase("%s", error.problem));
    }
    return root;
}

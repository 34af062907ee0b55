#include "api/payload.h"

#include "api/json/bulk.h"
#include "api/json/parse.h"
#include "api/json/tokens.h"
#include "api/problem.h"

/* The fields gathered so far. */
typedef struct {
    Call *call;
    const char *const *known;
    unsigned seen;
} Gathering;

static Field *add_field(Gathering *gathering, Place place, const cJSON *value) {
    Call *call = gathering->call;
    if (!admit_name(call, &place, gathering->known, &gathering->seen)) {
        return NULL;
    }
    Field *field = &call->fields[call->field_count++];
    *field = (Field){.place = place, .value = value};
    return field;
}

static bool add_members(Gathering *gathering, const cJSON *object, const Bulk *bulk) {
    for (const cJSON *member = object->child; member; member = member->next) {
        Field *field = add_field(gathering, (Place){.name = member->string}, member);
        if (!field) {
            return false;
        }
        if (bulk && bulk->name && strcmp(bulk->name, member->string) == 0) {
            field->matrix = &bulk->matrix;
        }
    }
    return true;
}

static bool add_query(Gathering *gathering) {
    static Names BODY_ONLY = {"grid", "holes", "cover", "requests", NULL};
    Call *call = gathering->call;
    for (size_t i = 0; i < call->request->query_count; i++) {
        const ApiParameter *parameter = &call->request->query[i];
        Place place = {.name = parameter->name, .outside_json = true};
        cJSON *value = context_alloc(call->context, 1, sizeof *value);
        if (!value || !add_field(gathering, place, value)) {
            return false;
        }
        *value = (cJSON){.type = cJSON_String, .valuestring = (char *)parameter->value};
        if (BODY_ONLY[names_find(BODY_ONLY, parameter->name)]) {
            return refuse_value(call, value, &place, "it must come in the body, not the query");
        }
    }
    return true;
}

/* Parses the text with "[]" in place of the matrix that was read in bulk. */
static const cJSON *parse_around(Context *context, const char *text, size_t size, const Bulk *bulk,
                                 SyntaxError *error) {
    const size_t head = bulk->start + 1;
    const size_t cut = bulk->end - 1 - head;
    char *rest = context_alloc(context, size - cut, 1);
    if (!rest) {
        return NULL;
    }
    memcpy(mempcpy(rest, text, head), text + head + cut, size - head - cut);
    const cJSON *root = json_parse(context, rest, size - cut, error);
    error->offset += error->offset >= head ? cut : 0;
    return root;
}

static bool add_json(Gathering *gathering, const char *text, size_t size) {
    Call *call = gathering->call;
    const ApiLimits *limits = call->request->limits;
    Bulk *bulk = NULL;
    if (call->problem && size > limits->bulk_above_bytes) {
        bulk = context_alloc(call->context, 1, sizeof *bulk);
        if (!bulk ||
            !bulk_read(call->context, text, size, call->problem->cells, limits->max_cells, bulk)) {
            return false;
        }
    }
    SyntaxError error = {0};
    const cJSON *root = bulk && bulk->name ? parse_around(call->context, text, size, bulk, &error)
                                           : json_parse(call->context, text, size, &error);
    if (!root) {
        return !call->context->halt &&
               call_fail_in_text(call, FAULT_MALFORMED_BODY, text_position(text, error.offset),
                                 phrase("%s", error.problem));
    }
    return add_members(gathering, root, bulk);
}

bool payload_decode(Call *call, Names known) {
    Gathering gathering = {.call = call, .known = known};
    const char *text = call->request->body ? call->request->body : "";
    const size_t size = call->request->body_size;
    const char *first = skip_json_space(text, text + size);
    if (first == text + size) {
        return call->operation == OPERATION_GENERATE
                   ? add_query(&gathering)
                   : call_fail(
                         call, FAULT_EMPTY_BODY, NULL,
                         phrase("the body is empty: send a JSON object with \"%s\"", known[0]));
    }
    if (*first != '{') {
        return call_fail_in_text(call, FAULT_MALFORMED_BODY,
                                 text_position(text, (size_t)(first - text)),
                                 phrase("the body must be a JSON object"));
    }
    return add_json(&gathering, text, size) && add_query(&gathering);
}

bool payload_adopt(Call *call, const cJSON *object, Names known) {
    Gathering gathering = {.call = call, .known = known};
    return !object || add_members(&gathering, object, NULL);
}

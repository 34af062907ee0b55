#include "api/payload.h"

#include "api/json/bulk.h"
#include "api/json/parse.h"
#include "api/problem.h"
#include "api/text/encoding.h"
#include "api/text/text.h"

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

/* A field from outside JSON, where every value is a string. */
static const Field *add_string(Gathering *gathering, const char *name, const char *text) {
    cJSON *value = context_alloc(gathering->call->context, 1, sizeof *value);
    if (!value) {
        return NULL;
    }
    *value = (cJSON){.type = cJSON_String, .valuestring = (char *)text};
    return add_field(gathering, (Place){.name = name, .outside_json = true}, value);
}

/* Generated clients send a list as include=cover&include=proof. */
static bool extend_list(Call *call, const Field *list, const char *item) {
    cJSON *value = (cJSON *)list->value;
    char *joined = context_alloc(call->context, strlen(value->valuestring) + strlen(item) + 2, 1);
    if (joined) {
        stpcpy(stpcpy(stpcpy(joined, value->valuestring), ","), item);
        value->valuestring = joined;
    }
    return joined != NULL;
}

static bool add_query(Gathering *gathering) {
    static Names BODY_ONLY = {"grid", "holes", "cover", "requests", NULL};
    Call *call = gathering->call;
    for (size_t i = 0; i < call->request->query_count; i++) {
        const ApiParameter *parameter = &call->request->query[i];
        const Field *earlier = field_find(call, parameter->name);
        if (earlier && earlier->place.outside_json && strcmp(parameter->name, "include") == 0) {
            if (!extend_list(call, earlier, parameter->value)) {
                return false;
            }
            continue;
        }
        const Field *field = add_string(gathering, parameter->name, parameter->value);
        if (!field) {
            return false;
        }
        if (BODY_ONLY[names_find(BODY_ONLY, parameter->name)]) {
            return refuse_value(call, field->value, &field->place,
                                "it must come in the body, not the query");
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

/* `json` is a part of `body`, by whose lines an error is placed. */
static bool add_json(Gathering *gathering, Span body, Span json) {
    Call *call = gathering->call;
    const char *text = json.at;
    const size_t size = span_size(json);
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
        const size_t offset = (size_t)(json.at - body.at) + error.offset;
        return !call->context->halt &&
               call_fail_in_text(call, FAULT_MALFORMED_BODY, text_position(body.at, offset),
                                 phrase("%s", error.problem));
    }
    return add_members(gathering, root, bulk);
}

static bool read_header(Call *call, Header *header) {
    const Field *field = field_find(call, "header");
    bool present = false;
    if (field && !value_is_boolean(field->value, &present)) {
        return refuse_value(call, field->value, &field->place, "it must be true or false");
    }
    *header = !field ? HEADER_UNSTATED : present ? HEADER_PRESENT : HEADER_ABSENT;
    return true;
}

/* Gives `grid` its matrix, and adds any fields that the text has beside it. */
static bool read_text(Gathering *gathering, Field *grid, TextSource source) {
    const TextGrid *read =
        read_header(gathering->call, &source.header) ? text_read(gathering->call, &source) : NULL;
    if (!read) {
        return false;
    }
    grid->matrix = &read->matrix;
    for (size_t i = 0; i < read->scalar_count; i++) {
        if (!add_string(gathering, read->scalars[i].name, read->scalars[i].value)) {
            return false;
        }
    }
    return true;
}

static bool add_text(Gathering *gathering, Span body) {
    const TextSource source = {.text = body,
                               .may_be_fused = body_claims_form(gathering->call->request)};
    Field *grid = add_field(gathering, (Place){.name = "grid", .outside_json = true}, NULL);
    return grid && add_query(gathering) && read_text(gathering, grid, source);
}

/* A JSON `grid` that is one string is text too, and no other grid has a header to skip. */
static bool read_grid_string(Gathering *gathering) {
    Call *call = gathering->call;
    Field *grid = (Field *)field_find(call, "grid");
    const char *text = grid ? cJSON_GetStringValue(grid->value) : NULL;
    if (text) {
        TextSource source = {.text = {text, text + strlen(text)}, .place = &grid->place};
        span_skip(&source.text, BYTE_ORDER_MARK);
        return read_text(gathering, grid, source);
    }
    const Field *field = field_find(call, "header");
    Header header = HEADER_UNSTATED;
    return read_header(call, &header) &&
           (header != HEADER_PRESENT || refuse_value(call, field->value, &field->place,
                                                     "only a grid sent as text has a header"));
}

static bool starts_object(Span text) {
    text = span_trim(text);
    return span_skip(&text, "{");
}

bool payload_decode(Call *call, Names known) {
    Gathering gathering = {.call = call, .known = known};
    Span body;
    if (!body_as_text(call, &body)) {
        return false;
    }
    const Span content = span_trim(body);
    if (span_size(content) == 0) {
        return call->operation == OPERATION_GENERATE
                   ? add_query(&gathering)
                   : call_fail(
                         call, FAULT_EMPTY_BODY, NULL,
                         phrase("the body is empty: send a JSON object with \"%s\"", known[0]));
    }
    const Span json = starts_object(content) ? body : span_unfence(body);
    if (starts_object(json)) {
        return add_json(&gathering, body, json) && add_query(&gathering) &&
               read_grid_string(&gathering);
    }
    if (known[names_find(known, "grid")]) {
        return add_text(&gathering, body);
    }
    return call_fail_in_text(call, FAULT_MALFORMED_BODY,
                             text_position(body.at, (size_t)(content.at - body.at)),
                             phrase("the body must be a JSON object"));
}

bool payload_adopt(Call *call, const cJSON *object, Names known) {
    Gathering gathering = {.call = call, .known = known};
    return !object || (add_members(&gathering, object, NULL) && read_grid_string(&gathering));
}

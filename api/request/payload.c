#include "api/request/payload.h"

#include <assert.h>

#include "api/request/drawing.h"
#include "api/request/formats.h"
#include "api/request/json/json.h"
#include "api/request/text/encoding.h"
#include "api/request/text/literal/syntax.h"
#include "api/request/text/text.h"

const FieldSpec HEADER_FIELD = {.name = "header", .kind = FIELD_SCALAR};

static Field *add_field(Call *call, Place place, const cJSON *value) {
    const FieldSpec *spec =
        admit_name(call, &place, call->schema.fields, field_find(call, place.name) != NULL);
    if (!spec) {
        return NULL;
    }
    assert(call->field_count < MAX_FIELDS);
    Field *field = &call->fields[call->field_count++];
    *field = field_make(call, place, spec, value);
    return field;
}

static bool add_members(Call *call, const cJSON *object) {
    for (const cJSON *member = object->child; member; member = member->next) {
        if (!add_field(call, (Place){.name = member->string}, member)) {
            return false;
        }
    }
    return true;
}

/* A field from outside JSON, where every value is a string. */
static const Field *add_string(Call *call, const char *name, const char *text) {
    cJSON *value = context_alloc(call->context, 1, sizeof *value);
    if (!value) {
        return NULL;
    }
    *value = (cJSON){.type = cJSON_String, .valuestring = (char *)text};
    return add_field(call, (Place){.name = name, .outside_json = true}, value);
}

/* Generated clients send a list as include=cover&include=proof. */
static bool add_word(Call *call, const Field *list, const char *word) {
    cJSON *value = (cJSON *)list->value;
    char *joined = context_alloc(call->context, strlen(value->valuestring) + strlen(word) + 2, 1);
    if (joined) {
        stpcpy(stpcpy(stpcpy(joined, value->valuestring), ","), word);
        value->valuestring = joined;
    }
    return joined != NULL;
}

static bool add_parameter(Call *call, const ApiParameter *parameter) {
    const Field *field = field_find(call, parameter->name);
    if (field && field->place.outside_json && field->spec->kind == FIELD_WORDS) {
        return add_word(call, field, parameter->value);
    }
    field = add_string(call, parameter->name, parameter->value);
    return field &&
           (!spec_is_body_only(field->spec) ||
            refuse_value(call, field->value, &field->place,
                         call_wording(call, "it must come in the body, not the query",
                                      "it must come in the input, as JSON, and not as a flag")));
}

static bool add_query(Call *call) {
    for (size_t i = 0; i < call->request->query_count; i++) {
        if (!add_parameter(call, &call->request->query[i])) {
            return false;
        }
    }
    return true;
}

static bool read_header(Call *call, Header *header) {
    const Field *field = field_find(call, HEADER_FIELD.name);
    bool present = false;
    if (field && !value_is_boolean(field->value, &present)) {
        return refuse_value(call, field->value, &field->place, "it must be true or false");
    }
    *header = !field ? HEADER_UNSTATED : present ? HEADER_PRESENT : HEADER_ABSENT;
    return true;
}

/* Tells the reader of text what the other fields say about it. */
static bool describe_text(Call *call, const Field *grid, TextSource *source) {
    source->cells = grid->spec->kind == FIELD_BIT_GRID ? CELLS_BITS : CELLS_INTEGERS;
    source->may_be_flat = grid->spec->kind == FIELD_INTEGER_GRID;
    source->unnamed = spec_find_unnamed(call->schema.fields);
    const Field *unnamed = source->unnamed ? field_find(call, source->unnamed->name) : NULL;
    if (unnamed) {
        source->has_unnamed = true;
        value_is_integer(unnamed->value, &source->unnamed_value);
    }
    return read_header(call, &source->header) && read_mark(call, &source->mark) &&
           read_format(call, &source->format);
}

/* Gives `grid` its matrix, or makes it the list that the text turns out to be, and adds any fields
 * that the text has beside it. */
static bool read_text(Call *call, Field *grid, TextSource source) {
    const TextGrid *read = describe_text(call, grid, &source) ? text_read(call, &source) : NULL;
    if (!read) {
        return false;
    }
    if (read->list) {
        const Place place = {.name = read->list->name, .outside_json = true};
        if (!admit_name(call, &place, call->schema.fields, field_find(call, place.name) != NULL)) {
            return false;
        }
        *grid = (Field){.place = place, .spec = read->list};
    }
    grid->matrix = &read->matrix;
    for (size_t i = 0; i < read->scalar_count; i++) {
        if (!add_string(call, read->scalars[i].name, read->scalars[i].value)) {
            return false;
        }
    }
    return true;
}

static bool add_text(Call *call, const FieldSpec *spec, Span body) {
    const TextSource source = {.text = body, .may_be_fused = body_claims_form(call->request)};
    Field *grid = add_field(call, (Place){.name = spec->name, .outside_json = true}, NULL);
    return grid && add_query(call) && read_text(call, grid, source);
}

/* A JSON grid that is one string is text too, and no other grid has a header to skip. */
static bool read_grid_string(Call *call) {
    const FieldSpec *spec = spec_find_grid(call->schema.fields);
    Field *grid = spec ? (Field *)field_find(call, spec->name) : NULL;
    const char *text = grid ? cJSON_GetStringValue(grid->value) : NULL;
    if (text) {
        TextSource source = {.text = span_of(text), .place = &grid->place};
        span_skip(&source.text, BYTE_ORDER_MARK);
        return read_text(call, grid, source);
    }
    const Field *field = field_find(call, HEADER_FIELD.name);
    Header header = HEADER_UNSTATED;
    return read_header(call, &header) &&
           (header != HEADER_PRESENT || refuse_value(call, field->value, &field->place,
                                                     "only a grid sent as text has a header"));
}

static bool starts_object(Context *context, Span text) {
    text = search_trim(context, text);
    return span_skip(&text, "{");
}

bool payload_decode(Call *call, bool may_be_empty) {
    Span body;
    if (!body_as_text(call, &body)) {
        return false;
    }
    Context *context = call->context;
    const Span content = search_trim(context, body);
    if (span_size(content) == 0) {
        return may_be_empty ? add_query(call)
                            : call_fail(call, FAULT_EMPTY_BODY, NULL,
                                        phrase("%s a JSON object with \"%s\"",
                                               call_wording(call, "the body is empty: send",
                                                            "the input is empty: give a grid, or"),
                                               call->schema.fields[0].name));
    }
    const Span json = starts_object(context, content) ? body : unfence(context, body);
    const FieldSpec *grid = spec_find_grid(call->schema.fields);
    if (starts_object(context, json) &&
        !(grid && is_brace_literal(&(Reader){.context = context}, json))) {
        const cJSON *root = json_decode(call, body, json);
        return root && add_members(call, root) && add_query(call) && read_grid_string(call);
    }
    if (grid) {
        return add_text(call, grid, body);
    }
    return call_fail_in_text(
        call, FAULT_MALFORMED_BODY, search_position(context, (Span){body.at, content.at}),
        phrase("the %s must be a JSON object", call_wording(call, "body", "input")));
}

bool payload_adopt(Call *call, const cJSON *object) {
    return !object || (add_members(call, object) && read_grid_string(call));
}

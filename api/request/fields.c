#include "api/request/fields.h"

#include <inttypes.h>
#include <strings.h>

#include "api/base/number.h"
#include "solvers/base/common.h"

static Phrase list_names(const FieldSpec *specs) {
    Phrase list = {""};
    for (; specs->name; specs++) {
        phrase_list(&list, specs->name);
    }
    return list;
}

static const char *nearest_name(const FieldSpec *specs, const char *name) {
    const char *nearest = specs->name;
    for (; specs->name; specs++) {
        if (edit_distance(name, specs->name) < edit_distance(name, nearest)) {
            nearest = specs->name;
        }
    }
    return nearest;
}

const FieldSpec *admit_name(Call *call, const Place *place, const FieldSpec *specs,
                            bool is_repeat) {
    const FieldSpec *spec = spec_find(specs, place->name);
    if (!spec) {
        const char *nearest = nearest_name(specs, place->name);
        const bool is_typo = 2 * edit_distance(place->name, nearest) <= strlen(nearest);
        call_fail(call, FAULT_UNKNOWN_FIELD, place,
                  phrase("\"%s\" is not known here; %s \"%s\"%s The fields are: %s",
                         place_label(place).text, is_typo ? "did you mean" : "the nearest name is",
                         nearest, is_typo ? "?" : ".", list_names(specs).text));
    } else if (is_repeat) {
        call_fail(
            call, FAULT_DUPLICATE_FIELD, place,
            phrase("%s is given twice, but a field may come only once, %s", place_label(place).text,
                   call_wording(call, "in the body or in the query", "in the input or as a flag")));
    }
    return is_repeat ? NULL : spec;
}

bool read_object(Call *call, const cJSON *value, const Place *place, const FieldSpec *specs) {
    if (!cJSON_IsObject(value)) {
        return refuse_value(call, value, place,
                            phrase("it must be an object with %s", list_names(specs).text).text);
    }
    for (const cJSON *member = value->child; member; member = member->next) {
        if (!admit_name(call, &(Place){.parent = place, .name = member->string}, specs,
                        cJSON_GetObjectItemCaseSensitive(value, member->string) != member)) {
            return false;
        }
    }
    return true;
}

Field field_make(const Call *call, Place place, const FieldSpec *spec, const cJSON *value) {
    const BulkArray *array = call->bulk_arrays;
    while (array && array->spec != spec) {
        array = array->next;
    }
    return (Field){
        .place = place, .spec = spec, .value = value, .matrix = array ? &array->matrix : NULL};
}

Field field_member(const Call *call, const Field *object, const char *name) {
    return field_make(call, (Place){.parent = &object->place, .name = name},
                      spec_find(object->spec->members, name),
                      cJSON_GetObjectItemCaseSensitive(object->value, name));
}

const Field *field_find(const Call *call, const char *name) {
    for (size_t i = 0; i < call->field_count; i++) {
        if (strcmp(call->fields[i].place.name, name) == 0) {
            return &call->fields[i];
        }
    }
    return NULL;
}

const Field *field_of_kind(const Call *call, FieldKind kind) {
    const FieldSpec *spec = spec_find_kind(call->schema.fields, kind);
    return spec ? field_find(call, spec->name) : NULL;
}

const Field *field_require(Call *call, const char *name, const char *what) {
    const Field *field = field_find(call, name);
    if (!field) {
        call_fail(call, FAULT_MISSING_FIELD, &(Place){.name = name},
                  phrase("%s is missing: send %s", name, what));
    }
    return field;
}

static Phrase describe(const cJSON *value) {
    if (cJSON_IsNumber(value)) {
        return phrase("%" PRId64, (int64_t)value->valuedouble);
    }
    if (cJSON_IsRaw(value)) {
        return excerpt(value->valuestring, (size_t)value->valueint);
    }
    const char *text = cJSON_GetStringValue(value);
    if (text) {
        return phrase("\"%s\"", excerpt(text, strlen(text)).text);
    }
    if (cJSON_IsArray(value)) {
        return phrase("an array of %s", counted((size_t)cJSON_GetArraySize(value), "item").text);
    }
    return phrase("%s", cJSON_IsObject(value) ? "an object"
                        : cJSON_IsNull(value) ? "null"
                        : cJSON_IsTrue(value) ? "true"
                                              : "false");
}

bool refuse_value(Call *call, const cJSON *value, const Place *place, const char *rule) {
    return call_fail(
        call, FAULT_INVALID_VALUE, place,
        phrase("%s is %s, but %s", place_label(place).text, describe(value).text, rule));
}

bool refuse_integer(Call *call, int64_t value, const Place *place, const char *rule) {
    return refuse_value(call, &(cJSON){.type = cJSON_Number, .valuedouble = (double)value}, place,
                        rule);
}

bool refuse_ragged_row(Call *call, const Place *place, size_t length, size_t cols) {
    return call_fail(call, FAULT_RAGGED_GRID, place,
                     phrase("%s has %s, but the first row has %zu, and all rows must be as long",
                            place_label(place).text, counted(length, "cell").text, cols));
}

static NumberKind parse_string(const cJSON *value, int64_t *integer) {
    const char *text = cJSON_GetStringValue(value);
    return text ? number_parse_typed(text, strlen(text), integer) : NUMBER_MALFORMED;
}

bool refuse_number(Call *call, const cJSON *value, const Place *place, const char *rule) {
    int64_t integer = 0;
    const bool ambiguous = parse_string(value, &integer) == NUMBER_AMBIGUOUS;
    refuse_value(call, value, place, ambiguous ? NUMBER_AMBIGUOUS_RULE : rule);
    call->fault->code = ambiguous ? FAULT_AMBIGUOUS_INPUT : FAULT_INVALID_VALUE;
    return false;
}

bool value_is_integer(const cJSON *value, int64_t *integer) {
    if (value->type == cJSON_Number) {
        *integer = (int64_t)value->valuedouble;
        return true;
    }
    return parse_string(value, integer) == NUMBER_WHOLE;
}

bool value_is_boolean(const cJSON *value, bool *truth) {
    const char *text = cJSON_GetStringValue(value);
    *truth = text ? strcasecmp(text, "true") == 0 : cJSON_IsTrue(value);
    return *truth || (text ? strcasecmp(text, "false") == 0 : cJSON_IsFalse(value));
}

bool field_is_null(const Field *field) {
    return cJSON_IsNull(field->value) ||
           (field->place.outside_json && cJSON_IsString(field->value) &&
            strcmp(field->value->valuestring, "null") == 0);
}

bool read_integer(Call *call, const cJSON *value, const Place *place, int64_t low, int64_t high,
                  int64_t *integer) {
    if (value_is_integer(value, integer) && *integer >= low && *integer <= high) {
        return true;
    }
    Phrase rule = low == high
                      ? phrase("it must be %" PRId64, low)
                      : phrase("it must be a whole number from %" PRId64 " to %" PRId64, low, high);
    return refuse_number(call, value, place, rule.text);
}

bool field_integer(Call *call, const Field *field, int64_t low, int64_t high, int64_t *integer) {
    return read_integer(call, field->value, &field->place, low, high, integer);
}

bool read_choice(Call *call, const cJSON *value, const Place *place, Names choices, size_t *index) {
    for (*index = 0; choices[*index]; ++*index) {
        if (cJSON_IsString(value) && strcmp(value->valuestring, choices[*index]) == 0) {
            return true;
        }
    }
    Phrase list = {""};
    for (size_t i = 0; choices[i]; i++) {
        phrase_list(&list, choices[i]);
    }
    return refuse_value(call, value, place, phrase("it must be one of: %s", list.text).text);
}

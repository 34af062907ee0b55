#include "api/fields.h"

#include <inttypes.h>
#include <strings.h>

#include "api/number.h"
#include "solvers/grid.h"

size_t names_find(Names names, const char *name) {
    size_t index = 0;
    while (names[index] && strcmp(names[index], name) != 0) {
        index++;
    }
    return index;
}

static Phrase names_list(Names names) {
    Phrase list = {""};
    for (size_t i = 0; names[i]; i++) {
        phrase_list(&list, names[i]);
    }
    return list;
}

static const char *names_nearest(Names names, const char *name) {
    const char *nearest = names[0];
    for (size_t i = 1; names[i]; i++) {
        if (edit_distance(name, names[i]) < edit_distance(name, nearest)) {
            nearest = names[i];
        }
    }
    return nearest;
}

bool admit_name(Call *call, const Place *place, Names known, unsigned *seen) {
    size_t index = names_find(known, place->name);
    if (!known[index]) {
        const char *nearest = names_nearest(known, place->name);
        const bool is_slip = 2 * edit_distance(place->name, nearest) <= strlen(nearest);
        return call_fail(call, FAULT_UNKNOWN_FIELD, place,
                         phrase("\"%s\" is not known here; %s \"%s\"%s The fields are: %s",
                                place_label(place).text,
                                is_slip ? "did you mean" : "the nearest name is", nearest,
                                is_slip ? "?" : ".", names_list(known).text));
    }
    if (*seen & 1U << index) {
        return call_fail(call, FAULT_DUPLICATE_FIELD, place,
                         phrase("%s is given twice, but a field may come only once, in the body or "
                                "in the query",
                                place_label(place).text));
    }
    *seen |= 1U << index;
    return true;
}

bool read_object(Call *call, const cJSON *value, const Place *place, Names known) {
    if (!cJSON_IsObject(value)) {
        return refuse_value(call, value, place,
                            phrase("it must be an object with %s", names_list(known).text).text);
    }
    unsigned seen = 0;
    for (const cJSON *member = value->child; member; member = member->next) {
        if (!admit_name(call, &(Place){.parent = place, .name = member->string}, known, &seen)) {
            return false;
        }
    }
    return true;
}

const Field *field_find(const Call *call, const char *name) {
    for (size_t i = 0; i < call->field_count; i++) {
        if (strcmp(call->fields[i].place.name, name) == 0) {
            return &call->fields[i];
        }
    }
    return NULL;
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
    *index = names_find(choices, cJSON_IsString(value) ? value->valuestring : "");
    return choices[*index] ||
           refuse_value(call, value, place,
                        phrase("it must be one of: %s", names_list(choices).text).text);
}

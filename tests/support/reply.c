#include "tests/support/reply.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/support/require.h"

cJSON *post(const char *problem, OperationId operation, const char *format, ...) {
    char *body = NULL;
    va_list arguments;
    va_start(arguments, format);
    int size = vasprintf(&body, format, arguments);
    va_end(arguments);
    require(size >= 0);
    Answer answer = exchange((Ask){.problem = problem, .operation = operation, .body = body});
    name_case("%s %s %.1500s\nwhich gave %.1500s", problem ? problem : "",
              OPERATIONS[operation].name, body, answer.body);
    require(answer.status == 200);
    cJSON *reply = cJSON_ParseWithOpts(answer.body, NULL, true);
    require(reply);
    answer_free(&answer);
    free(body);
    return reply;
}

const cJSON *member(const cJSON *object, const char *name) {
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(object, name);
    if (!value) {
        fail_case(__FILE__, __LINE__, phrase("a member \"%s\"", name).text);
    }
    return value;
}

int64_t integer_of(const cJSON *value) {
    require(cJSON_IsNumber(value) && value->valuedouble == (double)(int64_t)value->valuedouble);
    return (int64_t)value->valuedouble;
}

int64_t integer_at(const cJSON *object, const char *name) {
    return integer_of(member(object, name));
}

const char *string_at(const cJSON *object, const char *name) {
    const char *text = cJSON_GetStringValue(member(object, name));
    require(text && *text);
    return text;
}

bool says(const cJSON *object, const char *name, const char *text) {
    return strcmp(string_at(object, name), text) == 0;
}

Cell cell_of(const cJSON *value) {
    require(length_of(value) == 2);
    return (Cell){(uint32_t)integer_of(value->child), (uint32_t)integer_of(value->child->next)};
}

size_t length_of(const cJSON *array) {
    require(cJSON_IsArray(array));
    return (size_t)cJSON_GetArraySize(array);
}

const cJSON *item_of(const cJSON *array, size_t index) {
    require(index < length_of(array));
    return cJSON_GetArrayItem(array, (int)index);
}

bool lists_id(const cJSON *array, const char *id) {
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, array) {
        if (says(item, "id", id)) {
            return true;
        }
    }
    return false;
}

bool mentions(const char *text, int64_t number) {
    while (*text) {
        char *end = (char *)text + 1;
        if (isdigit((unsigned char)*text) && strtoll(text, &end, 10) == llabs(number)) {
            return true;
        }
        text = end;
    }
    return false;
}

Phrase requoted(const char *text) {
    Phrase json;
    require(strlen(text) < sizeof json.text);
    for (size_t i = 0, size = strlen(text); i <= size; i++) {
        json.text[i] = text[i];
        if (text[i] == '\'') {
            json.text[i] = '"';
        }
    }
    return json;
}

/* Short ways to ask the API for a 200 and to read it. Each fails the test if the reply is not of
 * the shape asked for. */
#pragma once

#include "solvers/grid.h"
#include "tests/support/exchange.h"

/* Sends the formatted body, and names the case after the request and its reply. The caller frees
 * the result with cJSON_Delete. */
__attribute__((format(printf, 3, 4))) cJSON *post(const char *problem, OperationId operation,
                                                  const char *format, ...);

const cJSON *member(const cJSON *object, const char *name);
int64_t integer_of(const cJSON *value);
int64_t integer_at(const cJSON *object, const char *name);
const char *string_at(const cJSON *object, const char *name);
bool says(const cJSON *object, const char *name, const char *text);
Cell cell_of(const cJSON *value);
size_t length_of(const cJSON *array);
const cJSON *item_of(const cJSON *array, size_t index);

/* Whether a list of objects has one with this `id`. */
bool lists_id(const cJSON *array, const char *id);

/* Whether a text holds this number, as a whole run of digits. */
bool mentions(const char *text, int64_t number);

/* JSON in a C string is easier to read with ' for ". This puts the double quotes back. */
Phrase requoted(const char *text);

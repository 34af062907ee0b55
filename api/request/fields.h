/* Reads the values of a request. Each reader checks its value, and on a fault names the place, what
 * stands there, and the rule that it breaks. */
#pragma once

#include "api/base/call.h"

/* Lists of names end with NULL. */
typedef const char *const Names[];

/* Returns the spec of the place's name, or fails if it has none or if the name is a repeat. */
const FieldSpec *admit_name(Call *call, const Place *place, const FieldSpec *specs, bool is_repeat);

/* Checks that a value is an object whose members are among `specs`, and distinct. */
bool read_object(Call *call, const cJSON *value, const Place *place, const FieldSpec *specs);

/* A field with what the bulk reader has of it, if anything. */
Field field_make(const Call *call, Place place, const FieldSpec *spec, const cJSON *value);

/* A member of a field that read_object has checked. Its value is NULL if it is absent. */
Field field_member(const Call *call, const Field *object, const char *name);

/* These return NULL if the request does not have the field. */
const Field *field_find(const Call *call, const char *name);
const Field *field_of_kind(const Call *call, FieldKind kind);

/* Fails if the request does not have it. `what` tells the client what to send. */
const Field *field_require(Call *call, const char *name, const char *what);

/* Fails with "PLACE is VALUE, but RULE". */
bool refuse_value(Call *call, const cJSON *value, const Place *place, const char *rule);

/* The same for an integer that has been decoded. */
bool refuse_integer(Call *call, int64_t value, const Place *place, const char *rule);

/* Fails for a row of a grid that is not as long as the first. */
bool refuse_ragged_row(Call *call, const Place *place, size_t length, size_t cols);

/* Like refuse_value, where a number was wanted. A string such as "1.000" is told that it is
 * ambiguous. */
bool refuse_number(Call *call, const cJSON *value, const Place *place, const char *rule);

/* Whether a value stands for an integer within ±INTEGER_MAX. A string of one does too. */
bool value_is_integer(const cJSON *value, int64_t *integer);

/* Whether a value is true or false, or a string of either in any case. */
bool value_is_boolean(const cJSON *value, bool *truth);

/* null, which a query can only spell out. */
bool field_is_null(const Field *field);

bool read_integer(Call *call, const cJSON *value, const Place *place, int64_t low, int64_t high,
                  int64_t *integer);

bool field_integer(Call *call, const Field *field, int64_t low, int64_t high, int64_t *integer);

/* A string that is one of `choices`. */
bool read_choice(Call *call, const cJSON *value, const Place *place, Names choices, size_t *index);

/* The operations. Each finds its fields in the call, and writes the members of its reply. */
#pragma once

#include "api/problem.h"

/* `instance` has been read for those that take one. */
bool operation_solve(Call *call, const Instance *instance);
bool operation_check(Call *call, const Instance *instance);
bool operation_hint(Call *call, const Instance *instance);
bool operation_generate(Call *call, const Instance *instance);
bool operation_batch(Call *call, const Instance *instance);

/* solve for a person. It writes the whole reply, as text. */
bool operation_draw(Call *call, const Instance *instance);

/* Carries out an item of a batch, whose body is decoded already or NULL, and writes its reply as
 * the member `key`. */
bool operation_run_item(Call *call, const cJSON *body, const char *key);

extern Names DIFFICULTY_NAMES;

enum { MAX_BATCH_ITEMS = 1000 };

/* Strict JSON with exact numbers through cJSON, with the whole tree in one block of the context's
 * memory. */
#pragma once

#include <cjson/cJSON.h>

#include "solvers/base/context.h"

enum { JSON_MAX_DEPTH = 32 };

typedef struct {
    size_t offset;
    const char *problem;
} SyntaxError;

/* Points cJSON's process-wide hooks at the block of the thread's current parse. Outside a parse
 * they are malloc and free. Call it once, before threads start. */
void json_install_hooks(void);

/* Returns NULL if the context halts, or else with *error set. */
const cJSON *json_parse(Context *context, const char *text, size_t size, SyntaxError *error);

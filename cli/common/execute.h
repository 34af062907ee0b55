/* Calls the API in this process. Only the machine limits its memory, and nothing its time. */
#pragma once

#include <cjson/cJSON.h>

#include "api/base/span.h"
#include "cli/common/arguments.h"

/* For buffers. It lasts as long as the program. */
Context *heap_context(void);

/* The caller frees the reply's body. */
ApiReply execute(const Operation *operation, const Arguments *arguments, Span body);

/* The reply as a tree, which the caller deletes. NULL, with *error, if there is a fault. */
cJSON *execute_to_tree(const Operation *operation, const Arguments *arguments, Span body,
                       Phrase *error);

/* A member that the reply's object is known to have. */
const char *member_text(const cJSON *object, const char *name);
int64_t member_integer(const cJSON *object, const char *name);

/* Calls the API in this process. Only the machine limits its memory, and nothing its time. */
#pragma once

#include "api/base/span.h"
#include "cli/common/arguments.h"

/* For buffers. It lasts as long as the program. */
Context *heap_context(void);

/* The caller frees the reply's body. */
ApiReply execute(const Operation *operation, const Arguments *arguments, Span body);

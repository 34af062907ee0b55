/* --text, for the operations whose replies the API writes only as JSON. */
#pragma once

#include "api/operations/operations.h"
#include "cli/common/arguments.h"

/* Replaces the JSON in `body` with text. If memory runs out, it halts the body's context. */
void rewrite_as_text(const Operation *operation, const Arguments *arguments, Buffer *body);

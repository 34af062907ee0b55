/* Searches of text that may be as long as a whole body. Each reports its work as it goes.
 *
 * Once the context has halted they stop early, with a result that lies within the span but may be
 * wrong. A caller must therefore look at the context before it trusts what it has read. */
#pragma once

#include "api/base/phrase.h"
#include "api/base/span.h"
#include "solvers/base/context.h"

/* The first byte that is in the set, or NULL. */
const char *search_any(Context *context, Span span, const char *set);

/* The first place where the bytes stand together, or NULL. */
const char *search_text(Context *context, Span span, const char *bytes);

/* The span without the ASCII white space at its ends. */
Span search_trim(Context *context, Span span);

/* The line and column, counted from 1, of the byte that follows the span. */
Position search_position(Context *context, Span before);

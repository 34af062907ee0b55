/* Text as lines. The last one need not end with a newline. */
#pragma once

#include "api/base/span.h"

size_t count_lines(Span text);

/* Removes the first line from the text, and returns it without its LF or CRLF. */
Span take_line(Span *text);

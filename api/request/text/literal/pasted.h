/* A literal, perhaps with other fields beside it, as in source code or in a copied example:
 * "Input: grid = [[2,4],[6,8]], x = 2". */
#pragma once

#include "api/request/text/cells/reader.h"

/* Whether the text is of this form. If so, *text is moved past any titles. */
bool pasted_find(Reader *reader, Span *text);

bool pasted_read(Reader *reader, Span text);

/* The field `include`, with which a request asks for the optional parts of a reply. */
#pragma once

#include "api/request/fields.h"

enum { MAX_PARTS = 8 };

/* `parts` has `count` names, MAX_PARTS at most, with NULL for a part that is not on offer. The
 * result has bit 1 << i for each parts[i] that was asked for, and is 0 without the field. */
bool read_included(Call *call, const char *const *parts, size_t count, unsigned *included);

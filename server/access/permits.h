/* What a key can be needed for: each operation that takes a problem, and /metrics. A set of permits
 * is a set of operations with one more bit. */
#pragma once

#include "api/operations/operations.h"
#include "server/net/items.h"

enum { PERMIT_METRICS = 1 << OPERATION_COUNT, ALL_PERMITS = ALL_OPERATIONS | PERMIT_METRICS };

/* 0 if there is none of that name. */
unsigned permit_named(Item name);

/* Lists the names in a set, and then NULL. */
void permit_names(unsigned permits, const char *names[MAX_KEYED + 1]);

/* "solve, check, …, metrics" */
Phrase permit_list(void);

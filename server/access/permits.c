#include "server/access/permits.h"

static const char METRICS[] = "metrics";

_Static_assert(OPERATION_COUNT + 1 <= MAX_KEYED, "every permit's name must fit");

unsigned permit_named(Item name) {
    for (OperationId id = 0; id < OPERATION_COUNT; id++) {
        if (OPERATIONS[id].takes_problem && item_is(name, OPERATIONS[id].name)) {
            return 1U << id;
        }
    }
    return item_is(name, METRICS) ? PERMIT_METRICS : 0;
}

void permit_names(unsigned permits, const char *names[MAX_KEYED + 1]) {
    for (OperationId id = 0; id < OPERATION_COUNT; id++) {
        if (OPERATIONS[id].takes_problem && permits & 1U << id) {
            *names++ = OPERATIONS[id].name;
        }
    }
    if (permits & PERMIT_METRICS) {
        *names++ = METRICS;
    }
    *names = NULL;
}

Phrase permit_list(void) {
    Phrase list = operation_list();
    phrase_list(&list, METRICS);
    return list;
}

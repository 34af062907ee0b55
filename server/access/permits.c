#include "server/access/permits.h"

static const char METRICS[] = "metrics";

unsigned permit_named(Item name) {
    for (OperationId id = 0; id < OPERATION_COUNT; id++) {
        if (OPERATIONS[id].takes_problem && item_is(name, OPERATIONS[id].name)) {
            return 1U << id;
        }
    }
    return item_is(name, METRICS) ? PERMIT_METRICS : 0;
}

Phrase permit_list(void) {
    Phrase list = operation_list();
    phrase_list(&list, METRICS);
    return list;
}

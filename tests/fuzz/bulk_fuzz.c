/* Any bytes, as the body of a solve, get the same reply with the bulk shortcut as without. */
#include <stdio.h>
#include <stdlib.h>

#include "solvers/base/common.h"
#include "tests/support/exchange.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Each reply shows enough of the solution to give a misread cell away. */
static const Ask ASKS[] = {
    {.problem = "adjacent-ones", .query = "include=choices,proof"},
    {.problem = "line-cover", .query = "include=choices,proof"},
    {.problem = "uni-value", .query = "x=1&include=moves"},
};

static void compare(Ask ask, size_t max_cells) {
    ApiLimits limits = USUAL_LIMITS;
    limits.max_cells = max_cells;
    ask.limits = &limits;
    limits.bulk_above_bytes = SIZE_MAX;
    Answer plain = exchange(ask);
    limits.bulk_above_bytes = 0;
    Answer bulk = exchange(ask);
    if (strcmp(plain.body, bulk.body) != 0) {
        fprintf(stderr, "without the shortcut: %s\nwith it: %s\n", plain.body, bulk.body);
        abort();
    }
    answer_free(&plain);
    answer_free(&bulk);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    api_init();
    for (size_t i = 0; size > 0 && i < COUNT_OF(ASKS); i++) {
        Ask ask = ASKS[i];
        ask.body = (const char *)data;
        ask.body_size = size;
        compare(ask, USUAL_LIMITS.max_cells);
        compare(ask, 1 + size / 8);
    }
    return 0;
}

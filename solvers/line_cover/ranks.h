/* Renumbers a list of rows, or of columns, as 0, 1, 2, … in ascending order. It takes time and
 * memory linear in the length of the list, however large its numbers are. */
#pragma once

#include "solvers/base/context.h"

typedef struct {
    uint32_t count;    /* Of distinct lines. */
    uint32_t *rank;    /* By index in the list. */
    uint32_t *numbers; /* By rank: the line's own number. */
    uint32_t *uses;    /* By rank: how often the list has the line. */
} Ranks;

/* `list` is an allocation of the context, with `length` numbers below `line_count`. It is
 * overwritten, and becomes ranks->rank. If it is NULL, the context has halted. */
bool ranks_build(Context *context, uint32_t *list, uint32_t length, uint32_t line_count,
                 Ranks *ranks);

void ranks_free(Context *context, const Ranks *ranks);

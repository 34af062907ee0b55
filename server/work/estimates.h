/* What tasks of each kind have lately cost, in a table of fixed size. */
#pragma once

#include "server/work/task.h"

/* All zero for a kind that has not been seen. */
typedef struct {
    uint64_t kind;
    uint64_t cost_ns;
    size_t peak_bytes;
    bool is_large; /* The last one outgrew the quick lane. */
} Estimate;

typedef struct {
    Estimate slots[1024];
} Estimates;

Estimate estimate_of(const Estimates *estimates, uint64_t kind);

/* `kind` must be well mixed, as a hash is. */
void estimate_learn(Estimates *estimates, Estimate sample);

/* What jobs of each kind have lately cost, in a table of fixed size.
 *
 * An estimate rests on the last five jobs of its kind that succeeded. Time is their median, so one
 * or two slow jobs change nothing. Memory is their maximum, because too low a guess costs a
 * restart. A kind that has not been seen for a minute is forgotten.
 */
#pragma once

#include "server/work/task.h"

enum { ESTIMATE_SAMPLES = 5 };

/* All zero for a kind that is not known. */
typedef struct {
    uint64_t cpu_ns;
    size_t peak_bytes; /* With the body. */
    bool is_large;     /* The last one was too large for the quick lane. */
} Estimate;

typedef struct {
    uint64_t kind, expires_ns;
    Estimate estimate;
    Estimate samples[ESTIMATE_SAMPLES];
    size_t sample_count;
} History;

typedef struct {
    History slots[1024];
} Estimates;

Estimate estimate_of(const Estimates *estimates, uint64_t kind, uint64_t now);

/* `kind` must be well mixed, as a hash is. */
void estimate_learn(Estimates *estimates, uint64_t kind, Estimate sample, uint64_t now);

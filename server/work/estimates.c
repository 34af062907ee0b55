#include "server/work/estimates.h"

#include "solvers/base/common.h"

/* A sample counts for one part in this many. */
enum { SMOOTHING = 8 };

Estimate estimate_of(const Estimates *estimates, uint64_t kind) {
    const Estimate *slot = &estimates->slots[kind % COUNT_OF(estimates->slots)];
    return slot->kind == kind ? *slot : (Estimate){0};
}

/* Time is a moving average. Memory is a maximum that fades, since too little costs a restart. */
void estimate_learn(Estimates *estimates, Estimate sample) {
    const Estimate old = estimate_of(estimates, sample.kind);
    const size_t faded = old.peak_bytes - old.peak_bytes / SMOOTHING;
    if (old.cost_ns) {
        sample.cost_ns = (old.cost_ns * (SMOOTHING - 1) + sample.cost_ns) / SMOOTHING;
    }
    sample.peak_bytes = sample.peak_bytes > faded ? sample.peak_bytes : faded;
    estimates->slots[sample.kind % COUNT_OF(estimates->slots)] = sample;
}

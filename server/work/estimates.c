#include "server/work/estimates.h"

#include "api/base/system.h"
#include "solvers/base/common.h"

static const uint64_t LIFETIME_NS = 60000 * NS_PER_MS;

Estimate estimate_of(const Estimates *estimates, uint64_t kind, uint64_t now) {
    const History *history = &estimates->slots[kind % COUNT_OF(estimates->slots)];
    return history->kind == kind && now < history->expires_ns ? history->estimate : (Estimate){0};
}

/* Samples that have not been taken yet count as zero. */
static Estimate summarise(const Estimate samples[ESTIMATE_SAMPLES]) {
    Estimate estimate = {0};
    for (const Estimate *sample = samples; sample < samples + ESTIMATE_SAMPLES; sample++) {
        size_t as_slow = 0;
        for (size_t i = 0; i < ESTIMATE_SAMPLES; i++) {
            as_slow += samples[i].cpu_ns >= sample->cpu_ns;
        }
        if (as_slow > ESTIMATE_SAMPLES / 2 && sample->cpu_ns > estimate.cpu_ns) {
            estimate.cpu_ns = sample->cpu_ns;
        }
        if (sample->peak_bytes > estimate.peak_bytes) {
            estimate.peak_bytes = sample->peak_bytes;
        }
    }
    return estimate;
}

void estimate_learn(Estimates *estimates, uint64_t kind, Estimate sample, uint64_t now) {
    History *history = &estimates->slots[kind % COUNT_OF(estimates->slots)];
    if (history->kind != kind || now >= history->expires_ns) {
        *history = (History){.kind = kind};
    }
    history->samples[history->sample_count++ % ESTIMATE_SAMPLES] = sample;
    history->estimate = summarise(history->samples);
    history->estimate.is_large = sample.is_large;
    history->expires_ns = now + LIFETIME_NS;
}

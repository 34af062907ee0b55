/* SplitMix64. Seeded instances depend on every bit of this file's behaviour, so it never changes.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Prng;

static inline uint64_t prng_next(Prng *prng) {
    uint64_t z = prng->state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

static inline Prng prng_from_text(const char *text) {
    Prng prng = {0};
    for (; *text; text++) {
        prng.state = prng_next(&prng) ^ (unsigned char)*text;
    }
    return prng;
}

/* From 0 to bound - 1. */
static inline uint32_t prng_below(Prng *prng, uint32_t bound) {
    return (uint32_t)((prng_next(prng) >> 32) * bound >> 32);
}

/* From low to high, both included. */
static inline uint32_t prng_between(Prng *prng, uint32_t low, uint32_t high) {
    return low + prng_below(prng, high - low + 1);
}

static inline bool prng_chance(Prng *prng, uint32_t percent) {
    return prng_below(prng, 100) < percent;
}

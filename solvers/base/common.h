/* Small helpers that every layer uses. */
#pragma once

#include <stdint.h>

/* 2^53 - 1: every JSON client reads the integers up to here exactly. */
#define INTEGER_MAX INT64_C(9007199254740991)

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline uint32_t min_u32(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static inline uint32_t max_u32(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static inline int64_t min_i64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max_i64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

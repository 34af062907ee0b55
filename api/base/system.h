/* The clock and the random numbers of the operating system. */
#pragma once

#include <stdint.h>

#define NS_PER_MS UINT64_C(1000000)

/* A monotonic clock. */
uint64_t now_ns(void);

/* Not predictable by clients. */
uint64_t random_u64(void);

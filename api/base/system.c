#include "api/base/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

uint64_t now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

uint64_t random_u64(void) {
    uint64_t value = 0;
    if (getentropy(&value, sizeof value) != 0) {
        perror("gridsolve: getentropy");
        abort();
    }
    return value;
}

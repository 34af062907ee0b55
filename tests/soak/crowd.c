#include "tests/soak/crowd.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

enum { CLIENTS = 320 };

typedef struct {
    unsigned port;
    uint64_t seed;
    size_t requests;
    atomic_size_t begun, fates[FATE_COUNT];
} Crowd;

static void *keep_visiting(void *argument) {
    Crowd *crowd = argument;
    Visitor visitor = {.port = crowd->port, .fd = -1};
    for (size_t number = crowd->begun++; number < crowd->requests; number = crowd->begun++) {
        visitor.prng = (Prng){~(crowd->seed << 32) + number};
        crowd->fates[visit_impatiently(&visitor)]++;
    }
    return NULL;
}

bool crowd_run(unsigned port, size_t requests, uint64_t seed) {
    Crowd crowd = {.port = port, .seed = seed, .requests = requests};
    pthread_t threads[CLIENTS];
    size_t count = 0;
    while (count < CLIENTS && count < requests &&
           pthread_create(&threads[count], NULL, keep_visiting, &crowd) == 0) {
        count++;
    }
    while (count > 0) {
        pthread_join(threads[--count], NULL);
    }
    printf("overload      served %zu, shed %zu, given up %zu, failed %zu\n",
           (size_t)crowd.fates[FATE_SERVED], (size_t)crowd.fates[FATE_SHED],
           (size_t)crowd.fates[FATE_GIVEN_UP], (size_t)crowd.fates[FATE_FAILED]);
    return crowd.fates[FATE_SERVED] > 0 && crowd.fates[FATE_FAILED] == 0;
}

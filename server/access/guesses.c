#include "server/access/guesses.h"

#include <stdlib.h>

#include "solvers/base/common.h"
#include "solvers/base/prng.h"

enum { GUESSES_PER_SECOND = 1, GUESSES_AT_ONCE = 20 };

bool guesses_init(Guesses *guesses, uint64_t seed) {
    guesses->seed = seed;
    guesses->limiter = limiter_create(GUESSES_PER_SECOND, GUESSES_AT_ONCE, seed);
    return guesses->limiter != NULL;
}

void guesses_free(Guesses *guesses) {
    free(guesses->limiter);
}

double guesses_judge(Guesses *guesses, const Address *address, const char *authorization,
                     bool is_right, double now) {
    const ClientId client = limiter_client(0, address);
    if (!is_right) {
        return limiter_take(guesses->limiter, client, now);
    }
    Prng hash = {prng_from_text(authorization).state ^ guesses->seed};
    hash.state = prng_next(&hash) ^ client.value;
    const uint64_t pair = prng_next(&hash);
    uint64_t *slot = &guesses->accepted[pair % COUNT_OF(guesses->accepted)];
    const double wait_s = *slot == pair ? 0 : limiter_wait(guesses->limiter, client, now);
    *slot = wait_s == 0 ? pair : *slot;
    return wait_s;
}

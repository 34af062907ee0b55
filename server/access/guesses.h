/* Slows down the guessing of keys.
 *
 * An address that has sent many wrong keys may try only one a second. Between those tries a right
 * key is refused too, since otherwise the replies would still tell right from wrong at full speed.
 * A key that has already worked from that address keeps working, so that one faulty program does
 * not lock its neighbours out.
 */
#pragma once

#include "server/access/limiter.h"

typedef struct {
    Limiter *limiter;
    uint64_t seed;
    uint64_t accepted[4096]; /* Hashes of an address with its header. */
} Guesses;

bool guesses_init(Guesses *guesses, uint64_t seed);
void guesses_free(Guesses *guesses);

/* For a request with this Authorization header. Returns 0 if its key may be believed, and else the
 * seconds until the address may try again. `now` is in seconds. */
double guesses_judge(Guesses *guesses, const Address *address, const char *authorization,
                     bool is_right, double now);

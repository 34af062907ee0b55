/* A token bucket for each client, in a table of fixed size.
 *
 * A bucket is one number: the time at which it will be full again. Forgetting a full bucket loses
 * nothing, so a new client replaces the fullest bucket in its part of the table. A flood of
 * addresses then pushes out only the clients who have used least. Only the loop's thread uses it.
 */
#pragma once

#include <stdint.h>

#include "server/net/address.h"

/* A key, an IPv4 address, or an IPv6 /64, since one subscriber can use all addresses in that. */
typedef struct {
    uint64_t kind, value;
} ClientId;

typedef struct Limiter Limiter;

/* `key` is 0 for a client without one. */
ClientId limiter_client(size_t key, const Address *address);

/* `seed` is secret, so that clients cannot aim at one part of the table. The caller frees it. */
Limiter *limiter_create(double per_second, uint64_t burst, uint64_t seed);

/* Takes a token and returns 0, or returns the seconds until there is one. `now` is in seconds. */
double limiter_take(Limiter *limiter, ClientId client, double now);

/* The same, but it takes none. */
double limiter_wait(Limiter *limiter, ClientId client, double now);

/* Takes tokens whether or not they are there. */
void limiter_overdraw(Limiter *limiter, ClientId client, size_t tokens, double now);

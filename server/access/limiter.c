#include "server/access/limiter.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "solvers/base/prng.h"

enum { SETS = 8192, WAYS = 8 };
enum { KIND_KEY = 1, KIND_IPV4, KIND_IPV6 };

typedef struct {
    ClientId client;
    double full_at;
} Bucket;

struct Limiter {
    double token_seconds, burst;
    uint64_t seed;
    Bucket buckets[SETS][WAYS];
};

ClientId limiter_client(size_t key, const Address *address) {
    if (key) {
        return (ClientId){.kind = KIND_KEY, .value = key};
    }
    const bool is_ipv4 = IN6_IS_ADDR_V4MAPPED(address);
    ClientId client = {.kind = is_ipv4 ? KIND_IPV4 : KIND_IPV6};
    memcpy(&client.value, address->s6_addr + (is_ipv4 ? 8 : 0), sizeof client.value);
    return client;
}

Limiter *limiter_create(double per_second, uint64_t burst, uint64_t seed) {
    Limiter *limiter = calloc(1, sizeof *limiter);
    if (limiter) {
        limiter->token_seconds = 1 / per_second;
        limiter->burst = (double)burst;
        limiter->seed = seed;
    }
    return limiter;
}

static Bucket *find_bucket(Limiter *limiter, ClientId client, double now) {
    Prng hash = {client.value ^ limiter->seed};
    Bucket *set = limiter->buckets[prng_next(&hash) % SETS];
    Bucket *fullest = set;
    for (Bucket *bucket = set; bucket < set + WAYS; bucket++) {
        if (bucket->client.kind == client.kind && bucket->client.value == client.value) {
            bucket->full_at = fmax(bucket->full_at, now);
            return bucket;
        }
        fullest = bucket->full_at < fullest->full_at ? bucket : fullest;
    }
    *fullest = (Bucket){.client = client, .full_at = now};
    return fullest;
}

static double wait_for(const Limiter *limiter, const Bucket *bucket, double now) {
    const double rounding = 1e-3;
    const double tokens = limiter->burst - (bucket->full_at - now) / limiter->token_seconds;
    return tokens < 1 - rounding ? (1 - tokens) * limiter->token_seconds : 0;
}

double limiter_wait(Limiter *limiter, ClientId client, double now) {
    return wait_for(limiter, find_bucket(limiter, client, now), now);
}

double limiter_take(Limiter *limiter, ClientId client, double now) {
    Bucket *bucket = find_bucket(limiter, client, now);
    const double wait_s = wait_for(limiter, bucket, now);
    bucket->full_at += wait_s == 0 ? limiter->token_seconds : 0;
    return wait_s;
}

void limiter_overdraw(Limiter *limiter, ClientId client, size_t tokens, double now) {
    find_bucket(limiter, client, now)->full_at += (double)tokens * limiter->token_seconds;
}

/* What all requests share.
 *
 * One thread runs the event loop: it drives libmicrohttpd, admits requests, keeps the deadlines and
 * counts, and so none of that needs a lock. It solves nothing. It shares only the scheduler
 * with the workers, the budget with their jobs, and the log with its writer.
 */
#pragma once

#include "server/access/guesses.h"
#include "server/access/keys.h"
#include "server/access/limiter.h"
#include "server/http/connections.h"
#include "server/telemetry/log.h"
#include "server/telemetry/metrics.h"
#include "solvers/base/prng.h"

typedef enum {
    SERVICE_READY,
    SERVICE_DRAINING, /* Not ready, but still listening. */
    SERVICE_STOPPING, /* Finishing what was accepted. */
} Readiness;

typedef struct {
    Settings settings;
    ApiLimits limits;
    Readiness readiness;
    Keys keys;
    Guesses guesses;
    Limiter *limiter; /* NULL without a rate limit. */
    Budget budget;
    Budget reserve; /* For the replies to GET, so that they do not compete with solving. */
    Pool *pool;
    bool has_starved_job; /* At the last sweep. */
    Holder *holders;      /* Room for a Ledger of all connections. */
    Log *log;
    Metrics metrics;
    Connections connections;
    Prng request_ids;
    uint64_t hash_seed; /* Secret, so that no client can choose whose queue it shares. */

    struct MHD_Daemon *daemon;
    unsigned idle_spins; /* Turns of the loop since the request handler was last called. */
} Service;

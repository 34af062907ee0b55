/* The running service.
 *
 * One thread runs the event loop: it drives libmicrohttpd, admits requests, keeps the deadlines and
 * counts, and so none of that needs a lock. It solves nothing. It shares only the pool's queues
 * with the workers, the budget with their jobs, and the log with its writer.
 */
#pragma once

#include "server/connections.h"
#include "server/keys.h"
#include "server/log.h"
#include "server/metrics.h"
#include "solvers/prng.h"

typedef enum {
    STATE_SERVING,
    STATE_DRAINING, /* Not ready, but still listening. */
    STATE_STOPPING, /* Finishing what was accepted. */
} State;

typedef struct {
    Settings settings;
    ApiLimits limits;
    Keys keys;
    Limiter *limiter; /* NULL without a rate limit. */
    Budget budget;
    Budget reserve;    /* For the replies to GET, so that they do not compete with solving. */
    size_t body_bytes; /* Of all requests together. */
    Pool *pool;
    Log *log;
    Metrics metrics;
    Connections connections;
    Prng request_ids;

    struct MHD_Daemon *daemon;
    int epoll_fd, listen_fd, signal_fd, wake_fd;
    Phrase url;

    State state;
    uint64_t drain_ends_ns;
    bool is_accepting;
    unsigned barren_turns; /* Of the loop, since the request handler was last called. */
} Server;

/* False, with one line in *error, if it cannot start. Either way, call server_close. */
bool server_open(Server *server, const Settings *settings, Phrase *error);

/* Serves until a signal has come and all that was accepted is finished. */
void server_run(Server *server);

void server_close(Server *server);

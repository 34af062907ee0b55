/* The routes, and which of them a path means: one for each operation, and a table of the others. */
#pragma once

#include "api/operations/operations.h"
#include "server/http/assets.h"

/* The operations' routes come before these, in the order of their table. */
typedef enum {
    ROUTE_PROBLEMS = OPERATION_COUNT,
    ROUTE_PROBLEM,
    ROUTE_HEALTHZ,
    ROUTE_READYZ,
    ROUTE_METRICS,
    ROUTE_OPENAPI,
    ROUTE_PAGE,
    ROUTE_OTHER,
    ROUTE_COUNT
} RouteId;

typedef struct {
    const char *name;           /* For the metrics and the log. */
    const Operation *operation; /* If it has one it takes POST, and else GET and HEAD. */
    /* A '*' stands for the id of a problem, or the extension of an asset. An operation's name
     * follows the pattern. */
    const char *pattern;
    unsigned permits;  /* With keys in use, the caller needs one of these. 0 if it is open. */
    bool is_probe;     /* Answered even beyond --max-connections. */
    bool is_unmetered; /* It takes no token of the rate limit. */
} Route;

Route route_at(size_t index);

typedef struct {
    size_t index;
    Route route;
    const Problem *problem;
    const Asset *asset;
    const char *location; /* If it is set, the reply is a redirect to there. */
} Target;

/* The target of a request whose path is not known, or not found. */
Target target_other(void);

/* Sets *fault if there is no such route or problem. */
Target target_find(const char *path, Fault *fault);

static inline const char *route_methods(const Route *route) {
    return route->operation ? "POST, OPTIONS" : "GET, HEAD, OPTIONS";
}

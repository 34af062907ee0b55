/* The table of routes, and which of them a path means. */
#pragma once

#include "api/api.h"
#include "server/assets.h"

/* Those of the operations have the operations' own numbers. */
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
    const char *name;    /* For metrics and the log. */
    const char *pattern; /* A '*' stands for the id of a problem, or an asset's extension. */
    unsigned permits;    /* With keys in use, the caller needs one of these. 0 if it is open. */
    bool is_probe;       /* Answered even beyond --max-connections. */
    bool is_unmetered;   /* It takes no token of the rate limit. */
} Route;

extern const Route ROUTES[ROUTE_COUNT];

typedef struct {
    RouteId route;
    const Problem *problem;
    const Asset *asset;
} Target;

/* Sets *fault if there is no such route or problem. */
Target route_find(const char *path, Fault *fault);

/* An operation takes POST, and every other route GET and HEAD. */
static inline bool route_is_operation(RouteId route) {
    return (unsigned)route < OPERATION_COUNT;
}

static inline const char *route_methods(RouteId route) {
    return route_is_operation(route) ? "POST, OPTIONS" : "GET, HEAD, OPTIONS";
}

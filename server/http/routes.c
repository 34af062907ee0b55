#include "server/http/routes.h"

#include "server/access/permits.h"

static const Route RESOURCES[ROUTE_COUNT] = {
    [ROUTE_PROBLEMS] = {.name = "problems", .pattern = "/v1/problems"},
    [ROUTE_PROBLEM] = {.name = "problem", .pattern = "/v1/problems/*"},
    [ROUTE_HEALTHZ] = {.name = "healthz",
                       .pattern = "/healthz",
                       .is_probe = true,
                       .is_unmetered = true},
    [ROUTE_READYZ] = {.name = "readyz",
                      .pattern = "/readyz",
                      .is_probe = true,
                      .is_unmetered = true},
    [ROUTE_METRICS] = {.name = "metrics",
                       .pattern = "/metrics",
                       .permits = PERMIT_METRICS,
                       .is_probe = true,
                       .is_unmetered = true},
    [ROUTE_OPENAPI] = {.name = "openapi", .pattern = "/openapi.*"},
    /* Every other asset is part of the page, which a browser fetches all at once. */
    [ROUTE_PAGE] = {.name = "page", .pattern = "/", .is_unmetered = true},
    [ROUTE_OTHER] = {.name = "other"},
};

Route route_at(size_t index) {
    if (index >= OPERATION_COUNT) {
        return RESOURCES[index];
    }
    const Operation *operation = &OPERATIONS[index];
    return (Route){.name = operation->name,
                   .operation = operation,
                   .pattern = operation->takes_problem ? "/v1/problems/*/" : "/v1/",
                   .permits = operation->takes_problem ? 1U << index : ALL_OPERATIONS};
}

/* Sets *id to what the '*' stands for, if it matches and has one. */
static bool matches(Route route, const char *path, const char **id) {
    const char *star = NULL;
    for (const char *at = route.pattern; *at; at++) {
        if (*at == '*' && *path && *path != '/') {
            star = path;
            path = strchrnul(path, '/');
        } else if (*at != *path++) {
            return false;
        }
    }
    const bool is_match = strcmp(path, route.operation ? route.name : "") == 0;
    *id = is_match ? star : NULL;
    return is_match;
}

static const Asset *find_asset(const char *path) {
    const char *name = strcmp(path, "/") == 0       ? "web/index.html"
                       : strcmp(path, "/docs") == 0 ? "web/docs.html"
                                                    : path + 1;
    for (const Asset *asset = ASSETS; path[0] == '/' && asset->name; asset++) {
        if (strcmp(asset->name, name) == 0) {
            return asset;
        }
    }
    return NULL;
}

static Target not_found(const char *path, Fault *fault) {
    fault_set(fault, FAULT_NOT_FOUND,
              phrase("there is nothing at \"%s\"; POST to /v1/problems/ID/OPERATION, where ID is "
                     "one of: %s; and OPERATION one of: %s; /openapi.yaml has every route",
                     excerpt(path, strlen(path)).text, problem_list().text, operation_list().text));
    return target_other();
}

Target target_other(void) {
    return (Target){.index = ROUTE_OTHER, .route = RESOURCES[ROUTE_OTHER]};
}

Target target_find(const char *path, Fault *fault) {
    size_t index = 0;
    const char *id = NULL;
    while (index < ROUTE_PAGE && !matches(route_at(index), path, &id)) {
        index++;
    }
    Target target = {.index = index, .route = route_at(index)};
    /* The reference's links are relative, so it works only at its own path. The redirect is
     * relative too, which keeps a proxy's prefix. */
    if (strcmp(path, "/docs/") == 0) {
        target.location = "../docs";
        return target;
    }
    if (index == ROUTE_OPENAPI || index == ROUTE_PAGE) {
        target.asset = find_asset(path);
        return target.asset ? target : not_found(path, fault);
    }
    target.problem = id ? problem_find(id, strcspn(id, "/"), fault) : NULL;
    return target;
}

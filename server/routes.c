#include "server/routes.h"

#include "server/settings.h"

const Route ROUTES[ROUTE_COUNT] = {
    [OPERATION_SOLVE] = {"solve", "/v1/problems/*/solve", .permits = 1 << OPERATION_SOLVE},
    [OPERATION_CHECK] = {"check", "/v1/problems/*/check", .permits = 1 << OPERATION_CHECK},
    [OPERATION_HINT] = {"hint", "/v1/problems/*/hint", .permits = 1 << OPERATION_HINT},
    [OPERATION_GENERATE] = {"generate", "/v1/problems/*/generate",
                            .permits = 1 << OPERATION_GENERATE},
    [OPERATION_BATCH] = {"batch", "/v1/batch", .permits = ALL_OPERATIONS},
    [ROUTE_PROBLEMS] = {"problems", "/v1/problems", .permits = 0},
    [ROUTE_PROBLEM] = {"problem", "/v1/problems/*", .permits = 0},
    [ROUTE_HEALTHZ] = {"healthz", "/healthz", .is_probe = true, .is_unmetered = true},
    [ROUTE_READYZ] = {"readyz", "/readyz", .is_probe = true, .is_unmetered = true},
    [ROUTE_METRICS] = {"metrics", "/metrics", .permits = PERMIT_METRICS, .is_probe = true,
                       .is_unmetered = true},
    [ROUTE_OPENAPI] = {"openapi", "/openapi.*", .permits = 0},
    /* Every other asset is part of the page, which a browser fetches all at once. */
    [ROUTE_PAGE] = {"page", "/", .is_unmetered = true},
    [ROUTE_OTHER] = {.name = "other"},
};

/* *id is left alone if the pattern has no '*'. */
static bool matches(const char *pattern, const char *path, const char **id) {
    size_t head = strcspn(pattern, "*");
    if (!pattern[head]) {
        return strcmp(pattern, path) == 0;
    }
    if (strncmp(pattern, path, head) != 0) {
        return false;
    }
    const char *tail = strchrnul(path + head, '/');
    if (tail == path + head || strcmp(pattern + head + 1, tail) != 0) {
        return false;
    }
    *id = path + head;
    return true;
}

static const Asset *find_asset(const char *path) {
    const char *name = strcmp(path, "/") == 0 ? "web/index.html" : path + 1;
    for (const Asset *asset = ASSETS; path[0] == '/' && asset->name; asset++) {
        if (strcmp(asset->name, name) == 0) {
            return asset;
        }
    }
    return NULL;
}

static void explain_not_found(const char *path, Fault *fault) {
    Phrase ids = {""};
    for (size_t i = 0; api_problem(i); i++) {
        phrase_list(&ids, api_problem_id(api_problem(i)));
    }
    fault_set(fault, FAULT_NOT_FOUND,
              phrase("there is nothing at \"%s\"; POST to /v1/problems/ID/solve, check, hint or "
                     "generate, where ID is one of: %s; /openapi.yaml has every route",
                     excerpt(path, strlen(path)).text, ids.text));
}

Target route_find(const char *path, Fault *fault) {
    Target target = {0};
    const char *id = NULL;
    while (target.route < ROUTE_PAGE && !matches(ROUTES[target.route].pattern, path, &id)) {
        target.route++;
    }
    if (target.route == ROUTE_OPENAPI || target.route == ROUTE_PAGE) {
        target.asset = find_asset(path);
        if (!target.asset) {
            target.route = ROUTE_OTHER;
            explain_not_found(path, fault);
        }
    } else if (id) {
        target.problem = api_find_problem(id, strcspn(id, "/"), fault);
    }
    return target;
}

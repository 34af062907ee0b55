#include "server/resources.h"

#include <stdlib.h>

const char TYPE_JSON[] = "application/json";
const char TYPE_TEXT[] = "text/plain; charset=utf-8";

static Content lasting(const char *type, const void *bytes, size_t size) {
    return (Content){
        .type = type, .bytes = bytes, .size = size, .ownership = MHD_RESPMEM_PERSISTENT};
}

static Content lack_memory(const Server *server, Fault *fault) {
    api_explain_halt(HALT_MEMORY_BUSY, &server->limits, fault);
    return (Content){0};
}

static Content get_catalogue(Server *server, const Target *target, Fault *fault) {
    enum { ROOM = 32 << 10 }; /* Several times the longest entry. */
    Buffer out = {.data = malloc(ROOM), .capacity = ROOM};
    if (!out.data) {
        return lack_memory(server, fault);
    }
    api_describe(target->problem, &server->limits, &out);
    return (Content){
        .type = TYPE_JSON, .bytes = out.data, .size = out.size, .ownership = MHD_RESPMEM_MUST_FREE};
}

static Content get_health(Server *server, const Target *target, Fault *fault) {
    static const char WELL[] = "{\"status\":\"ok\"}\n";
    if (target->route == ROUTE_READYZ && server->state != STATE_SERVING) {
        fault_set(fault, FAULT_STOPPING, phrase("this server is shutting down; use another"));
    }
    return lasting(TYPE_JSON, WELL, strlen(WELL));
}

static Content get_metrics(Server *server, const Target *target, Fault *fault) {
    (void)target;
    const Gauges gauges = {
        .lanes = {pool_load(server->pool, LANE_QUICK), pool_load(server->pool, LANE_HEAVY)},
        .queue_limit = server->settings.queue,
        .memory_bytes = server->budget.used_bytes,
        .memory_limit_bytes = server->settings.max_memory_bytes,
        .connections = server->connections.count,
        .connection_limit = server->settings.max_connections,
        .dropped_log_lines = log_dropped_lines(server->log),
        .is_ready = server->state == STATE_SERVING,
    };
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out) {
        return lack_memory(server, fault);
    }
    metrics_write(&server->metrics, &gauges, out);
    const bool failed = ferror(out);
    if (fclose(out) != 0 || failed) {
        free(text);
        return lack_memory(server, fault);
    }
    return (Content){.type = "text/plain; version=0.0.4; charset=utf-8",
                     .bytes = text,
                     .size = size,
                     .ownership = MHD_RESPMEM_MUST_FREE};
}

static Content get_asset(Server *server, const Target *target, Fault *fault) {
    (void)server;
    (void)fault;
    return lasting(target->asset->content_type, target->asset->bytes, target->asset->size);
}

Content resource_get(Server *server, const Target *target, Fault *fault) {
    static Content (*const GETTERS[ROUTE_COUNT])(Server *, const Target *, Fault *) = {
        [ROUTE_PROBLEMS] = get_catalogue, [ROUTE_PROBLEM] = get_catalogue,
        [ROUTE_HEALTHZ] = get_health,     [ROUTE_READYZ] = get_health,
        [ROUTE_METRICS] = get_metrics,    [ROUTE_OPENAPI] = get_asset,
        [ROUTE_PAGE] = get_asset,
    };
    return GETTERS[target->route](server, target, fault);
}

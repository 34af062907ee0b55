#include "server/resources.h"

#include "solvers/grid.h"

const char TYPE_JSON[] = "application/json";
const char TYPE_TEXT[] = "text/plain; charset=utf-8";

static Content lasting(const char *type, const void *bytes, size_t size) {
    return (Content){
        .type = type, .bytes = bytes, .size = size, .ownership = MHD_RESPMEM_PERSISTENT};
}

typedef void Writer(Server *server, const Target *target, Buffer *out);

/* A client that does not read keeps the text alive, so it must be paid for: from the reserve, and
 * from --max-memory if such clients have used that up. */
static Content compose(Server *server, Request *request, const char *type, Writer *write) {
    Budget *const sources[] = {&server->reserve, &server->budget};
    Buffer *out = &request->job.reply.body;
    out->context = &request->context;
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        request->account = budget_account(sources[i]);
        request->context.halt = HALT_NONE;
        write(server, &request->target, out);
        if (!request->context.halt) {
            return lasting(type, out->data, out->size);
        }
        buffer_free(out);
    }
    api_explain_halt(HALT_MEMORY_BUSY, &server->limits, request_fault(request));
    return (Content){0};
}

static void write_catalogue(Server *server, const Target *target, Buffer *out) {
    api_describe(target->problem, &server->limits, out);
}

static Content get_catalogue(Server *server, Request *request) {
    return compose(server, request, TYPE_JSON, write_catalogue);
}

static Content get_health(Server *server, Request *request) {
    static const char WELL[] = "{\"status\":\"ok\"}\n";
    if (request->target.route == ROUTE_READYZ && server->state != STATE_SERVING) {
        fault_set(request_fault(request), FAULT_STOPPING,
                  phrase("this server is shutting down; use another"));
    }
    return lasting(TYPE_JSON, WELL, strlen(WELL));
}

static void write_metrics(Server *server, const Target *target, Buffer *out) {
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
    metrics_write(&server->metrics, &gauges, out);
}

static Content get_metrics(Server *server, Request *request) {
    return compose(server, request, "text/plain; version=0.0.4; charset=utf-8", write_metrics);
}

static Content get_asset(Server *server, Request *request) {
    (void)server;
    const Asset *asset = request->target.asset;
    return lasting(asset->content_type, asset->bytes, asset->size);
}

Content resource_get(Server *server, Request *request) {
    static Content (*const GETTERS[ROUTE_COUNT])(Server *, Request *) = {
        [ROUTE_PROBLEMS] = get_catalogue, [ROUTE_PROBLEM] = get_catalogue,
        [ROUTE_HEALTHZ] = get_health,     [ROUTE_READYZ] = get_health,
        [ROUTE_METRICS] = get_metrics,    [ROUTE_OPENAPI] = get_asset,
        [ROUTE_PAGE] = get_asset,
    };
    return GETTERS[request->target.route](server, request);
}

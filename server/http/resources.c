#include "server/http/resources.h"

#include <assert.h>

#include "api/operations/catalogue.h"
#include "solvers/base/common.h"

typedef void Writer(Service *service, const Target *target, Buffer *out);

/* The text stays in memory until the client has read it, so it is charged to a budget. That is the
 * reserve, or --max-memory if clients that do not read have used the reserve up. */
static Outcome compose(Service *service, Request *request, const char *type, Writer *write) {
    Budget *const sources[] = {&service->reserve, &service->budget};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        request_charge_to(request, sources[i]);
        Buffer text = {.context = &request->context};
        write(service, &request->target, &text);
        if (!request->context.halt) {
            return (Outcome){.type = type, .bytes = text.data, .size = text.size, .storage = text};
        }
        buffer_free(&text);
    }
    Outcome outcome = {0};
    explain_halt(HALT_MEMORY_BUSY, &service->limits, &outcome.fault);
    return outcome;
}

static void write_catalogue(Service *service, const Target *target, Buffer *out) {
    catalogue_write(target->problem, &service->limits, out);
}

static Outcome get_health(Service *service, Request *request) {
    static const char HEALTHY[] = "{\"status\":\"ok\"}\n";
    if (request->target.index == ROUTE_READYZ && service->readiness != SERVICE_READY) {
        return (Outcome){.fault = {.code = FAULT_STOPPING,
                                   .detail = phrase("this server is shutting down; use another")}};
    }
    return (Outcome){.type = TYPE_JSON, .bytes = HEALTHY, .size = strlen(HEALTHY)};
}

static void write_metrics(Service *service, const Target *target, Buffer *out) {
    (void)target;
    const Gauges gauges = {
        .pool = pool_load(service->pool),
        .workers = service->settings.workers,
        .held_uploads = service->connections.counts[STATE_HELD],
        .queue_limit = service->settings.queue,
        .memory_bytes = service->budget.used_bytes,
        .spare_bytes = service->budget.spare_bytes,
        .memory_limit_bytes = service->settings.max_memory_bytes,
        .connections = service->connections.count,
        .connection_limit = service->settings.max_connections,
        .dropped_log_lines = log_dropped_lines(service->log),
        .is_ready = service->readiness == SERVICE_READY,
        .libmicrohttpd_version = MHD_get_version(),
    };
    metrics_write(&service->metrics, &gauges, out);
}

static Outcome get_asset(const Asset *asset) {
    assert(asset);
    return (Outcome){.type = asset->content_type, .bytes = asset->bytes, .size = asset->size};
}

Outcome resource_get(Service *service, Request *request) {
    switch (request->target.index) {
    case ROUTE_PROBLEMS:
    case ROUTE_PROBLEM:
        return compose(service, request, TYPE_JSON, write_catalogue);
    case ROUTE_HEALTHZ:
    case ROUTE_READYZ:
        return get_health(service, request);
    case ROUTE_METRICS:
        return compose(service, request, "text/plain; version=0.0.4; charset=utf-8", write_metrics);
    default:
        return request->target.location ? (Outcome){0} : get_asset(request->target.asset);
    }
}

#include "server/telemetry/metrics.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

#include "api/operations/operations.h"

static const uint64_t BOUNDS_US[BUCKET_COUNT] = {
    100,   250,    500,    1000,   2500,    5000,    10000,    25000,
    50000, 100000, 250000, 500000, 1000000, 2500000, 10000000, 30000000};

bool metrics_init(Metrics *metrics, const char *const *routes, size_t route_count) {
    assert(route_count <= MAX_ROUTES);
    *metrics = (Metrics){.route_count = route_count,
                         .requests = calloc(problem_count() + 1, sizeof *metrics->requests)};
    memcpy(metrics->routes, routes, route_count * sizeof *routes);
    return metrics->requests != NULL;
}

void metrics_free(Metrics *metrics) {
    free(metrics->requests);
}

static void observe(Histogram *histogram, uint64_t ns) {
    size_t bucket = 0;
    while (bucket < BUCKET_COUNT && ns > BOUNDS_US[bucket] * 1000) {
        bucket++;
    }
    histogram->counts[bucket]++;
    histogram->sum_ns += ns;
}

void metrics_count(Metrics *metrics, const RequestRecord *request) {
    assert(request->status < STATUS_LIMIT && request->route < metrics->route_count);
    const size_t problem = request->problem ? problem_index(request->problem) + 1 : 0;
    metrics->requests[problem][request->route][request->status]++;
    metrics->refusals[request->fault]++;
    metrics->internal_errors += request->internal_errors;
    observe(&metrics->durations[request->route], request->duration_ns);
    if (request->queue_ns) {
        observe(&metrics->queue_waits, request->queue_ns);
    }
}

static void declare(Buffer *out, const char *name, const char *type, const char *help) {
    buffer_printf(out, "# HELP gridsolve_%s %s\n# TYPE gridsolve_%s %s\n", name, help, name, type);
}

static void write_single(Buffer *out, const char *name, const char *type, uint64_t value,
                         const char *help) {
    declare(out, name, type, help);
    buffer_printf(out, "gridsolve_%s %" PRIu64 "\n", name, value);
}

/* `label` is one pair, or empty. */
static void write_histogram(Buffer *out, const char *name, const char *label,
                            const Histogram *histogram) {
    uint64_t count = 0;
    for (size_t i = 0; i <= BUCKET_COUNT; i++) {
        Phrase bound = i < BUCKET_COUNT ? phrase("%g", (double)BOUNDS_US[i] / 1e6) : phrase("+Inf");
        count += histogram->counts[i];
        buffer_printf(out, "gridsolve_%s_bucket{%s%sle=\"%s\"} %" PRIu64 "\n", name, label,
                      *label ? "," : "", bound.text, count);
    }
    Phrase labels = *label ? phrase("{%s}", label) : (Phrase){""};
    buffer_printf(out, "gridsolve_%s_sum%s %.6f\ngridsolve_%s_count%s %" PRIu64 "\n", name,
                  labels.text, (double)histogram->sum_ns / 1e9, name, labels.text, count);
}

static void write_requests(const Metrics *metrics, Buffer *out) {
    declare(out, "requests_total", "counter", "Requests that have ended.");
    for (size_t problem = 0; problem <= problem_count(); problem++) {
        const char *id = problem ? problem_at(problem - 1)->id : "none";
        for (size_t route = 0; route < metrics->route_count; route++) {
            for (unsigned status = 0; status < STATUS_LIMIT; status++) {
                uint64_t count = metrics->requests[problem][route][status];
                if (count) {
                    buffer_printf(
                        out,
                        "gridsolve_requests_total{route=\"%s\",problem=\"%s\",status=\"%u\"} "
                        "%" PRIu64 "\n",
                        metrics->routes[route], id, status, count);
                }
            }
        }
    }
    declare(out, "refusals_total", "counter", "Requests that got no result.");
    for (FaultCode fault = FAULT_NONE + 1; fault < FAULT_CODE_COUNT; fault++) {
        buffer_printf(out, "gridsolve_refusals_total{cause=\"%s\"} %" PRIu64 "\n",
                      fault_cause(fault), metrics->refusals[fault]);
    }
}

static void write_latencies(const Metrics *metrics, Buffer *out) {
    declare(out, "request_duration_seconds", "histogram", "From request line to reply sent.");
    for (size_t route = 0; route < metrics->route_count; route++) {
        if (route < OPERATION_COUNT || metrics->durations[route].sum_ns) {
            write_histogram(out, "request_duration_seconds",
                            phrase("route=\"%s\"", metrics->routes[route]).text,
                            &metrics->durations[route]);
        }
    }
    declare(out, "queue_wait_seconds", "histogram", "How long jobs waited for a worker.");
    write_histogram(out, "queue_wait_seconds", "", &metrics->queue_waits);
}

static void write_by_lane(Buffer *out, const char *name, size_t quick, size_t heavy,
                          const char *help) {
    declare(out, name, "gauge", help);
    buffer_printf(out, "gridsolve_%s{lane=\"quick\"} %zu\ngridsolve_%s{lane=\"heavy\"} %zu\n", name,
                  quick, name, heavy);
}

void metrics_write(const Metrics *metrics, const Gauges *gauges, Buffer *out) {
    declare(out, "build_info", "gauge", "The versions in use.");
    buffer_printf(out, "gridsolve_build_info{version=\"%s\",libmicrohttpd=\"%s\"} 1\n",
                  GRIDSOLVE_VERSION, gauges->libmicrohttpd_version);
    write_requests(metrics, out);
    write_latencies(metrics, out);

    const LaneLoad *quick = &gauges->pool.quick;
    const LaneLoad *heavy = &gauges->pool.heavy;
    write_by_lane(out, "workers", gauges->workers, gauges->workers,
                  "--workers, which the lanes share.");
    write_by_lane(out, "workers_busy", quick->running, heavy->running, "Jobs that run.");
    write_by_lane(out, "queue_depth", quick->tasks - quick->running, heavy->tasks - heavy->running,
                  "Jobs that wait to start or to go on.");
    write_single(out, "job_restarts_total", "counter", gauges->pool.restarts,
                 "Jobs that gave up their work, to start again later.");
    write_single(out, "uploads_held", "gauge", gauges->held_uploads, "Uploads that wait for room.");
    write_single(out, "queue_limit", "gauge", gauges->queue_limit,
                 "--queue, or 256 if it is not set.");
    write_single(out, "memory_used_bytes", "gauge", gauges->memory_bytes,
                 "Held by requests in flight.");
    write_single(out, "memory_spare_bytes", "gauge", gauges->spare_bytes,
                 "Freed, and kept for reuse.");
    write_single(out, "memory_limit_bytes", "gauge", gauges->memory_limit_bytes, "--max-memory.");
    write_single(out, "connections", "gauge", gauges->connections, "Open connections.");
    write_single(out, "connections_limit", "gauge", gauges->connection_limit, "--max-connections.");
    write_single(out, "ready", "gauge", gauges->is_ready, "1, or 0 after a signal to stop.");
    write_single(out, "internal_errors_total", "counter", metrics->internal_errors,
                 "Results that a verifier refused, in batches too.");
    write_single(out, "log_dropped_lines_total", "counter", gauges->dropped_log_lines,
                 "Lines lost because the log was not read, or could not be written.");
}

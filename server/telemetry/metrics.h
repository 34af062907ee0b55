/* Counters for Prometheus. Every label comes from one of our tables. Only the loop's thread uses
 * them. */
#pragma once

#include "server/telemetry/record.h"
#include "server/work/pool.h"

enum { MAX_ROUTES = 24, STATUS_LIMIT = 600, BUCKET_COUNT = 16 };

typedef struct {
    uint64_t counts[BUCKET_COUNT + 1], sum_ns;
} Histogram;

typedef struct {
    const char *routes[MAX_ROUTES]; /* Their labels. The operations come first. */
    size_t route_count;
    /* By problem, after a first for requests that have none. */
    uint64_t (*requests)[MAX_ROUTES][STATUS_LIMIT];
    Histogram durations[MAX_ROUTES];
    Histogram queue_waits;
    uint64_t refusals[FAULT_CODE_COUNT];
    uint64_t internal_errors;
} Metrics;

/* The state of the server at the time of a scrape. */
typedef struct {
    PoolLoad pool;
    uint64_t workers, queue_limit;
    uint64_t held_uploads;
    uint64_t memory_bytes, spare_bytes, memory_limit_bytes;
    uint64_t connections, connection_limit;
    uint64_t dropped_log_lines;
    bool is_ready;
    const char *libmicrohttpd_version;
} Gauges;

bool metrics_init(Metrics *metrics, const char *const *routes, size_t route_count);
void metrics_free(Metrics *metrics);

void metrics_count(Metrics *metrics, const RequestRecord *request);
void metrics_write(const Metrics *metrics, const Gauges *gauges, Buffer *out);

/* Counters for Prometheus. Every label comes from one of our tables. Only the loop's thread uses
 * them. */
#pragma once

#include "server/request.h"

enum { STATUS_COUNT = 15, BUCKET_COUNT = 16 };

typedef struct {
    uint64_t counts[BUCKET_COUNT + 1], sum_ns;
} Histogram;

typedef struct {
    /* By problem, after a first for requests that have none. */
    uint64_t (*requests)[ROUTE_COUNT][STATUS_COUNT];
    Histogram durations[ROUTE_COUNT];
    Histogram queue_waits;
    uint64_t refusals[CAUSE_COUNT];
    uint64_t internal_errors;
} Metrics;

/* The state of the server at the time of a scrape. */
typedef struct {
    LaneLoad lanes[LANE_COUNT];
    uint64_t queue_limit;
    uint64_t memory_bytes, memory_limit_bytes;
    uint64_t connections, connection_limit;
    uint64_t dropped_log_lines;
    bool is_ready;
} Gauges;

bool metrics_init(Metrics *metrics);
void metrics_free(Metrics *metrics);

void metrics_count(Metrics *metrics, const Request *request, uint64_t duration_ns);
void metrics_write(const Metrics *metrics, const Gauges *gauges, Buffer *out);

const char *cause_name(Cause cause);

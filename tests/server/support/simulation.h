/* Drives the scheduler and the memory policy as the server does, on a fake clock that moves a
 * millisecond at a time. */
#pragma once

#include "server/work/scheduler.h"

enum { KIB = 1 << 10, MIB = 1 << 20 };

/* The default settings, on two cores. */
SchedulerLimits usual_limits(void);

/* A stream of like jobs. What is left zero does not apply. */
typedef struct {
    uint32_t client, client_count; /* Its jobs go round so many clients, from this one. */
    uint64_t kind; /* For loads that look alike to the server. Otherwise each has its own. */
    unsigned cost_ms;
    unsigned slowdown; /* A job takes this many times its CPU time, as on a crowded machine. */
    size_t body_bytes;
    size_t scratch_bytes; /* Taken evenly while it runs. */

    size_t upload_kib_per_ms;
    size_t upload_stops_at; /* From this many bytes on it sends nothing, or only drips. */
    bool drips, is_large, is_batch;

    unsigned pause_ms; /* The server stands still for so long, at start_ms. */
    unsigned start_ms, stop_ms;
    unsigned interval_ms; /* Between jobs, in an open loop. */
    unsigned in_flight;   /* Or so many at a time, in a closed one. */
    unsigned total;
    unsigned patience_ms;

    /* What became of them. */
    unsigned sent, done, abandoned, late, evicted, restarts;
    unsigned shed[FAULT_CODE_COUNT];
    unsigned slow_sheds; /* Those that were not refused on arrival. */
    unsigned ran_ms, worst_ms;
    uint32_t retry_seconds; /* A bit for each value of Retry-After. */
} Load;

/* Runs the loads for so long, and then until every job has ended. It fails the test if more tasks
 * run or start, or more memory is held, than the limits allow. */
void simulate(SchedulerLimits limits, Load *loads, size_t count, unsigned duration_ms);

unsigned load_shed(const Load *load);

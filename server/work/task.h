/* A job as the scheduler sees it. */
#pragma once

#include <stdint.h>
#include <sys/queue.h>

#include "api/base/fault.h"

/* Clients are told apart by a number below this. */
enum { CLIENT_COUNT = 4096 };

/* Each client has a queue for each lane. */
typedef enum {
    LANE_QUICK, /* Contest-size work, and all that is not yet known to be larger. */
    LANE_HEAVY,
    LANE_BATCH, /* Batches that have outgrown the quick lane. */
    LANE_COUNT
} Lane;

/* A task in any of the last three states has started, and holds a thread and its memory. */
typedef enum {
    TASK_ABSENT,
    TASK_WAITING,
    TASK_RUNNING,
    TASK_PAUSED,
    TASK_BLOCKED, /* Until there is memory. */
} TaskState;

typedef struct {
    size_t cells; /* Of its largest instance, as far as it knows. */
    size_t bytes, peak_bytes;
} Usage;

typedef struct Task {
    /* Its owner sets these, and leaves the rest zero. */
    uint64_t kind; /* Tasks of one kind are expected to cost the same. */
    size_t body_bytes;
    uint64_t arrived_ns;
    Usage usage; /* The owner keeps it up to date. */
    uint32_t client;
    bool is_batch;

    bool is_demoted; /* From the quick lane, for want of memory. */
    Lane lane;
    TaskState state;
    uint64_t charged_ns; /* While it runs: up to when its time has been counted. */
    uint64_t ran_ns;
    uint64_t blocked_since_ns; /* Since when it has lacked memory, or 0. */
    size_t wanted_bytes;       /* What it would have held, had it last got what it asked for. */
    uint64_t preempted_ns;     /* When it last gave its memory up for an older task, or 0. */

    FaultCode refusal; /* Why it was shed. */
    unsigned retry_after_s;

    TAILQ_ENTRY(Task) link;         /* In its queue, or among the shed. */
    TAILQ_ENTRY(Task) started_link; /* Among all that have started. */
} Task;

typedef TAILQ_HEAD(TaskList, Task) TaskList;

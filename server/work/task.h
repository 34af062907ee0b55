/* A job as the scheduler sees it. */
#pragma once

#include <stdint.h>
#include <sys/queue.h>

#include "api/base/fault.h"

/* Clients are told apart by a number below this. */
enum { CLIENT_COUNT = 4096 };

/* Each client has a queue for each lane. A task moves on when it has used its lane's time, so that
 * it does not keep much shorter ones waiting. All lanes but the first are called heavy. */
typedef enum {
    LANE_QUICK, /* Contest-size work, and all that is not yet known to be larger. */
    LANE_SHORT, /* Up to 250 ms. */
    LANE_LONG,  /* Up to 2.5 s. */
    LANE_LONGEST,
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
    uint64_t cpu_ns; /* Since it last started. */
} Usage;

typedef struct Task {
    /* Its owner sets these, and leaves the rest zero. */
    uint64_t kind; /* Tasks of one kind are expected to cost the same. */
    size_t body_bytes;
    uint64_t arrived_ns;
    Usage usage; /* The owner keeps it up to date. */
    uint32_t client;
    bool is_batch;

    Lane lane;
    TaskState state;
    uint64_t turn_began_ns;    /* When it last went from waiting or paused to running. */
    uint64_t charged_ns;       /* How much of its CPU time its client has been charged for. */
    uint64_t blocked_since_ns; /* Since when it has lacked memory, or 0. */
    size_t wanted_bytes;       /* What it would have held, had it last got what it asked for. */

    FaultCode refusal; /* Why it was shed. */
    unsigned retry_after_s;

    TAILQ_ENTRY(Task) link;         /* In its queue, or among the shed. */
    TAILQ_ENTRY(Task) started_link; /* Among all that have started. */
} Task;

typedef TAILQ_HEAD(TaskList, Task) TaskList;

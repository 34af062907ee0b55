/* The scheduler's bookkeeping, for its own files. */
#pragma once

#include "api/base/system.h"
#include "server/work/scheduler.h"

/* What the quick lane holds. Any operation on 300 × 300 cells is within these. */
enum {
    QUICK_CELLS = 100000,
    QUICK_BODY_BYTES = 2 << 20,
    QUICK_BYTES = 24 << 20,
    QUICK_MS = 250,
    QUICK_BATCH_MS = 25,
};

static inline uint64_t quick_limit_ns(const Task *task) {
    return (task->is_batch ? QUICK_BATCH_MS : QUICK_MS) * NS_PER_MS;
}

static inline Queue *queue_of(Scheduler *scheduler, const Task *task) {
    return &scheduler->clients[task->client].lanes[task->lane];
}

/* Of the heavy and batch lanes together, which share their limits. */
LaneLoad queues_heavy_load(const Scheduler *scheduler);

/* The one way to change a state. It keeps the lists and counts, and charges a task that has run. A
 * task's lane may change only while it is TASK_ABSENT. */
void task_enter(Scheduler *scheduler, Task *task, TaskState state, uint64_t now);

/* The most tasks outside the quick lane that may have started. */
size_t queues_max_heavy_started(const SchedulerLimits *limits);

static inline int64_t later(int64_t a_ns, int64_t b_ns) {
    return a_ns > b_ns ? a_ns : b_ns;
}

static inline int64_t share_used_ns(Share share, int64_t clock_ns) {
    const int64_t most_behind_ns = 50 * NS_PER_MS;
    return later(share.used_ns, clock_ns - (share.has_run ? most_behind_ns : 0));
}

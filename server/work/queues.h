/* The scheduler's lists and counts. Only its own files include this. */
#pragma once

#include "api/base/system.h"
#include "server/work/scheduler.h"
#include "solvers/base/common.h"

/* The CPU time that a task may use before it is due to leave this lane. */
uint64_t lane_time_ns(Lane lane, const Task *task);

static inline Queue *queue_of(Scheduler *scheduler, const Task *task) {
    return &scheduler->clients[task->client].lanes[task->lane];
}

/* The heavy lanes are counted together, and share their limits. */
static inline LaneLoad *load_of(Scheduler *scheduler, Lane lane) {
    return lane == LANE_QUICK ? &scheduler->quick : &scheduler->heavy;
}

/* The one way to change a state. It keeps the lists and counts, and charges a task that has run. A
 * task's lane may change only while it is TASK_ABSENT. */
void task_enter(Scheduler *scheduler, Task *task, TaskState state, uint64_t now);

/* The most tasks that may have started: of one queue, and of all heavy lanes together. */
size_t queues_max_started(const SchedulerLimits *limits);
size_t queues_max_heavy_started(const SchedulerLimits *limits);

/* Time that was not wanted cannot be saved up. So a share starts level with the clock whenever it
 * becomes busy, and never falls far behind it. That limit exceeds the quick lane's head start, or a
 * stream of new clients could starve an old one. */
static inline int64_t share_used_ns(Share share, int64_t clock_ns) {
    const int64_t most_behind_ns = 300 * NS_PER_MS;
    return max_i64(share.used_ns, clock_ns - (share.has_run ? most_behind_ns : 0));
}

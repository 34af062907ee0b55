/* A task's life: its lane, its pauses, its want of memory and its end. */
#include "server/work/scheduler.h"

#include "server/work/queues.h"
#include "server/work/shedding.h"

enum {
    IMPATIENT_MS = 10000, /* How long after the last hang-up the newest go first. */
    STARVED_MS = 20,      /* Memory that a reply holds is usually back by then. */
    STUCK_MS = 100,
};

void scheduler_init(Scheduler *scheduler, SchedulerLimits limits, uint64_t seed) {
    scheduler->limits = limits;
    scheduler->jitter = (Prng){seed};
    TAILQ_INIT(&scheduler->active);
    TAILQ_INIT(&scheduler->started);
    TAILQ_INIT(&scheduler->shed);
}

static bool is_large(const Task *task) {
    return task->body_bytes > QUICK_BODY_BYTES || task->usage.cells > QUICK_CELLS ||
           task->usage.peak_bytes > QUICK_BYTES || task->ran_ns > quick_limit_ns(task) ||
           task->is_demoted;
}

static Lane large_lane(const Task *task) {
    return task->is_batch ? LANE_BATCH : LANE_HEAVY;
}

/* A body does not tell how large its job is, so most get a trial in the quick lane. But when
 * jobs of its kind have been large and would have to start again, the trial would only decode it
 * twice. */
static Lane first_lane(const Scheduler *scheduler, const Task *task) {
    const bool skips_trial = task->body_bytes > SHORT_BODY_BYTES &&
                             queues_heavy_load(scheduler).tasks >= scheduler->limits.workers &&
                             estimate_of(&scheduler->estimates, task->kind).is_large;
    return is_large(task) || skips_trial ? large_lane(task) : LANE_QUICK;
}

bool scheduler_would_admit(Scheduler *scheduler, Task *task, uint64_t now) {
    task->lane = first_lane(scheduler, task);
    return shedding_admits(scheduler, task, false, now);
}

bool scheduler_add(Scheduler *scheduler, Task *task, uint64_t now) {
    task->lane = first_lane(scheduler, task);
    const bool is_admitted = shedding_admits(scheduler, task, true, now);
    if (is_admitted) {
        task_enter(scheduler, task, TASK_WAITING, now);
    }
    return is_admitted;
}

/* A queue may hold two more than it would start, so that a client with a job or two waiting loses
 * no work. */
static bool may_stay_started(Scheduler *scheduler, const Task *task) {
    const SchedulerLimits *limits = &scheduler->limits;
    const Task moved = {.client = task->client, .lane = large_lane(task)};
    const Queue *queue = queue_of(scheduler, &moved);
    return queue->count == queue->started_count && queue->started_count < limits->workers + 2 &&
           queues_heavy_load(scheduler).started < queues_max_heavy_started(limits) &&
           !lane_is_full(scheduler, &moved);
}

/* Pauses or blocks a running task, in the lane that it now belongs to. */
static bool suspend(Scheduler *scheduler, Task *task, TaskState state, uint64_t now) {
    task_enter(scheduler, task, state, now);
    if (task->lane != LANE_QUICK || !is_large(task)) {
        return true;
    }
    if (!may_stay_started(scheduler, task)) {
        task->blocked_since_ns = 0;
        task_enter(scheduler, task, TASK_RUNNING, now);
        return false;
    }
    task_enter(scheduler, task, TASK_ABSENT, now);
    task->lane = large_lane(task);
    task_enter(scheduler, task, state, now);
    return true;
}

bool scheduler_pause(Scheduler *scheduler, Task *task, uint64_t now) {
    task->blocked_since_ns = 0;
    return suspend(scheduler, task, TASK_PAUSED, now);
}

/* Unless it wants next to nothing it leaves the quick lane, where it would hold smaller ones up. */
bool scheduler_block(Scheduler *scheduler, Task *task, size_t more_bytes, uint64_t now) {
    task->wanted_bytes = task->usage.bytes + more_bytes;
    task->blocked_since_ns = task->blocked_since_ns ? task->blocked_since_ns : now;
    task->is_demoted |= task->wanted_bytes > scheduler->limits.memory_bytes / 1024;
    return suspend(scheduler, task, TASK_BLOCKED, now);
}

/* They all try again, since the budget knows best what fits. */
static void unblock_all(Scheduler *scheduler, uint64_t now) {
    Task *task = NULL;
    TAILQ_FOREACH (task, &scheduler->started, started_link) {
        if (task->state == TASK_BLOCKED) {
            task_enter(scheduler, task, TASK_PAUSED, now);
        }
    }
}

void scheduler_restart(Scheduler *scheduler, Task *task, uint64_t now) {
    task_enter(scheduler, task, TASK_ABSENT, now);
    const bool changes_lane = task->lane == LANE_QUICK && is_large(task);
    task->lane = changes_lane ? large_lane(task) : task->lane;
    task->preempted_ns = task->blocked_since_ns ? now : 0;
    task->ran_ns = 0;
    task->blocked_since_ns = 0;
    if (!changes_lane || shedding_admits(scheduler, task, true, now)) {
        task_enter(scheduler, task, TASK_WAITING, now);
    } else {
        TAILQ_INSERT_TAIL(&scheduler->shed, task, link);
    }
    unblock_all(scheduler, now);
}

/* Only a task that was started in vain after a long wait shows how long clients will wait. Those
 * that leave the queue show that they still do. */
static void note_hang_up(Patience *patience, const Task *task, bool had_started, uint64_t now) {
    const uint64_t age_ns = now - task->arrived_ns;
    const bool was_wasted = had_started && age_ns > 2 * task->ran_ns;
    if (was_wasted) {
        patience->wait_ns = age_ns;
    }
    if (was_wasted || (!had_started && now < patience->until_ns)) {
        patience->until_ns = now + IMPATIENT_MS * NS_PER_MS;
    }
}

void scheduler_remove(Scheduler *scheduler, Task *task, Ending ending, uint64_t now) {
    const bool had_started = task->state != TASK_WAITING;
    task_enter(scheduler, task, TASK_ABSENT, now);
    /* One that was cut short tells only that its kind can take longer than was thought. */
    if (ending == ENDED_WELL ||
        (ending == ENDED_LATE &&
         task->ran_ns > estimate_of(&scheduler->estimates, task->kind).cost_ns)) {
        estimate_learn(&scheduler->estimates, (Estimate){.kind = task->kind,
                                                         .cost_ns = task->ran_ns,
                                                         .peak_bytes = task->usage.peak_bytes,
                                                         .is_large = is_large(task)});
    }
    if (ending == ENDED_ABANDONED) {
        note_hang_up(&scheduler->clients[task->client].patience, task, had_started, now);
        note_hang_up(&scheduler->patience, task, had_started, now);
    }
    if (had_started && task->lane != LANE_QUICK) {
        scheduler->freed_ns = now;
        unblock_all(scheduler, now);
    }
}

Shortage scheduler_tick(Scheduler *scheduler, size_t held_bytes, uint64_t now) {
    shed_late_tasks(scheduler, now);
    Shortage shortage = {0};
    bool all_are_blocked = true;
    Task *task = NULL;
    TAILQ_FOREACH (task, &scheduler->started, started_link) {
        if (task->state != TASK_BLOCKED) {
            all_are_blocked &= task->lane == LANE_QUICK;
        } else if (shortage.starved && task->lane != LANE_QUICK) {
            shortage.to_restart = task;
        } else if (!shortage.starved && now - task->blocked_since_ns >= STARVED_MS * NS_PER_MS) {
            shortage.starved = task;
        }
    }
    if (shortage.starved) {
        shed_for_memory(scheduler, shortage.starved->wanted_bytes + held_bytes, now);
        shortage.is_stuck =
            all_are_blocked && now - shortage.starved->blocked_since_ns >= STUCK_MS * NS_PER_MS;
    }
    unblock_all(scheduler, now);
    return shortage;
}

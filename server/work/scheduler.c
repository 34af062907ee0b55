/* A task's life: its lane, its pauses, its want of memory and its end. */
#include "server/work/scheduler.h"

#include <sys/param.h>

#include "server/work/memory.h"
#include "server/work/queues.h"
#include "server/work/shedding.h"

/* What the quick lane holds. Any operation on 300 × 300 cells is within these. */
enum { QUICK_CELLS = 100000, QUICK_BODY_BYTES = 2 << 20 };

/* How long after the last hang-up the newest tasks go first. */
enum { IMPATIENT_MS = 10000 };

void scheduler_init(Scheduler *scheduler, SchedulerLimits limits, uint64_t seed) {
    scheduler->limits = limits;
    scheduler->jitter = (Prng){seed};
    TAILQ_INIT(&scheduler->active);
    TAILQ_INIT(&scheduler->started);
    TAILQ_INIT(&scheduler->shed);
}

/* A task that has had to wait for memory counts too, or it would hold smaller ones up. */
static bool is_large(const Task *task) {
    return task->body_bytes > QUICK_BODY_BYTES || task->usage.cells > QUICK_CELLS ||
           task->usage.cpu_ns > lane_time_ns(LANE_QUICK, task) ||
           task->wanted_bytes > SHORT_BODY_BYTES;
}

/* The lane for the time that a task has used or is expected to use, but none before its own. */
static Lane heavy_lane(const Scheduler *scheduler, const Task *task, uint64_t now) {
    const uint64_t usual_ns = estimate_of(&scheduler->estimates, task->kind, now).cpu_ns;
    Lane lane = MAX(task->lane, LANE_SHORT);
    while (MAX(usual_ns, task->usage.cpu_ns) > lane_time_ns(lane, task)) {
        lane++;
    }
    return lane;
}

/* A body does not tell how large its job is, so most jobs get a trial in the quick lane. It is
 * skipped when jobs of this kind have been large and the workers are busy with heavy ones. The job
 * would then have to start again, and its body would be decoded twice. */
static Lane first_lane(const Scheduler *scheduler, const Task *task, uint64_t now) {
    const bool skips_trial = task->body_bytes > SHORT_BODY_BYTES &&
                             scheduler->heavy.tasks >= scheduler->limits.workers &&
                             estimate_of(&scheduler->estimates, task->kind, now).is_large;
    return is_large(task) || skips_trial ? heavy_lane(scheduler, task, now) : LANE_QUICK;
}

bool scheduler_would_admit(Scheduler *scheduler, Task *task, uint64_t now) {
    task->lane = first_lane(scheduler, task, now);
    return shedding_admits(scheduler, task, false, now);
}

bool scheduler_add(Scheduler *scheduler, Task *task, uint64_t now) {
    task->lane = first_lane(scheduler, task, now);
    return shedding_admits(scheduler, task, true, now);
}

/* Whether a started task can move to a lane and keep its work. One that leaves the quick lane also
 * needs a heavy task's place and thread, and may not pass those that wait there. */
static bool has_place_in(Scheduler *scheduler, const Task *task, Lane lane) {
    const SchedulerLimits *limits = &scheduler->limits;
    const Task moved = {.client = task->client, .lane = lane};
    const Queue *queue = queue_of(scheduler, &moved);
    return queue->started_count < queues_max_started(limits) &&
           (task->lane != LANE_QUICK ||
            (queue->count == queue->started_count && !lane_is_full(scheduler, &moved) &&
             scheduler->heavy.started < queues_max_heavy_started(limits)));
}

static bool holds_up_another_kind(Scheduler *scheduler, const Task *task) {
    const Task *other = TAILQ_FIRST(&queue_of(scheduler, task)->waiting);
    while (other && other->kind == task->kind) {
        other = TAILQ_NEXT(other, link);
    }
    return other != NULL;
}

/* A task that has outgrown its lane moves on. If the next has no place, it starts again there. But
 * that would be waste for a heavy task that keeps only its like waiting, so such a one stays. */
bool scheduler_pause(Scheduler *scheduler, Task *task, size_t lacking_bytes, uint64_t now) {
    if (lacking_bytes) {
        task->wanted_bytes = task->usage.bytes + lacking_bytes;
    }
    const uint64_t blocked_since_ns = task->blocked_since_ns ? task->blocked_since_ns : now;
    task->blocked_since_ns = lacking_bytes ? blocked_since_ns : 0;
    const bool is_quick = task->lane == LANE_QUICK && !is_large(task);
    const Lane lane = is_quick ? LANE_QUICK : heavy_lane(scheduler, task, now);
    if (lane != task->lane && has_place_in(scheduler, task, lane)) {
        task_enter(scheduler, task, TASK_ABSENT, now);
        task->lane = lane;
    } else if (lane != task->lane &&
               (task->lane == LANE_QUICK || holds_up_another_kind(scheduler, task))) {
        return false;
    }
    task_enter(scheduler, task, lacking_bytes ? TASK_BLOCKED : TASK_PAUSED, now);
    return true;
}

void scheduler_restart(Scheduler *scheduler, Task *task, uint64_t now) {
    task_enter(scheduler, task, TASK_ABSENT, now);
    const bool was_quick = task->lane == LANE_QUICK;
    task->lane = heavy_lane(scheduler, task, now);
    task->usage.cpu_ns = task->charged_ns = task->blocked_since_ns = 0;
    if (!was_quick) {
        task_enter(scheduler, task, TASK_WAITING, now);
    } else if (!shedding_admits(scheduler, task, true, now)) {
        TAILQ_INSERT_TAIL(&scheduler->shed, task, link);
    }
}

/* Returns the count before. */
static size_t count_hang_up(HangUps *hang_ups, size_t more, uint64_t now) {
    const size_t earlier = now < hang_ups->until_ns ? hang_ups->count : 0;
    *hang_ups = (HangUps){.count = earlier + more, .until_ns = now + IMPATIENT_MS * NS_PER_MS};
    return earlier;
}

void scheduler_remove(Scheduler *scheduler, Task *task, Ending ending, uint64_t now) {
    /* The queue is to blame for lost work if the task had waited for longer than it then ran. */
    const uint64_t age_ns = now - task->arrived_ns;
    const bool was_wasted = task->state != TASK_WAITING && age_ns > 2 * task->usage.cpu_ns;
    task_enter(scheduler, task, TASK_ABSENT, now);
    if (ending == ENDED_WELL) {
        const Estimate sample = {task->usage.cpu_ns, task->usage.peak_bytes, is_large(task)};
        estimate_learn(&scheduler->estimates, task->kind, sample, now);
    } else if (ending == ENDED_ABANDONED && (was_wasted || now < scheduler->hang_ups.until_ns)) {
        const size_t earlier = count_hang_up(&scheduler->clients[task->client].hang_ups, 1, now);
        if (was_wasted) {
            count_hang_up(&scheduler->hang_ups, earlier == 0, now);
            scheduler->patience_ns = age_ns;
        }
    } else if (ending == ENDED_LATE && was_wasted) {
        scheduler->last_late_ns = now;
    }
}

void scheduler_tick(Scheduler *scheduler, uint64_t now) {
    shedding_tick(scheduler, now);
    /* Blocked tasks all try again, since the budget knows best what fits. */
    Task *task = NULL;
    TAILQ_FOREACH (task, &scheduler->started, started_link) {
        if (task->state == TASK_BLOCKED) {
            task_enter(scheduler, task, TASK_PAUSED, now);
        }
    }
}

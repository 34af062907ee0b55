/* Which task runs next. */
#include "server/work/queues.h"

/* The quick lane may run this far ahead of its share. */
static const int64_t HEAD_START_NS = 250 * NS_PER_MS;

/* And a running task this far, so that two do not take turns at every slice. */
static const int64_t QUANTUM_NS = 20 * NS_PER_MS;

typedef struct {
    Task *task;
    int64_t start_ns; /* In virtual time. The earliest runs. */
} Choice;

/* What the next task may be. */
typedef struct {
    bool is_open[LANE_COUNT];
    bool memory_is_claimed; /* By a task whose turn it is, but which does not fit yet. */
    const Task *incumbent;
} Search;

/* While clients are giving up, a task that has waited less long than they do is likely to be given
 * up too, and more so the older it is. What another client has shown counts only for short waits,
 * where being passed does a patient one little harm. */
static bool is_at_risk(const Scheduler *scheduler, const Task *task, uint64_t now) {
    const Patience *own = &scheduler->clients[task->client].patience;
    const Patience *patience = now < own->until_ns ? own : &scheduler->patience;
    const uint64_t age_ns = now - task->arrived_ns;
    return now < patience->until_ns && age_ns < patience->wait_ns + patience->wait_ns / 4 &&
           (patience == own || age_ns < scheduler->limits.deadline_ns / 4);
}

static bool goes_first(const Scheduler *scheduler, const Task *task, const Task *other,
                       uint64_t now) {
    if ((task->state == TASK_WAITING) != (other->state == TASK_WAITING)) {
        return other->state == TASK_WAITING;
    }
    const bool newest_first = task->state == TASK_WAITING && is_at_risk(scheduler, task, now) &&
                              is_at_risk(scheduler, other, now);
    return newest_first ? task->arrived_ns > other->arrived_ns
                        : task->arrived_ns < other->arrived_ns;
}

static size_t bytes_to_come(const Scheduler *scheduler, const Task *task) {
    const size_t usual = estimate_of(&scheduler->estimates, task->kind).peak_bytes;
    const size_t peak = usual > task->wanted_bytes ? usual : task->wanted_bytes;
    return peak > task->usage.bytes ? peak - task->usage.bytes : 0;
}

static bool needs_much(const Scheduler *scheduler, const Task *task) {
    const size_t peak = task->usage.bytes + bytes_to_come(scheduler, task);
    return task->lane != LANE_QUICK && peak > scheduler->limits.memory_bytes / 16;
}

/* Beside what the started tasks may yet take. With no other that needs much, it starts regardless,
 * and takes its memory from those that are younger. */
static bool fits(const Scheduler *scheduler, const Task *task, size_t free_bytes) {
    size_t needed = bytes_to_come(scheduler, task);
    bool is_alone = true;
    const Task *other = NULL;
    TAILQ_FOREACH (other, &scheduler->started, started_link) {
        needed += bytes_to_come(scheduler, other);
        is_alone &= !needs_much(scheduler, other);
    }
    return is_alone || needed <= free_bytes;
}

/* Or it would take back the memory that it has just given up. */
static bool stays_preempted(const Scheduler *scheduler, const Task *task) {
    const Task *oldest = TAILQ_FIRST(&scheduler->started);
    return task->preempted_ns > scheduler->freed_ns && oldest &&
           oldest->arrived_ns <= task->arrived_ns;
}

static bool may_start(const Scheduler *scheduler, const Queue *queue, const Task *task,
                      const Search *search) {
    const SchedulerLimits *limits = &scheduler->limits;
    const size_t heavy = queues_heavy_load(scheduler).started;
    return queue->started_count < limits->workers && !stays_preempted(scheduler, task) &&
           heavy + scheduler->lanes[LANE_QUICK].started < scheduler_max_started(limits) &&
           (task->lane == LANE_QUICK || heavy < queues_max_heavy_started(limits)) &&
           !(search->memory_is_claimed && needs_much(scheduler, task));
}

/* A queue finishes what it has started before it starts more. */
static Task *next_of_queue(const Scheduler *scheduler, Queue *queue, const Search *search,
                           uint64_t now) {
    Task *task = NULL;
    TAILQ_FOREACH (task, &queue->started, link) {
        if (task->state == TASK_PAUSED) {
            return task;
        }
    }
    task = TAILQ_FIRST(&queue->waiting);
    if (task && is_at_risk(scheduler, task, now)) {
        task = TAILQ_LAST(&queue->waiting, TaskList);
    }
    return task && may_start(scheduler, queue, task, search) ? task : NULL;
}

static Choice choice_of(Task *task, Share share, int64_t clock_ns, const Search *search) {
    const int64_t lead_ns = (task->lane == LANE_QUICK ? HEAD_START_NS : 0) +
                            (task == search->incumbent ? QUANTUM_NS : 0);
    return (Choice){.task = task, .start_ns = share_used_ns(share, clock_ns) - lead_ns};
}

static Choice earlier_of(const Scheduler *scheduler, Choice best, Choice other, uint64_t now) {
    const bool is_earlier =
        !best.task || other.start_ns < best.start_ns ||
        (other.start_ns == best.start_ns && goes_first(scheduler, other.task, best.task, now));
    return is_earlier ? other : best;
}

static Choice next_of_client(const Scheduler *scheduler, Client *client, const Search *search,
                             uint64_t now) {
    Choice best = {0};
    for (Lane lane = 0; lane < LANE_COUNT; lane++) {
        Queue *queue = &client->lanes[lane];
        Task *task = search->is_open[lane] && queue->count
                         ? next_of_queue(scheduler, queue, search, now)
                         : NULL;
        if (task) {
            best = earlier_of(scheduler, best,
                              choice_of(task, queue->share, client->clock_ns, search), now);
        }
    }
    return best;
}

static Choice next_of_all(const Scheduler *scheduler, const Search *search, uint64_t now) {
    Choice best = {0};
    Client *client = NULL;
    TAILQ_FOREACH (client, &scheduler->active, link) {
        Task *task = next_of_client(scheduler, client, search, now).task;
        if (task) {
            best = earlier_of(scheduler, best,
                              choice_of(task, client->share, scheduler->clock_ns, search), now);
        }
    }
    return best;
}

/* A few steps, such as reading one huge token, cannot pause. A quick task need not wait for them.
 */
static size_t count_overrunning(const Scheduler *scheduler, uint64_t now) {
    size_t count = 0;
    const Task *task = NULL;
    TAILQ_FOREACH (task, &scheduler->started, started_link) {
        count += task->state == TASK_RUNNING && now - task->charged_ns > (uint64_t)QUANTUM_NS;
    }
    return count;
}

static Search search_for(const Scheduler *scheduler, Constraints constraints, uint64_t now) {
    const size_t workers = scheduler->limits.workers;
    const size_t quick = scheduler->lanes[LANE_QUICK].running;
    const size_t running = quick + queues_heavy_load(scheduler).running;
    const size_t overrunning = count_overrunning(scheduler, now);
    const size_t extra = overrunning < workers ? overrunning : workers;
    return (Search){
        .is_open = {[LANE_QUICK] =
                        running < workers + extra && quick < constraints.most_quick + extra,
                    [LANE_HEAVY] = running < workers,
                    [LANE_BATCH] = running < workers},
        .incumbent = constraints.incumbent,
    };
}

Task *scheduler_next(Scheduler *scheduler, Constraints constraints, uint64_t now) {
    Search search = search_for(scheduler, constraints, now);
    if (!search.is_open[LANE_QUICK] && !search.is_open[LANE_HEAVY]) {
        return NULL;
    }
    Choice best = next_of_all(scheduler, &search, now);
    if (best.task && best.task->state == TASK_WAITING && needs_much(scheduler, best.task) &&
        !fits(scheduler, best.task, constraints.free_bytes)) {
        search.memory_is_claimed = true;
        best = next_of_all(scheduler, &search, now);
    }
    if (!best.task) {
        return NULL;
    }
    /* Nobody who is behind could use this turn, so the clocks catch up with it, and whoever has
     * used spare time is not in debt for it. */
    Client *client = &scheduler->clients[best.task->client];
    const Share lane_share = queue_of(scheduler, best.task)->share;
    scheduler->clock_ns = later(scheduler->clock_ns, best.start_ns);
    client->clock_ns = later(client->clock_ns,
                             choice_of(best.task, lane_share, client->clock_ns, &search).start_ns);
    task_enter(scheduler, best.task, TASK_RUNNING, now);
    return best.task;
}

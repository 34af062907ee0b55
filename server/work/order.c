/* Which task runs next. */
#include "server/work/memory.h"
#include "server/work/queues.h"

/* The quick lane may run this far ahead of its share. */
static const int64_t HEAD_START_NS = 250 * NS_PER_MS;

/* A running task may run this far ahead, so that two do not change places at every slice. */
static const int64_t QUANTUM_NS = 20 * NS_PER_MS;

typedef struct {
    Task *task;
    int64_t start_ns; /* In virtual time. The earliest runs. */
} Choice;

/* What the next task may be. */
typedef struct {
    bool may_run_quick, may_run_heavy;
    bool memory_is_claimed; /* By a task whose turn it is, but which does not fit yet. */
    const Task *incumbent;
} Search;

/* Whether the task's client may be about to hang up on it. Tasks at risk run newest first.
 *
 * Suppose that a client hung up after 2 s. For the next 10 s all tasks are at risk, except those
 * that have waited over 2.5 s, which shows that they are patient. No task is passed for more than
 * half of its deadline. */
static bool is_at_risk(const Scheduler *scheduler, const Task *task, uint64_t now) {
    const uint64_t age_ns = now - task->arrived_ns;
    return now < scheduler->hang_ups.until_ns && age_ns < scheduler->patience_ns / 4 * 5 &&
           age_ns < scheduler->limits.deadline_ns / 2;
}

/* Between tasks whose clients have had equal time, as new clients have. */
static bool goes_first(const Scheduler *scheduler, const Task *task, const Task *other,
                       uint64_t now) {
    const bool newest_first = is_at_risk(scheduler, task, now) && is_at_risk(scheduler, other, now);
    return newest_first ? task->arrived_ns > other->arrived_ns
                        : task->arrived_ns < other->arrived_ns;
}

static bool may_start(const Scheduler *scheduler, const Queue *queue, const Task *task,
                      const Search *search, uint64_t now) {
    const SchedulerLimits *limits = &scheduler->limits;
    const size_t heavy = scheduler->heavy.started;
    return queue->started_count < limits->workers &&
           heavy + scheduler->quick.started < scheduler_max_started(limits) &&
           (task->lane == LANE_QUICK || heavy < queues_max_heavy_started(limits)) &&
           !(search->memory_is_claimed && memory_needs_much(scheduler, task, now));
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
    return task && may_start(scheduler, queue, task, search, now) ? task : NULL;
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
        const bool may_run = lane == LANE_QUICK ? search->may_run_quick : search->may_run_heavy;
        Task *task = may_run && queue->count ? next_of_queue(scheduler, queue, search, now) : NULL;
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

/* A few steps, such as reading one huge token, cannot pause. A quick task may run beside each task
 * that is stuck in one. */
static size_t count_overrunning(const Scheduler *scheduler, uint64_t now) {
    size_t count = 0;
    const Task *task = NULL;
    TAILQ_FOREACH (task, &scheduler->started, started_link) {
        count += task->state == TASK_RUNNING && now - task->turn_began_ns > (uint64_t)QUANTUM_NS;
    }
    return count;
}

static Search search_for(const Scheduler *scheduler, Constraints constraints, uint64_t now) {
    const size_t workers = scheduler->limits.workers;
    const size_t quick = scheduler->quick.running;
    const size_t running = quick + scheduler->heavy.running;
    const size_t overrunning = count_overrunning(scheduler, now);
    const size_t extra = overrunning < workers ? overrunning : workers;
    return (Search){
        .may_run_quick = running < workers + extra && quick < constraints.most_quick + extra,
        .may_run_heavy = running < workers,
        .incumbent = constraints.incumbent,
    };
}

Task *scheduler_next(Scheduler *scheduler, Constraints constraints, uint64_t now) {
    Search search = search_for(scheduler, constraints, now);
    if (!search.may_run_quick && !search.may_run_heavy) {
        return NULL;
    }
    Choice best = next_of_all(scheduler, &search, now);
    if (best.task && best.task->state == TASK_WAITING &&
        memory_needs_much(scheduler, best.task, now) &&
        !memory_fits(scheduler, best.task, constraints.used_bytes, now)) {
        search.memory_is_claimed = true;
        best = next_of_all(scheduler, &search, now);
    }
    if (!best.task) {
        return NULL;
    }
    /* Nobody with an earlier claim could use this turn. Moving the clocks up to it keeps a client
     * from owing time that was spare anyway. */
    Client *client = &scheduler->clients[best.task->client];
    const Share lane_share = queue_of(scheduler, best.task)->share;
    scheduler->clock_ns = max_i64(scheduler->clock_ns, best.start_ns);
    client->clock_ns = max_i64(
        client->clock_ns, choice_of(best.task, lane_share, client->clock_ns, &search).start_ns);
    task_enter(scheduler, best.task, TASK_RUNNING, now);
    return best.task;
}

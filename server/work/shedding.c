#include "server/work/shedding.h"

#include <assert.h>

#include "server/work/queues.h"

enum { MAX_RETRY_S = 30, MIN_SPREAD_S = 3, NS_PER_S = 1000000000 };

/* A quick task counts only until it would leave that lane, because it is judged again then. */
static uint64_t time_to_come(const Scheduler *scheduler, const Task *task, uint64_t now) {
    uint64_t cost_ns = estimate_of(&scheduler->estimates, task->kind, now).cpu_ns;
    if (task->lane == LANE_QUICK && cost_ns > lane_time_ns(LANE_QUICK, task)) {
        cost_ns = lane_time_ns(LANE_QUICK, task);
    }
    return cost_ns > task->charged_ns ? cost_ns - task->charged_ns : 0;
}

/* A task waits for its own queue. Meanwhile each other queue gets as much time, if it needs it. */
static uint64_t predict_wait(const Scheduler *scheduler, const Queue *own, uint64_t cost_ns) {
    uint64_t total_ns = own->count ? own->backlog_ns : 0;
    const uint64_t share_ns = total_ns + cost_ns;
    size_t tasks = 0;
    const Client *client = NULL;
    TAILQ_FOREACH (client, &scheduler->active, link) {
        tasks += client->count;
        for (const Queue *queue = client->lanes; queue < client->lanes + LANE_COUNT; queue++) {
            const uint64_t backlog_ns = queue != own && queue->count ? queue->backlog_ns : 0;
            total_ns += backlog_ns < share_ns ? backlog_ns : share_ns;
        }
    }
    const size_t workers = scheduler->limits.workers;
    assert(workers > 0);
    return tasks < workers ? 0 : total_ns / workers;
}

/* Retries are spread over twice the wait, or they would all come back together. */
static bool refuse(Scheduler *scheduler, Task *task, FaultCode code, uint64_t wait_ns) {
    const uint64_t spread_s = MIN_SPREAD_S + 2 * wait_ns / NS_PER_S;
    task->refusal = code;
    task->retry_after_s = prng_between(&scheduler->jitter, 1,
                                       spread_s < MAX_RETRY_S ? (uint32_t)spread_s : MAX_RETRY_S);
    return false;
}

void shedding_drop(Scheduler *scheduler, Task *task, FaultCode code, uint64_t now) {
    refuse(scheduler, task, code, now - task->arrived_ns);
    task_enter(scheduler, task, TASK_ABSENT, now);
    TAILQ_INSERT_TAIL(&scheduler->shed, task, link);
}

bool lane_is_full(Scheduler *scheduler, const Task *task) {
    const SchedulerLimits *limits = &scheduler->limits;
    const size_t places = task->lane == LANE_QUICK ? limits->quick_queue : limits->heavy_queue;
    return load_of(scheduler, task->lane)->tasks >= limits->workers + places;
}

/* The newest task of the longest queue that competes with this task's. It is NULL unless that queue
 * is longer than this task's would be. */
static Task *find_over_share(Scheduler *scheduler, const Task *task) {
    size_t longest = queue_of(scheduler, task)->count + 1;
    Task *found = NULL;
    Client *client = NULL;
    TAILQ_FOREACH (client, &scheduler->active, link) {
        for (Lane lane = 0; lane < LANE_COUNT; lane++) {
            Queue *queue = &client->lanes[lane];
            Task *newest = queue->count > longest ? TAILQ_LAST(&queue->waiting, TaskList) : NULL;
            if (newest && (lane == LANE_QUICK) == (task->lane == LANE_QUICK)) {
                longest = queue->count;
                found = newest;
            }
        }
    }
    return found;
}

/* After a task has proved too late, the server counts as overloaded for half a deadline. Tasks must
 * then leave a margin, given here in eighths of the deadline, so that those which do run finish.
 * It is wider on arrival, since a wait is predicted in CPU time and lasts longer by the clock. */
enum { MARGIN_ON_ARRIVAL = 3, MARGIN_WHILE_WAITING = 1 };

/* A task that waits for less than a quarter of the deadline is always given its chance. */
static bool proves_late(Scheduler *scheduler, uint64_t wait_ns, uint64_t cost_ns, uint64_t margin,
                        uint64_t now) {
    const uint64_t deadline_ns = scheduler->limits.deadline_ns;
    const bool is_overloaded =
        scheduler->last_late_ns && now < scheduler->last_late_ns + deadline_ns / 2;
    const uint64_t allowed_ns = deadline_ns - is_overloaded * margin * deadline_ns / 8;
    const bool is_late = wait_ns > deadline_ns / 4 && wait_ns + cost_ns > allowed_ns;
    scheduler->last_late_ns = is_late ? now : scheduler->last_late_ns;
    return is_late;
}

bool shedding_admits(Scheduler *scheduler, Task *task, bool is_joining, uint64_t now) {
    const uint64_t cost_ns = time_to_come(scheduler, task, now);
    const uint64_t wait_ns = predict_wait(scheduler, queue_of(scheduler, task), cost_ns);
    if (proves_late(scheduler, wait_ns, cost_ns, MARGIN_ON_ARRIVAL, now)) {
        return refuse(scheduler, task, FAULT_NO_TIME, wait_ns);
    }
    if (lane_is_full(scheduler, task)) {
        Task *other = find_over_share(scheduler, task);
        if (!other) {
            return refuse(scheduler, task, FAULT_QUEUE_FULL, wait_ns);
        }
        if (is_joining) {
            shedding_drop(scheduler, other, FAULT_OVER_SHARE, now);
        }
    }
    if (is_joining) {
        task_enter(scheduler, task, TASK_WAITING, now);
        queue_of(scheduler, task)->backlog_ns += cost_ns;
    }
    return true;
}

static void review_queue(Scheduler *scheduler, Queue *queue, uint64_t now) {
    queue->backlog_ns = 0;
    Task *task = NULL;
    TAILQ_FOREACH (task, &queue->started, link) {
        queue->backlog_ns += time_to_come(scheduler, task, now);
    }
    Task *next = NULL;
    for (task = TAILQ_FIRST(&queue->waiting); task; task = next) {
        next = TAILQ_NEXT(task, link);
        const uint64_t cost_ns = time_to_come(scheduler, task, now);
        if (proves_late(scheduler, now - task->arrived_ns, cost_ns, MARGIN_WHILE_WAITING, now)) {
            shedding_drop(scheduler, task, FAULT_NO_TIME, now);
        } else {
            queue->backlog_ns += cost_ns;
        }
    }
}

void shedding_tick(Scheduler *scheduler, uint64_t now) {
    Client *next = NULL;
    for (Client *client = TAILQ_FIRST(&scheduler->active); client; client = next) {
        next = TAILQ_NEXT(client, link);
        for (Queue *queue = client->lanes; queue < client->lanes + LANE_COUNT; queue++) {
            if (queue->count) {
                review_queue(scheduler, queue, now);
            }
        }
    }
}

#include "server/work/shedding.h"

#include <assert.h>

#include "server/work/queues.h"

enum { MAX_RETRY_S = 30, MIN_SPREAD_S = 3, NS_PER_S = 1000000000 };

/* In its present lane. One that outgrows the quick lane is judged again. */
static uint64_t time_to_come(const Scheduler *scheduler, const Task *task) {
    uint64_t cost_ns = estimate_of(&scheduler->estimates, task->kind).cost_ns;
    if (task->lane == LANE_QUICK && cost_ns > quick_limit_ns(task)) {
        cost_ns = quick_limit_ns(task);
    }
    return cost_ns > task->ran_ns ? cost_ns - task->ran_ns : 0;
}

static uint64_t backlog_of(const Scheduler *scheduler, const Queue *queue) {
    uint64_t total_ns = 0;
    const TaskList *lists[] = {&queue->started, &queue->waiting};
    for (size_t i = 0; queue->count && i < 2; i++) {
        const Task *task = NULL;
        TAILQ_FOREACH (task, lists[i], link) {
            total_ns += time_to_come(scheduler, task);
        }
    }
    return total_ns;
}

/* It waits for its own queue, and meanwhile each other queue gets as much time, if it can use it.
 */
static uint64_t predict_wait(Scheduler *scheduler, const Task *task) {
    const Queue *own = queue_of(scheduler, task);
    uint64_t total_ns = backlog_of(scheduler, own);
    const uint64_t share_ns = total_ns + time_to_come(scheduler, task);
    size_t tasks = 0;
    const Client *client = NULL;
    TAILQ_FOREACH (client, &scheduler->active, link) {
        tasks += client->count;
        for (const Queue *queue = client->lanes; queue < client->lanes + LANE_COUNT; queue++) {
            const uint64_t backlog_ns = queue == own ? 0 : backlog_of(scheduler, queue);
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

static void shed(Scheduler *scheduler, Task *task, FaultCode code, uint64_t now) {
    refuse(scheduler, task, code, now - task->arrived_ns);
    task_enter(scheduler, task, TASK_ABSENT, now);
    TAILQ_INSERT_TAIL(&scheduler->shed, task, link);
}

static bool has_counted_body(const Task *task) {
    return task->body_bytes > SHORT_BODY_BYTES && task->body_bytes <= LARGE_BODY_BYTES;
}

/* If bodies could take all the memory, there would be none to solve them in. */
static bool bodies_are_full(const Scheduler *scheduler, const Task *task) {
    return has_counted_body(task) && scheduler->body_bytes > scheduler->limits.memory_bytes / 2;
}

bool lane_is_full(const Scheduler *scheduler, const Task *task) {
    const LaneLoad load =
        task->lane == LANE_QUICK ? scheduler->lanes[LANE_QUICK] : queues_heavy_load(scheduler);
    return load.tasks >= scheduler->limits.workers + scheduler->limits.queue;
}

/* The newest task of the longest queue that competes with this task's, if that queue would still be
 * the longer without it. Length is in tasks, or `by_bytes` in bytes of bodies. */
static Task *find_over_share(Scheduler *scheduler, const Task *task, bool by_bytes) {
    const Queue *own = queue_of(scheduler, task);
    size_t longest = by_bytes ? own->body_bytes + task->body_bytes : own->count + 1;
    Task *found = NULL;
    Client *client = NULL;
    TAILQ_FOREACH (client, &scheduler->active, link) {
        for (Lane lane = 0; lane < LANE_COUNT; lane++) {
            Queue *queue = &client->lanes[lane];
            const size_t length = by_bytes ? queue->body_bytes : queue->count;
            Task *newest = length > longest ? TAILQ_LAST(&queue->waiting, TaskList) : NULL;
            if (newest && (by_bytes ? has_counted_body(newest)
                                    : (lane == LANE_QUICK) == (task->lane == LANE_QUICK))) {
                longest = length;
                found = newest;
            }
        }
    }
    return found;
}

/* Estimates err, so a burst gets the benefit of the doubt. Once tasks have proved too late, there
 * is a margin instead, so that those which are let in do finish. */
static bool is_too_late(Scheduler *scheduler, const Task *task, uint64_t wait_ns, uint64_t now) {
    const uint64_t quarter_ns = scheduler->limits.deadline_ns / 4;
    const uint64_t allowed_ns = (now < scheduler->overloaded_until_ns ? 3 : 5) * quarter_ns;
    const uint64_t start_ns = now - task->arrived_ns + wait_ns;
    return wait_ns > quarter_ns && start_ns + time_to_come(scheduler, task) > allowed_ns;
}

static void note_overload(Scheduler *scheduler, uint64_t now) {
    scheduler->overloaded_until_ns = now + scheduler->limits.deadline_ns / 2;
}

static bool is_giving_up(const Scheduler *scheduler, const Task *task, uint64_t now) {
    return now < scheduler->clients[task->client].patience.until_ns;
}

/* Most of an overflowing queue is given up unserved, and receiving those bodies takes time from
 * the workers. A quarter of it keeps them as busy. */
static bool would_wait_in_vain(Scheduler *scheduler, const Task *task, uint64_t now) {
    const Queue *queue = queue_of(scheduler, task);
    return queue->has_overflowed && is_giving_up(scheduler, task, now) &&
           queue->count >= scheduler->limits.workers + scheduler->limits.queue / 4;
}

bool shedding_admits(Scheduler *scheduler, Task *task, bool may_displace, uint64_t now) {
    const uint64_t wait_ns = predict_wait(scheduler, task);
    if (is_too_late(scheduler, task, wait_ns, now)) {
        note_overload(scheduler, now);
        return refuse(scheduler, task, FAULT_NO_TIME, wait_ns);
    }
    if (would_wait_in_vain(scheduler, task, now)) {
        return refuse(scheduler, task, FAULT_GIVING_UP, wait_ns);
    }
    const bool is_full = lane_is_full(scheduler, task);
    if (!is_full && !bodies_are_full(scheduler, task)) {
        return true;
    }
    Task *other = find_over_share(scheduler, task, !is_full);
    if (other && may_displace) {
        shed(scheduler, other, FAULT_OVER_SHARE, now);
    }
    queue_of(scheduler, task)->has_overflowed = !other && is_giving_up(scheduler, task, now);
    return other ||
           refuse(scheduler, task, is_full ? FAULT_QUEUE_FULL : FAULT_MEMORY_FULL, wait_ns);
}

void shed_late_tasks(Scheduler *scheduler, uint64_t now) {
    const uint64_t deadline_ns = scheduler->limits.deadline_ns;
    Client *next_client = NULL;
    for (Client *client = TAILQ_FIRST(&scheduler->active); client; client = next_client) {
        next_client = TAILQ_NEXT(client, link);
        for (Queue *queue = client->lanes; queue < client->lanes + LANE_COUNT; queue++) {
            Task *next = NULL;
            for (Task *task = queue->count ? TAILQ_FIRST(&queue->waiting) : NULL;
                 task && now - task->arrived_ns > deadline_ns / 4; task = next) {
                next = TAILQ_NEXT(task, link);
                if (now - task->arrived_ns + time_to_come(scheduler, task) > deadline_ns) {
                    note_overload(scheduler, now);
                    shed(scheduler, task, FAULT_NO_TIME, now);
                }
            }
        }
    }
}

void shed_for_memory(Scheduler *scheduler, size_t wanted_bytes, uint64_t now) {
    size_t held_bytes = 0;
    Task *largest = NULL;
    Client *client = NULL;
    TAILQ_FOREACH (client, &scheduler->active, link) {
        for (Queue *queue = client->lanes; queue < client->lanes + LANE_COUNT; queue++) {
            for (Task *task = queue->count ? TAILQ_FIRST(&queue->waiting) : NULL; task;
                 task = TAILQ_NEXT(task, link)) {
                held_bytes += task->usage.bytes;
                largest = !largest || task->usage.bytes >= largest->usage.bytes ? task : largest;
            }
        }
    }
    if (largest && wanted_bytes + held_bytes > scheduler->limits.memory_bytes) {
        shed(scheduler, largest, FAULT_MEMORY_FULL, now);
    }
}

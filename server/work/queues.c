#include "server/work/queues.h"

/* A batch leaves the quick lane early, because its size says nothing about its cost. */
uint64_t lane_time_ns(Lane lane, const Task *task) {
    const uint64_t ms[LANE_COUNT] = {[LANE_QUICK] = task->is_batch ? 25 : 250,
                                     [LANE_SHORT] = 250,
                                     [LANE_LONG] = 2500,
                                     [LANE_LONGEST] = UINT32_MAX};
    return ms[lane] * NS_PER_MS;
}

/* A queue starts only `workers` tasks itself. The rest is for those that come from another lane. */
size_t queues_max_started(const SchedulerLimits *limits) {
    return limits->workers + 2;
}

/* This is more than one client can start, so that other clients still find a thread. */
size_t queues_max_heavy_started(const SchedulerLimits *limits) {
    return (LANE_COUNT - 1) * queues_max_started(limits) + 6;
}

size_t scheduler_max_started(const SchedulerLimits *limits) {
    return queues_max_heavy_started(limits) + limits->workers + 8;
}

/* The clients' clock advances by an even share of the time, as in weighted fair queueing. */
static void charge(Scheduler *scheduler, Task *task) {
    Client *client = &scheduler->clients[task->client];
    Queue *queue = queue_of(scheduler, task);
    const int64_t time_ns = (int64_t)(task->usage.cpu_ns - task->charged_ns);
    task->charged_ns = task->usage.cpu_ns;
    queue->share = (Share){share_used_ns(queue->share, client->clock_ns) + time_ns, true};
    client->share = (Share){share_used_ns(client->share, scheduler->clock_ns) + time_ns, true};
    scheduler->clock_ns += time_ns / (int64_t)scheduler->active_count;
}

/* Searches from the end, where a task nearly always belongs. */
#define INSERT_BY_ARRIVAL(list, task, member)                       \
    do {                                                            \
        Task *before = TAILQ_LAST(list, TaskList);                  \
        while (before && before->arrived_ns > (task)->arrived_ns) { \
            before = TAILQ_PREV(before, TaskList, member);          \
        }                                                           \
        if (before) {                                               \
            TAILQ_INSERT_AFTER(list, before, task, member);         \
        } else {                                                    \
            TAILQ_INSERT_HEAD(list, task, member);                  \
        }                                                           \
    } while (0)

static void join(Scheduler *scheduler, Task *task, bool is_started) {
    Client *client = &scheduler->clients[task->client];
    Queue *queue = queue_of(scheduler, task);
    if (client->count++ == 0) {
        TAILQ_INSERT_TAIL(&scheduler->active, client, link);
        scheduler->active_count++;
        client->share.has_run = false;
    }
    if (queue->count++ == 0) {
        TAILQ_INIT(&queue->waiting);
        TAILQ_INIT(&queue->started);
        queue->share.has_run = false;
        queue->backlog_ns = 0;
    }
    TaskList *list = is_started ? &queue->started : &queue->waiting;
    INSERT_BY_ARRIVAL(list, task, link);
    if (is_started) {
        INSERT_BY_ARRIVAL(&scheduler->started, task, started_link);
    }
    queue->started_count += is_started;
    load_of(scheduler, task->lane)->started += is_started;
    load_of(scheduler, task->lane)->tasks++;
}

static void leave(Scheduler *scheduler, Task *task, bool is_started) {
    Client *client = &scheduler->clients[task->client];
    Queue *queue = queue_of(scheduler, task);
    TaskList *list = is_started ? &queue->started : &queue->waiting;
    TAILQ_REMOVE(list, task, link);
    if (is_started) {
        TAILQ_REMOVE(&scheduler->started, task, started_link);
    }
    queue->count--;
    queue->started_count -= is_started;
    load_of(scheduler, task->lane)->started -= is_started;
    load_of(scheduler, task->lane)->tasks--;
    if (--client->count == 0) {
        TAILQ_REMOVE(&scheduler->active, client, link);
        scheduler->active_count--;
    }
}

void task_enter(Scheduler *scheduler, Task *task, TaskState state, uint64_t now) {
    const bool was_started = task->state >= TASK_RUNNING;
    const bool is_started = state >= TASK_RUNNING;
    if (task->state == TASK_RUNNING) {
        charge(scheduler, task);
        load_of(scheduler, task->lane)->running--;
    }
    if (task->state != TASK_ABSENT && !(was_started && is_started)) {
        leave(scheduler, task, was_started);
    }
    if (state != TASK_ABSENT && !(was_started && is_started)) {
        join(scheduler, task, is_started);
    }
    if (state == TASK_RUNNING) {
        task->turn_began_ns = now;
        load_of(scheduler, task->lane)->running++;
    }
    task->state = state;
}

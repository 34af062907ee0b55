/* Which jobs are admitted, and which of them run. It has no thread, lock or clock of its own: the
 * pool calls it under one lock, and tells it the time.
 *
 * Order (order.c). At most `workers` tasks run, and each asks again after every slice of work, so
 * any of them can be paused for another. Clients share the workers evenly, by fair queueing on the
 * time that they have had, and a client's lanes share its part in the same way. The quick lane has
 * a head start in both, so small jobs pass large ones but cannot starve them. A queue is first in,
 * first out, until a client leaves a job that had waited long: then the newest go first (adaptive
 * LIFO), except for those that have outlasted that client's patience.
 *
 * Admission (shedding.c). A full lane sheds from its longest queue. A task that would miss its
 * deadline, by what its kind has lately cost, is shed when it comes, or else as soon as that shows.
 *
 * Memory (order.c, scheduler.c). A large task starts when its expected peak fits. One that runs out
 * all the same waits, and younger ones give way to it, so the oldest always finishes.
 */
#pragma once

#include "server/work/estimates.h"
#include "solvers/base/prng.h"

typedef struct {
    size_t workers;
    size_t queue; /* Tasks beyond the workers: so many quick ones, and so many others. */
    size_t memory_bytes;
    uint64_t deadline_ns;
} SchedulerLimits;

enum {
    SHORT_BODY_BYTES = 64 << 10, /* Up to here, a body costs little to receive, keep or decode. */
    LARGE_BODY_BYTES = 4 << 20,  /* Above this, its upload is held until there is room for it. */
};

/* The time that a client, or one of its queues, has had: in virtual time, which runs at the rate of
 * an even share. Time not wanted cannot be saved up, so a share that has not run since it became
 * busy is never behind the clock, and no other is far behind it. */
typedef struct {
    int64_t used_ns;
    bool has_run;
} Share;

typedef struct {
    TaskList waiting, started; /* Each by arrival. */
    size_t count, started_count, body_bytes;
    Share share;
    bool has_overflowed; /* While its client was giving up, and since it was last empty. */
} Queue;

/* How long a client has been seen to wait before it hangs up. It is forgotten at `until_ns`. */
typedef struct {
    uint64_t wait_ns, until_ns;
} Patience;

typedef struct Client {
    Queue lanes[LANE_COUNT];
    size_t count;
    Share share;
    int64_t clock_ns; /* Of its queues. */
    Patience patience;
    TAILQ_ENTRY(Client) link;
} Client;

typedef struct {
    size_t tasks, started, running;
} LaneLoad;

typedef struct {
    SchedulerLimits limits;
    TAILQ_HEAD(, Client) active; /* Those with a task. */
    size_t active_count;
    int64_t clock_ns;
    LaneLoad lanes[LANE_COUNT];
    size_t body_bytes; /* Of tasks whose body is not large. */
    TaskList started;  /* By arrival. */
    TaskList shed;     /* Refused, each with its reason. The caller takes them out. */

    uint64_t freed_ns; /* When a large task last ended. */
    Patience patience; /* Of whoever last hung up, for clients that have not. */
    uint64_t overloaded_until_ns;
    Prng jitter;
    Estimates estimates;
    Client clients[CLIENT_COUNT];
} Scheduler;

/* The scheduler must be all zero before. */
void scheduler_init(Scheduler *scheduler, SchedulerLimits limits, uint64_t seed);

/* The most tasks that are ever started at once. */
size_t scheduler_max_started(const SchedulerLimits *limits);

/* Whether a task like this would be admitted now. If not, it has its refusal. */
bool scheduler_would_admit(Scheduler *scheduler, Task *task, uint64_t now);

/* False, with its refusal, if it is not admitted. It may shed another to make room. */
bool scheduler_add(Scheduler *scheduler, Task *task, uint64_t now);

typedef struct {
    size_t free_bytes;     /* In the budget. */
    const Task *incumbent; /* It has just paused, and is not swapped out lightly. May be NULL. */
    size_t most_quick;     /* No more quick tasks than this are to run. */
} Constraints;

/* A task that is to start or go on, and is now TASK_RUNNING; or NULL. */
Task *scheduler_next(Scheduler *scheduler, Constraints constraints, uint64_t now);

/* For a running task at the end of a slice. False if it has outgrown the quick lane and there is no
 * place for it to pause in: it must then give up what it has done, and call scheduler_restart. */
bool scheduler_pause(Scheduler *scheduler, Task *task, uint64_t now);

/* For a running task that could not get `more_bytes`. It will be paused, to try again. False
 * as for scheduler_pause. */
bool scheduler_block(Scheduler *scheduler, Task *task, size_t more_bytes, uint64_t now);

/* For a started task that has given up its work and memory. It waits again, or is shed. */
void scheduler_restart(Scheduler *scheduler, Task *task, uint64_t now);

typedef enum { ENDED_WELL, ENDED_FAULTY, ENDED_LATE, ENDED_ABANDONED } Ending;

/* For a task in any state but TASK_ABSENT. */
void scheduler_remove(Scheduler *scheduler, Task *task, Ending ending, uint64_t now);

typedef struct {
    Task *starved;    /* The oldest task that has lacked memory for a while, or NULL. */
    Task *to_restart; /* One that must give up its memory for that one, or NULL. */
    bool is_stuck;    /* It has for long, and no task runs that would free much. */
} Shortage;

/* Call it every few milliseconds while there are tasks. `held_bytes` is memory outside the tasks
 * that will not come back by itself. */
Shortage scheduler_tick(Scheduler *scheduler, size_t held_bytes, uint64_t now);

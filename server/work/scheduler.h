/* Which jobs are admitted, and which of them run. It has no thread, lock or clock of its own: the
 * pool calls it under one lock, and tells it the time.
 *
 * Order (order.c). At most `workers` tasks run. Each asks again after every slice of work, so any
 * of them can be paused for another. Clients share the workers evenly, by fair queueing on CPU
 * time, and a client's lanes share its part in the same way. The quick lane has a head start in
 * both, so small jobs pass large ones but cannot starve them. A queue is first in, first out,
 * except while clients are hanging up: then its newest task goes first (adaptive LIFO).
 *
 * Admission (shedding.c). When the queues are full, the longest one loses its newest task. A task
 * that is expected to miss its deadline is refused on arrival, or else as soon as that shows.
 *
 * Memory has its own policy, in memory.h.
 */
#pragma once

#include "server/work/estimates.h"
#include "solvers/base/prng.h"

typedef struct {
    size_t workers;
    size_t quick_queue, heavy_queue; /* How many tasks may wait, beyond the workers. */
    size_t memory_bytes;
    uint64_t deadline_ns;
} SchedulerLimits;

/* The CPU time that a client, or one of its queues, has had. It is compared with a virtual clock,
 * which advances at the rate of an even share. See share_used_ns. */
typedef struct {
    int64_t used_ns;
    bool has_run;
} Share;

typedef struct {
    TaskList waiting, started; /* Each by arrival. */
    size_t count, started_count;
    Share share;
    uint64_t backlog_ns; /* The CPU time that its tasks are still expected to take. */
} Queue;

/* A run of hang-ups. It ends at `until_ns`, unless another comes first. */
typedef struct {
    size_t count;
    uint64_t until_ns;
} HangUps;

typedef struct Client {
    Queue lanes[LANE_COUNT];
    size_t count;
    Share share;
    int64_t clock_ns; /* Of its queues. */
    HangUps hang_ups;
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
    LaneLoad quick, heavy;
    TaskList started; /* By arrival. */
    TaskList shed;    /* Refused, each with its reason. The caller takes them out. */

    HangUps hang_ups;      /* Those that wasted work. Each client counts once. */
    uint64_t patience_ns;  /* How long the last of them had waited. */
    uint64_t last_late_ns; /* When a task last proved too late for its deadline, or 0. */
    size_t slow_bytes;     /* Held by slow uploads and replies, at the last memory_review. */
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
    size_t used_bytes;     /* Of the memory budget. */
    const Task *incumbent; /* It has just paused, and is preferred for a while. May be NULL. */
    size_t most_quick;     /* No more quick tasks than this are to run. */
} Constraints;

/* A task that is to start or go on, and is now TASK_RUNNING; or NULL. */
Task *scheduler_next(Scheduler *scheduler, Constraints constraints, uint64_t now);

/* For a running task at the end of a slice, or one that could not get `lacking_bytes` and is to try
 * again later. False if it must leave its lane and the next has no place for it. It must
 * then give up what it has done, and call scheduler_restart. */
bool scheduler_pause(Scheduler *scheduler, Task *task, size_t lacking_bytes, uint64_t now);

/* For a started task that has given up its work and memory. It waits again, or is shed. */
void scheduler_restart(Scheduler *scheduler, Task *task, uint64_t now);

typedef enum { ENDED_WELL, ENDED_FAULTY, ENDED_LATE, ENDED_ABANDONED } Ending;

/* For a task in any state but TASK_ABSENT. */
void scheduler_remove(Scheduler *scheduler, Task *task, Ending ending, uint64_t now);

/* Call it every few milliseconds while there are tasks. */
void scheduler_tick(Scheduler *scheduler, uint64_t now);

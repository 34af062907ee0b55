/* The solver threads. scheduler.h decides which jobs run; this file makes it so.
 *
 * A job keeps its thread from its start to its end, and pauses by waiting inside its context's
 * pacer or allocator. So there are more threads than --workers, but only that many run. Most have a
 * lower priority, so that they do not delay the event loop. Small jobs prefer the few that do not,
 * or the loop would preempt their thread after each one.
 *
 * A wake-up costs more than a small solve, so both ways share them: the loop wakes threads once for
 * all that it submitted in a turn, and a thread wakes the loop only for the first job of those that
 * it has not collected.
 *
 * Only the loop's thread calls these functions. From pool_submit until pool_collect hands a job
 * back, it may touch nothing of that job or its account.
 */
#pragma once

#include "api/base/request.h"
#include "server/work/budget.h"
#include "server/work/scheduler.h"

typedef struct Pool Pool;

typedef struct Job {
    Task task;
    ApiRequest request;
    Account *account;

    Context context; /* It must outlive the reply's body. */
    ApiReply reply;
    uint64_t queue_ns;

    /* The pool's own. */
    Pool *pool;
    struct Thread *thread;
    Allocator allocator;
    Pacer pacer;
    size_t peak_bytes;
    atomic_bool stop;
    bool is_abandoned, must_restart;
    TAILQ_ENTRY(Job) link;
} Job;

typedef TAILQ_HEAD(JobList, Job) JobList;

typedef struct {
    LaneLoad quick, heavy;
    uint64_t restarts;
} PoolLoad;

/* Finished jobs are announced on the eventfd `wake_fd`. NULL, with errno, on failure. */
Pool *pool_start(SchedulerLimits limits, Budget *budget, int wake_fd);

/* No job may be left. NULL is ignored. */
void pool_stop(Pool *pool);

/* False, with a fault, if such a task would be refused now, so that it is not worth uploading. */
bool pool_would_admit(Pool *pool, Task task, Fault *fault);

/* What tasks of this kind have lately held at most, with their bodies. */
size_t pool_expected_bytes(Pool *pool, uint64_t kind);

/* False, with a fault in the job's reply, if it is refused. */
bool pool_submit(Pool *pool, Job *job);

/* Wakes threads for the jobs submitted since the last call. */
void pool_wake(Pool *pool);

typedef enum {
    MEMORY_ENOUGH,
    MEMORY_WANTED,
    MEMORY_STUCK, /* For long, and no other job is going to free any. */
} MemoryNeed;

/* Of the oldest job that lacks memory. */
typedef struct {
    MemoryNeed need;
    uint32_t client;
    size_t bytes; /* What it wants to hold in all. */
} MemoryWant;

/* Call it every few milliseconds while there are jobs. `held_bytes` is what held uploads have. */
MemoryWant pool_tick(Pool *pool, size_t held_bytes);

/* Stops a job whose time is up or whose client has left. It comes back through pool_collect. */
void pool_cancel(Pool *pool, Job *job, bool is_abandoned);

/* Moves the finished jobs to `finished`, which need not be initialised. */
void pool_collect(Pool *pool, JobList *finished);

PoolLoad pool_load(Pool *pool);

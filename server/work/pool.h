/* The solver threads. scheduler.h decides which jobs run; this file makes it so.
 *
 * A job keeps its thread from its start to its end, and pauses by waiting inside its context's
 * pacer or allocator. So there are more threads than --workers, but only that many run. Most have a
 * lower priority, so that they do not delay the event loop. Small jobs prefer the few threads of
 * normal priority, because the loop would preempt any other after each job.
 *
 * Waking a thread costs more than a small solve, so wake-ups are shared. The loop wakes threads
 * once for all that it submitted in a turn. A thread wakes the loop only if no other finished job
 * is already waiting to be collected.
 *
 * Only the loop's thread calls these functions. From pool_submit until pool_collect hands a job
 * back, it may touch nothing of that job or its account.
 */
#pragma once

#include "api/base/request.h"
#include "server/work/budget.h"
#include "server/work/memory.h"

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
    uint64_t began_ns, cpu_ns;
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

/* False, with a fault in the job's reply, if it is refused. */
bool pool_submit(Pool *pool, Job *job);

/* Wakes threads for the jobs submitted since the last call. */
void pool_wake(Pool *pool);

/* As memory_admits. */
bool pool_admits_upload(Pool *pool, const Ledger *ledger, const Holder *upload);

/* Call it every few milliseconds while there are jobs or held uploads. It puts the ledger, unless
 * that is empty, to memory_review. It returns whether a job is starved, so that one is needed. */
bool pool_tick(Pool *pool, Ledger *ledger);

/* Stops a job whose time is up or whose client has left. It comes back through pool_collect. */
void pool_cancel(Pool *pool, Job *job, bool is_abandoned);

/* Moves the finished jobs to `finished`, which need not be initialised. */
void pool_collect(Pool *pool, JobList *finished);

PoolLoad pool_load(Pool *pool);

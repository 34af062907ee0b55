/* The solver workers, in two lanes so that small jobs never wait behind large ones.
 *
 * How large a job is cannot be told from its body: a short `generate` may take a second. So a job
 * with a short body starts in the quick lane with a small allowance of work, and if that runs out
 * it starts again in the heavy lane, having wasted about a millisecond. Heavy workers run at a
 * lower priority, so that they do not delay the event loop or the quick lane either.
 *
 * A wake-up costs more than a small solve, so both ways share them: the loop wakes the workers once
 * for all that it submitted in a turn, and a worker wakes the loop only for the first job of those
 * that it has not collected.
 *
 * Only the loop's thread calls these functions. From pool_submit until pool_collect hands a job
 * back, it may touch nothing of that job.
 */
#pragma once

#include <sys/queue.h>

#include "api/base/request.h"

typedef enum { LANE_QUICK, LANE_HEAVY, LANE_COUNT } LaneId;

enum { QUICK_BODY_BYTES = 64 << 10 };

typedef struct Job {
    ApiRequest request;
    Allocator *allocator;
    atomic_bool stop;
    uint64_t submitted_ns;

    Context context; /* It must outlive the reply's body. */
    ApiReply reply;
    uint64_t queue_ns;

    /* The pool's own. */
    TAILQ_ENTRY(Job) link;
    struct Lane *waiting_in;
} Job;

typedef TAILQ_HEAD(JobList, Job) JobList;

typedef struct {
    size_t workers, busy, waiting;
} LaneLoad;

typedef struct Pool Pool;

/* `workers` heavy ones and half as many quick ones; each lane lets `queue` jobs wait. Finished jobs
 * are announced on the eventfd `wake_fd`. NULL, with errno, on failure. */
Pool *pool_start(size_t workers, size_t queue, int wake_fd);

/* No job may be left. NULL is ignored. */
void pool_stop(Pool *pool);

/* False, with a fault, if a body of this size is not worth uploading: its queue is full now. */
bool pool_has_room(Pool *pool, size_t body_size, Fault *fault);

/* False, with a fault in the job's reply, if its queue is full. */
bool pool_submit(Pool *pool, Job *job);

/* Wakes workers for the jobs submitted since the last call. */
void pool_wake(Pool *pool);

/* Stops a job, whether it waits or runs. Either way it comes back through pool_collect. */
void pool_cancel(Pool *pool, Job *job);

/* Moves the finished jobs to `finished`, which need not be initialised. */
void pool_collect(Pool *pool, JobList *finished);

LaneLoad pool_load(Pool *pool, LaneId lane);

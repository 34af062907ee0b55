#include "server/work/pool.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

#include "api/api.h"
#include "server/work/queues.h"

enum {
    NICENESS = 5,
    STACK_BYTES = 1 << 20,
    MAX_PENDING_WAKEUPS =
        32, /* A long turn of the loop must not fill a queue while threads sleep. */
};

typedef struct Thread {
    Pool *pool;
    bool is_nice;
    pthread_t id;
    pthread_cond_t wake;
    Job *job;
    struct Thread *next_idle;
} Thread;

struct Pool {
    Budget *budget;
    int wake_fd;
    size_t pending_wakeups; /* The loop's own. */

    pthread_mutex_t lock; /* Guards the rest, and the tasks and the pool's part of its jobs. */
    Scheduler scheduler;
    JobList finished;
    uint64_t restarts;
    bool stopping;
    Thread *idle[2]; /* By is_nice. Stacks, so that the thread that ran last runs next. */
    size_t thread_count;
    Thread threads[];
};

#define JOB_OF(pointer, member) ((Job *)((char *)(pointer)-offsetof(Job, member)))

static void explain_refusal(const Pool *pool, const Task *task, Fault *fault) {
    const SchedulerLimits *limits = &pool->scheduler.limits;
    Phrase reason = phrase("other requests hold the memory that this one needs");
    if (task->refusal == FAULT_NO_TIME) {
        reason = phrase("with the work ahead of it, this would not be done within the %" PRIu64
                        " ms of --solve-timeout-ms",
                        limits->deadline_ns / NS_PER_MS);
    } else if (task->refusal == FAULT_QUEUE_FULL) {
        reason =
            phrase("every worker is busy and the %zu places of --queue are taken", limits->queue);
    } else if (task->refusal == FAULT_OVER_SHARE) {
        reason = phrase("the queue is full, and this client has more than its share of it");
    } else if (task->refusal == FAULT_GIVING_UP) {
        reason = phrase("this client is hanging up on requests that wait in the queue");
    }
    fault_set(fault, task->refusal,
              phrase("%s; try again in %u s", reason.text, task->retry_after_s));
    fault->retry_after_s = task->retry_after_s;
}

/* The static functions from here to `work` need the lock, unless they take it. */
static void hand_back(Pool *pool, Job *job) {
    job->queue_ns = job->queue_ns ? job->queue_ns : now_ns() - job->task.arrived_ns;
    TAILQ_INSERT_TAIL(&pool->finished, job, link);
}

static void hand_back_shed(Pool *pool) {
    TaskList *shed = &pool->scheduler.shed;
    for (Task *task = TAILQ_FIRST(shed); task; task = TAILQ_FIRST(shed)) {
        TAILQ_REMOVE(shed, task, link);
        explain_refusal(pool, task, &JOB_OF(task, task)->reply.fault);
        hand_back(pool, JOB_OF(task, task));
    }
}

static void put_idle(Pool *pool, Thread *thread) {
    thread->job = NULL;
    thread->next_idle = pool->idle[thread->is_nice];
    pool->idle[thread->is_nice] = thread;
}

static void give_thread(Pool *pool, Job *job) {
    const bool wants_nice = job->task.lane != LANE_QUICK || job->task.body_bytes > SHORT_BODY_BYTES;
    Thread **idle = &pool->idle[pool->idle[wants_nice] ? wants_nice : !wants_nice];
    assert(*idle);
    job->thread = *idle;
    job->thread->job = job;
    *idle = job->thread->next_idle;
}

/* More at once would mostly contend with the loop. */
static size_t small_job_threads(const Pool *pool) {
    return (pool->scheduler.limits.workers + 1) / 2;
}

/* Lets every job go that the scheduler will. Small ones get all the workers only once one has run
 * for a whole slice, which an `incumbent` has. */
static void dispatch(Pool *pool, const Task *incumbent, uint64_t now) {
    const Constraints constraints = {.free_bytes = account_room(&(Account){.budget = pool->budget}),
                                     .incumbent = incumbent,
                                     .most_quick = incumbent ? pool->scheduler.limits.workers
                                                             : small_job_threads(pool)};
    for (Task *task = NULL; (task = scheduler_next(&pool->scheduler, constraints, now));) {
        Job *job = JOB_OF(task, task);
        if (!job->thread) {
            give_thread(pool, job);
        }
        pthread_cond_signal(&job->thread->wake);
    }
}

static void report_usage(Job *job) {
    job->task.usage = (Usage){.cells = job->reply.cells,
                              .bytes = job->account->used_bytes,
                              .peak_bytes = job->peak_bytes};
}

/* For a job that is paused or blocked. One that is to end does not wait for a turn to do that. */
static Halt await_turn(Job *job, uint64_t now) {
    dispatch(job->pool, &job->task, now);
    while (job->task.state != TASK_RUNNING && !job->stop && !job->must_restart) {
        pthread_cond_wait(&job->thread->wake, &job->pool->lock);
    }
    job->account->may_overdraw = job->task.lane == LANE_QUICK;
    return job->stop ? HALT_STOPPED : job->must_restart ? HALT_WORK_LIMIT : HALT_NONE;
}

static Halt await_slice(Pacer *pacer) {
    Job *job = JOB_OF(pacer, pacer);
    pthread_mutex_lock(&job->pool->lock);
    const uint64_t now = now_ns();
    report_usage(job);
    const Halt halt = scheduler_pause(&job->pool->scheduler, &job->task, now) ? await_turn(job, now)
                                                                              : HALT_WORK_LIMIT;
    pthread_mutex_unlock(&job->pool->lock);
    return halt;
}

static Halt await_memory(Job *job, size_t bytes) {
    pthread_mutex_lock(&job->pool->lock);
    const uint64_t now = now_ns();
    report_usage(job);
    const Halt halt = scheduler_block(&job->pool->scheduler, &job->task, bytes, now)
                          ? await_turn(job, now)
                          : HALT_WORK_LIMIT;
    pthread_mutex_unlock(&job->pool->lock);
    return halt;
}

/* The account's allocator, but it waits for memory that others hold. */
static Halt resize(Allocator *allocator, void **block, size_t old_size, size_t new_size) {
    Job *job = JOB_OF(allocator, allocator);
    Account *account = job->account;
    Halt halt = HALT_NONE;
    while ((halt = account->allocator.resize(&account->allocator, block, old_size, new_size)) ==
               HALT_MEMORY_BUSY &&
           (halt = await_memory(job, new_size > old_size ? budget_growth(old_size, new_size)
                                                         : new_size)) == HALT_NONE) {
    }
    job->peak_bytes = account->used_bytes > job->peak_bytes ? account->used_bytes : job->peak_bytes;
    return halt;
}

/* It is called with the lock, and lets go of it meanwhile. */
static void run(Pool *pool, Job *job) {
    job->queue_ns = job->task.charged_ns - job->task.arrived_ns;
    job->account->may_overdraw = job->task.lane == LANE_QUICK;
    pthread_mutex_unlock(&pool->lock);
    job->context = context_make(&job->allocator);
    job->context.stop = &job->stop;
    job->context.pacer = &job->pacer;
    job->context.work_left = WORK_SLICE;
    api_execute(&job->context, &job->request, &job->reply);
    pthread_mutex_lock(&pool->lock);
}

static Ending ending_of(const Job *job) {
    if (job->stop) {
        return job->is_abandoned ? ENDED_ABANDONED : ENDED_LATE;
    }
    return job->reply.fault.code ? ENDED_FAULTY : ENDED_WELL;
}

static void finish(Pool *pool, Job *job, uint64_t now) {
    report_usage(job);
    job->thread = NULL;
    job->must_restart = false;
    if (job->context.halt == HALT_WORK_LIMIT) {
        pool->restarts++;
        scheduler_restart(&pool->scheduler, &job->task, now);
        hand_back_shed(pool);
        return;
    }
    if (job->context.halt == HALT_STOPPED && job->task.blocked_since_ns && !job->is_abandoned) {
        explain_halt(HALT_MEMORY_BUSY, job->request.limits, &job->reply.fault);
    }
    scheduler_remove(&pool->scheduler, &job->task, ending_of(job), now);
    hand_back(pool, job);
}

static void *work(void *argument) {
    Thread *self = argument;
    Pool *pool = self->pool;
    if (self->is_nice) {
        const id_t id = (id_t)gettid(); /* On Linux each thread has a priority of its own. */
        setpriority(PRIO_PROCESS, id, getpriority(PRIO_PROCESS, id) + NICENESS);
    }

    pthread_mutex_lock(&pool->lock);
    while (!pool->stopping) {
        if (!self->job) {
            pthread_cond_wait(&self->wake, &pool->lock);
            continue;
        }
        run(pool, self->job);
        const bool was_announced = !TAILQ_EMPTY(&pool->finished);
        const uint64_t now = now_ns();
        finish(pool, self->job, now);
        put_idle(pool, self);
        dispatch(pool, NULL, now);
        if (!was_announced && !TAILQ_EMPTY(&pool->finished)) {
            pthread_mutex_unlock(&pool->lock);
            eventfd_write(pool->wake_fd, 1);
            pthread_mutex_lock(&pool->lock);
        }
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static int start_threads(Pool *pool, size_t count) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int error = 0;
    while (pool->thread_count < count && !error) {
        Thread *thread = &pool->threads[pool->thread_count];
        *thread = (Thread){.pool = pool,
                           .is_nice = pool->thread_count >= small_job_threads(pool),
                           .wake = PTHREAD_COND_INITIALIZER};
        put_idle(pool, thread);
        error = pthread_create(&thread->id, &attributes, work, thread);
        pool->thread_count += !error;
    }
    pthread_attr_destroy(&attributes);
    return error;
}

Pool *pool_start(SchedulerLimits limits, Budget *budget, int wake_fd) {
    const size_t threads = scheduler_max_started(&limits);
    Pool *pool = calloc(1, sizeof *pool + threads * sizeof(Thread));
    if (!pool) {
        return NULL;
    }
    pool->budget = budget;
    pool->wake_fd = wake_fd;
    /* It is held for less time than a sleep takes, so waiters spin first. */
    pool->lock = (pthread_mutex_t)PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP;
    scheduler_init(&pool->scheduler, limits, random_u64());
    TAILQ_INIT(&pool->finished);
    const int error = start_threads(pool, threads);
    if (error) {
        pool_stop(pool);
        errno = error;
        return NULL;
    }
    return pool;
}

void pool_stop(Pool *pool) {
    if (!pool) {
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_mutex_unlock(&pool->lock);
    for (Thread *thread = pool->threads; thread < pool->threads + pool->thread_count; thread++) {
        pthread_cond_signal(&thread->wake);
        pthread_join(thread->id, NULL);
    }
    free(pool);
}

bool pool_would_admit(Pool *pool, Task task, Fault *fault) {
    pthread_mutex_lock(&pool->lock);
    const bool would = scheduler_would_admit(&pool->scheduler, &task, now_ns());
    pthread_mutex_unlock(&pool->lock);
    if (!would) {
        explain_refusal(pool, &task, fault);
    }
    return would;
}

size_t pool_expected_bytes(Pool *pool, uint64_t kind) {
    pthread_mutex_lock(&pool->lock);
    const size_t bytes = estimate_of(&pool->scheduler.estimates, kind).peak_bytes;
    pthread_mutex_unlock(&pool->lock);
    return bytes;
}

bool pool_submit(Pool *pool, Job *job) {
    job->pool = pool;
    job->allocator.resize = resize;
    job->pacer.await_slice = await_slice;
    report_usage(job);
    pthread_mutex_lock(&pool->lock);
    const bool is_admitted = scheduler_add(&pool->scheduler, &job->task, job->task.arrived_ns);
    const bool has_shed = !TAILQ_EMPTY(&pool->scheduler.shed);
    hand_back_shed(pool);
    pthread_mutex_unlock(&pool->lock);
    if (has_shed) {
        eventfd_write(pool->wake_fd, 1);
    }
    if (!is_admitted) {
        explain_refusal(pool, &job->task, &job->reply.fault);
    } else if (++pool->pending_wakeups == MAX_PENDING_WAKEUPS) {
        pool_wake(pool);
    }
    return is_admitted;
}

void pool_wake(Pool *pool) {
    if (pool->pending_wakeups) {
        pool->pending_wakeups = 0;
        pthread_mutex_lock(&pool->lock);
        dispatch(pool, NULL, now_ns());
        pthread_mutex_unlock(&pool->lock);
    }
}

/* For a blocked job: memory may have come back since it last tried. */
static bool would_fit_now(const Job *job) {
    return job->task.wanted_bytes <= job->task.usage.bytes + account_room(job->account);
}

MemoryWant pool_tick(Pool *pool, size_t held_bytes) {
    pthread_mutex_lock(&pool->lock);
    const uint64_t now = now_ns();
    const Shortage shortage = scheduler_tick(&pool->scheduler, held_bytes, now);
    MemoryWant want = {.need = MEMORY_ENOUGH};
    if (shortage.starved) {
        const bool is_stuck = shortage.is_stuck && !would_fit_now(JOB_OF(shortage.starved, task));
        want = (MemoryWant){.need = is_stuck ? MEMORY_STUCK : MEMORY_WANTED,
                            .client = shortage.starved->client,
                            .bytes = shortage.starved->wanted_bytes};
    }
    if (shortage.to_restart) {
        Job *job = JOB_OF(shortage.to_restart, task);
        job->must_restart = true;
        pthread_cond_signal(&job->thread->wake);
    }
    hand_back_shed(pool);
    dispatch(pool, NULL, now);
    pthread_mutex_unlock(&pool->lock);
    return want;
}

void pool_cancel(Pool *pool, Job *job, bool is_abandoned) {
    pthread_mutex_lock(&pool->lock);
    job->stop = true;
    job->is_abandoned |= is_abandoned;
    if (job->task.state == TASK_WAITING) {
        scheduler_remove(&pool->scheduler, &job->task, ending_of(job), now_ns());
        explain_halt(HALT_STOPPED, job->request.limits, &job->reply.fault);
        hand_back(pool, job);
    } else if (job->thread) {
        pthread_cond_signal(&job->thread->wake);
    }
    pthread_mutex_unlock(&pool->lock);
}

void pool_collect(Pool *pool, JobList *finished) {
    TAILQ_INIT(finished);
    pthread_mutex_lock(&pool->lock);
    TAILQ_CONCAT(finished, &pool->finished, link);
    pthread_mutex_unlock(&pool->lock);
}

PoolLoad pool_load(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    const PoolLoad load = {.quick = pool->scheduler.lanes[LANE_QUICK],
                           .heavy = queues_heavy_load(&pool->scheduler),
                           .restarts = pool->restarts};
    pthread_mutex_unlock(&pool->lock);
    return load;
}

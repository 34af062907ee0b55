#include "server/work/pool.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "api/api.h"
#include "api/base/system.h"

enum {
    NICENESS = 5,
    STACK_BYTES = 1 << 20,
    /* A long turn of the loop must not fill a queue while threads sleep. */
    MAX_PENDING_WAKEUPS = 32,
    /* A job this short is timed by the wall clock. The CPU clock takes a system call, which would
     * add a quarter to the cost of a small solve. */
    TINY_JOB_NS = 200000,
};

typedef struct Thread {
    Pool *pool;
    bool is_nice;
    pthread_t id;
    pthread_cond_t wake;
    Job *job;
    uint64_t cpu_mark_ns; /* Its CPU time when that was last read. */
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
        reason = phrase("every worker is busy and the %zu places of --queue are taken",
                        task->lane == LANE_QUICK ? limits->quick_queue : limits->heavy_queue);
    } else if (task->refusal == FAULT_OVER_SHARE) {
        reason = phrase("the queue is full, and this client has more than its share of it");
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

/* More threads on tiny jobs would mostly compete with the loop, for the lock and the processors. */
static size_t small_job_threads(const Pool *pool) {
    return (pool->scheduler.limits.workers + 1) / 2;
}

/* Wakes every job that the scheduler picks. Quick jobs get all the workers only when there is an
 * `incumbent`, which shows that jobs are taking a whole slice or more. */
static void dispatch(Pool *pool, const Task *incumbent, uint64_t now) {
    const Constraints constraints = {.used_bytes = pool->budget->used_bytes,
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
                              .peak_bytes = job->peak_bytes,
                              .cpu_ns = job->cpu_ns};
}

/* For the job's own thread. Unlike the wall clock, CPU time stands still while the process is
 * paused. The thread's mark may date from before some tiny jobs, but this job cannot have used more
 * time than has passed since it began. */
static void read_cpu_time(Job *job) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    const uint64_t total_ns = (uint64_t)time.tv_sec * 1000 * NS_PER_MS + (uint64_t)time.tv_nsec;
    job->cpu_ns = MIN(job->cpu_ns + total_ns - job->thread->cpu_mark_ns, now_ns() - job->began_ns);
    job->thread->cpu_mark_ns = total_ns;
}

/* Pauses a running job until it has its next turn. One that is to end does not wait for that. */
static Halt await_turn(Job *job, size_t lacking_bytes) {
    Pool *pool = job->pool;
    read_cpu_time(job);
    pthread_mutex_lock(&pool->lock);
    const uint64_t now = now_ns();
    report_usage(job);
    job->must_restart |= !scheduler_pause(&pool->scheduler, &job->task, lacking_bytes, now);
    dispatch(pool, &job->task, now);
    while (job->task.state != TASK_RUNNING && !job->stop && !job->must_restart) {
        pthread_cond_wait(&job->thread->wake, &pool->lock);
    }
    job->account->may_overdraw = job->task.lane == LANE_QUICK;
    const Halt halt = job->stop ? HALT_STOPPED : job->must_restart ? HALT_WORK_LIMIT : HALT_NONE;
    pthread_mutex_unlock(&pool->lock);
    return halt;
}

static Halt await_slice(Pacer *pacer) {
    return await_turn(JOB_OF(pacer, pacer), 0);
}

/* The account's allocator, but it waits for memory that others hold. */
static Halt resize(Allocator *allocator, void **block, size_t old_size, size_t new_size) {
    Job *job = JOB_OF(allocator, allocator);
    Account *account = job->account;
    const size_t kept_bytes = old_size < new_size ? budget_charge(old_size) : 0;
    Halt halt = HALT_NONE;
    while ((halt = account->allocator.resize(&account->allocator, block, old_size, new_size)) ==
               HALT_MEMORY_BUSY &&
           (halt = await_turn(job, budget_charge(new_size) - kept_bytes)) == HALT_NONE) {
    }
    job->peak_bytes = account->used_bytes > job->peak_bytes ? account->used_bytes : job->peak_bytes;
    return halt;
}

/* It is called with the lock, and lets go of it meanwhile. */
static void run(Pool *pool, Job *job) {
    job->queue_ns = job->task.turn_began_ns - job->task.arrived_ns;
    job->account->may_overdraw = job->task.lane == LANE_QUICK;
    pthread_mutex_unlock(&pool->lock);
    job->began_ns = now_ns();
    job->cpu_ns = 0;
    job->context = context_make(&job->allocator);
    job->context.stop = &job->stop;
    job->context.pacer = &job->pacer;
    job->context.work_left = WORK_SLICE;
    api_execute(&job->context, &job->request, &job->reply);
    const uint64_t took_ns = now_ns() - job->began_ns;
    if (took_ns < TINY_JOB_NS) {
        job->cpu_ns = took_ns;
    } else {
        read_cpu_time(job);
    }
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

bool pool_tick(Pool *pool, Ledger *ledger) {
    pthread_mutex_lock(&pool->lock);
    const uint64_t now = now_ns();
    const bool is_starved = memory_starved_task(&pool->scheduler, now) != NULL;
    Task *to_restart = ledger->holders ? memory_review(&pool->scheduler, ledger, now) : NULL;
    if (to_restart) {
        Job *job = JOB_OF(to_restart, task);
        job->must_restart = true;
        pthread_cond_signal(&job->thread->wake);
    }
    scheduler_tick(&pool->scheduler, now);
    hand_back_shed(pool);
    dispatch(pool, NULL, now);
    pthread_mutex_unlock(&pool->lock);
    return is_starved;
}

bool pool_admits_upload(Pool *pool, const Ledger *ledger, const Holder *upload) {
    pthread_mutex_lock(&pool->lock);
    const bool admits = memory_admits(&pool->scheduler, ledger, upload, now_ns());
    pthread_mutex_unlock(&pool->lock);
    return admits;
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
    const PoolLoad load = {
        .quick = pool->scheduler.quick, .heavy = pool->scheduler.heavy, .restarts = pool->restarts};
    pthread_mutex_unlock(&pool->lock);
    return load;
}

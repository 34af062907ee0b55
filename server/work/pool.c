#include "server/work/pool.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

#include "api/api.h"
#include "api/base/system.h"

enum {
    QUICK_WORK = 400000,
    HEAVY_NICENESS = 5,
    STACK_BYTES = 1 << 20,
    MAX_PENDING_WAKEUPS =
        32, /* A long turn of the loop must not fill a queue while workers sleep. */
};

typedef struct Lane {
    Pool *pool;
    uint64_t allowance;
    pthread_cond_t has_work;
    JobList jobs;
    LaneLoad load;
    size_t pending_wakeups; /* The loop's own; it needs no lock. */
} Lane;

struct Pool {
    size_t queue;
    int wake_fd;

    pthread_mutex_t lock; /* Guards the lanes, the jobs in them, and these two. */
    JobList finished;
    bool stopping;
    Lane lanes[LANE_COUNT];

    size_t thread_count;
    pthread_t threads[];
};

static bool has_room(const Lane *lane, Fault *fault) {
    return lane->load.busy + lane->load.waiting < lane->load.workers + lane->pool->queue ||
           fault_set(fault, FAULT_QUEUE_FULL,
                     phrase("every worker is busy and the %zu places of --queue are taken; try "
                            "again shortly",
                            lane->pool->queue));
}

static bool enqueue(Lane *lane, Job *job) {
    if (!has_room(lane, &job->reply.fault)) {
        return false;
    }
    TAILQ_INSERT_TAIL(&lane->jobs, job, link);
    job->waiting_in = lane;
    lane->load.waiting++;
    return true;
}

static void dequeue(Lane *lane, Job *job) {
    TAILQ_REMOVE(&lane->jobs, job, link);
    job->waiting_in = NULL;
    lane->load.waiting--;
}

static void run(Job *job, uint64_t allowance) {
    job->queue_ns = now_ns() - job->submitted_ns;
    job->context = context_make(job->allocator);
    job->context.stop = &job->stop;
    job->context.work_left = allowance;
    api_execute(&job->context, &job->request, &job->reply);
}

/* For a job that has been run. Returns whether the loop must be woken for it. */
static bool finish_or_requeue(Pool *pool, Job *job) {
    Lane *heavy = &pool->lanes[LANE_HEAVY];
    if (job->context.halt == HALT_WORK_LIMIT && enqueue(heavy, job)) {
        pthread_cond_signal(&heavy->has_work);
        return false;
    }
    bool is_first = TAILQ_EMPTY(&pool->finished);
    TAILQ_INSERT_TAIL(&pool->finished, job, link);
    return is_first;
}

static void *work(void *argument) {
    Lane *lane = argument;
    Pool *pool = lane->pool;
    if (lane == &pool->lanes[LANE_HEAVY]) {
        /* On Linux each thread has a priority of its own. */
        id_t thread = (id_t)gettid();
        setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + HEAVY_NICENESS);
    }
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopping) {
        Job *job = TAILQ_FIRST(&lane->jobs);
        if (!job) {
            pthread_cond_wait(&lane->has_work, &pool->lock);
            continue;
        }
        dequeue(lane, job);
        lane->load.busy++;
        pthread_mutex_unlock(&pool->lock);
        run(job, lane->allowance);
        pthread_mutex_lock(&pool->lock);
        lane->load.busy--;
        if (finish_or_requeue(pool, job)) {
            pthread_mutex_unlock(&pool->lock);
            eventfd_write(pool->wake_fd, 1);
            pthread_mutex_lock(&pool->lock);
        }
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static int start_threads(Pool *pool, Lane *lane) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int error = 0;
    for (size_t i = 0; i < lane->load.workers && !error; i++) {
        error = pthread_create(&pool->threads[pool->thread_count], &attributes, work, lane);
        pool->thread_count += !error;
    }
    pthread_attr_destroy(&attributes);
    return error;
}

Pool *pool_start(size_t workers, size_t queue, int wake_fd) {
    Pool *pool = malloc(sizeof *pool + 2 * workers * sizeof(pthread_t));
    if (!pool) {
        return NULL;
    }
    *pool = (Pool){
        .queue = queue,
        .wake_fd = wake_fd,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .lanes = {[LANE_QUICK] = {.allowance = QUICK_WORK, .load.workers = (workers + 1) / 2},
                  [LANE_HEAVY] = {.allowance = UINT64_MAX, .load.workers = workers}},
    };
    TAILQ_INIT(&pool->finished);
    int error = 0;
    for (Lane *lane = pool->lanes; lane < pool->lanes + LANE_COUNT; lane++) {
        lane->pool = pool;
        pthread_cond_init(&lane->has_work, NULL);
        TAILQ_INIT(&lane->jobs);
        error = error ? error : start_threads(pool, lane);
    }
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
    for (LaneId lane = 0; lane < LANE_COUNT; lane++) {
        pthread_cond_broadcast(&pool->lanes[lane].has_work);
    }
    for (size_t i = 0; i < pool->thread_count; i++) {
        pthread_join(pool->threads[i], NULL);
    }
    free(pool);
}

bool pool_has_room(Pool *pool, size_t body_size, Fault *fault) {
    if (body_size <= QUICK_BODY_BYTES) {
        return true;
    }
    pthread_mutex_lock(&pool->lock);
    bool room = has_room(&pool->lanes[LANE_HEAVY], fault);
    pthread_mutex_unlock(&pool->lock);
    return room;
}

bool pool_submit(Pool *pool, Job *job) {
    Lane *lane = &pool->lanes[job->request.body_size <= QUICK_BODY_BYTES ? LANE_QUICK : LANE_HEAVY];
    pthread_mutex_lock(&pool->lock);
    bool taken = enqueue(lane, job);
    pthread_mutex_unlock(&pool->lock);
    if (taken && ++lane->pending_wakeups == MAX_PENDING_WAKEUPS) {
        pool_wake(pool);
    }
    return taken;
}

void pool_wake(Pool *pool) {
    for (Lane *lane = pool->lanes; lane < pool->lanes + LANE_COUNT; lane++) {
        for (size_t i = 0; i < lane->pending_wakeups && i < lane->load.workers; i++) {
            pthread_cond_signal(&lane->has_work);
        }
        lane->pending_wakeups = 0;
    }
}

void pool_cancel(Pool *pool, Job *job) {
    job->stop = true;
    pthread_mutex_lock(&pool->lock);
    if (job->waiting_in) {
        dequeue(job->waiting_in, job);
        job->queue_ns = now_ns() - job->submitted_ns;
        explain_halt(HALT_STOPPED, job->request.limits, &job->reply.fault);
        TAILQ_INSERT_TAIL(&pool->finished, job, link);
    }
    pthread_mutex_unlock(&pool->lock);
}

void pool_collect(Pool *pool, JobList *finished) {
    TAILQ_INIT(finished);
    pthread_mutex_lock(&pool->lock);
    TAILQ_CONCAT(finished, &pool->finished, link);
    pthread_mutex_unlock(&pool->lock);
}

LaneLoad pool_load(Pool *pool, LaneId lane) {
    pthread_mutex_lock(&pool->lock);
    LaneLoad load = pool->lanes[lane].load;
    pthread_mutex_unlock(&pool->lock);
    return load;
}

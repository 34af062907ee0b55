#include "tests/server/support/simulation.h"

#include <stdlib.h>

#include "api/base/system.h"
#include "server/work/memory.h"
#include "solvers/base/common.h"
#include "tests/support/require.h"

enum { MAX_JOBS = 5000, TICK_MS = 5, STALLED_MS = 1000, REQUEST_TIMEOUT_MS = 30000 };

typedef struct SimulatedJob {
    Task task;
    Load *load;
    Stage stage;
    uint64_t began_ns;
    unsigned moving_ms, stalled_ms, done_ms;
    TAILQ_ENTRY(SimulatedJob) link;
} SimulatedJob;

typedef struct {
    Scheduler scheduler;
    TAILQ_HEAD(, SimulatedJob) jobs;
    Holder holders[MAX_JOBS];
    size_t used_bytes, upload_count;
    uint64_t now;
} World;

SchedulerLimits usual_limits(void) {
    return (SchedulerLimits){.workers = 2,
                             .quick_queue = 4096,
                             .heavy_queue = 256,
                             .memory_bytes = 1024 * MIB,
                             .deadline_ns = 30000 * NS_PER_MS};
}

unsigned load_shed(const Load *load) {
    unsigned count = 0;
    for (FaultCode code = 0; code < FAULT_CODE_COUNT; code++) {
        count += load->shed[code];
    }
    return count;
}

static unsigned age_ms(const World *world, const SimulatedJob *job) {
    return (unsigned)((world->now - job->began_ns) / NS_PER_MS);
}

static void hold(World *world, SimulatedJob *job, size_t bytes) {
    Usage *usage = &job->task.usage;
    world->used_bytes += bytes - usage->bytes;
    usage->bytes = bytes;
    usage->peak_bytes = bytes > usage->peak_bytes ? bytes : usage->peak_bytes;
}

static void discard(World *world, SimulatedJob *job) {
    hold(world, job, 0);
    world->upload_count -= job->stage != STAGE_JOB;
    TAILQ_REMOVE(&world->jobs, job, link);
    free(job);
}

static void count_shed(World *world, SimulatedJob *job) {
    job->load->shed[job->task.refusal]++;
    job->load->slow_sheds += age_ms(world, job) > TICK_MS;
    job->load->retry_seconds |= 1U << job->task.retry_after_s;
    discard(world, job);
}

static void end(World *world, SimulatedJob *job, Ending ending, unsigned *counter) {
    scheduler_remove(&world->scheduler, &job->task, ending, world->now);
    ++*counter;
    discard(world, job);
}

static void restart(World *world, SimulatedJob *job) {
    job->done_ms = 0;
    job->load->restarts++;
    hold(world, job, job->load->body_bytes);
    scheduler_restart(&world->scheduler, &job->task, world->now);
}

static void dispatch(World *world, const Task *incumbent) {
    const Constraints constraints = {world->used_bytes, incumbent, world->scheduler.limits.workers};
    while (scheduler_next(&world->scheduler, constraints, world->now)) {
    }
}

static void submit(World *world, SimulatedJob *job) {
    world->upload_count--;
    job->stage = STAGE_JOB;
    job->task.arrived_ns = world->now;
    hold(world, job, job->load->body_bytes);
    if (!scheduler_add(&world->scheduler, &job->task, world->now)) {
        count_shed(world, job);
    }
}

static void send_job(World *world, Load *load, uint64_t kind) {
    SimulatedJob *job = malloc(sizeof *job);
    *job = (SimulatedJob){
        .load = load,
        .stage = STAGE_HELD,
        .began_ns = world->now,
        .task = {.client = load->client + load->sent++ % max_u32(load->client_count, 1),
                 .kind = load->kind ? load->kind : kind,
                 .is_batch = load->is_batch,
                 .body_bytes = load->body_bytes}};
    TAILQ_INSERT_TAIL(&world->jobs, job, link);
    world->upload_count++;
    if (!load->upload_kib_per_ms) {
        submit(world, job);
    }
}

static void send_jobs(World *world, Load *load, uint64_t kind, unsigned ms) {
    const unsigned ended =
        load->done + load->abandoned + load->late + load->evicted + load_shed(load);
    world->now += ms == load->start_ms ? load->pause_ms * NS_PER_MS : 0;
    unsigned count =
        load->interval_ms ? ms % load->interval_ms == 0 : load->in_flight - (load->sent - ended);
    for (; count > 0 && ms >= load->start_ms && (!load->stop_ms || ms < load->stop_ms) &&
           (!load->total || load->sent < load->total) &&
           (load->upload_kib_per_ms ||
            world->used_bytes + load->body_bytes <= world->scheduler.limits.memory_bytes);
         count--) {
        send_job(world, load, kind);
    }
}

static Ledger make_ledger(World *world) {
    Ledger ledger = {world->holders, world->holders, .used_bytes = world->used_bytes};
    SimulatedJob *job = NULL;
    TAILQ_FOREACH (job, &world->jobs, link) {
        require(ledger.end < ledger.holders + MAX_JOBS);
        const bool is_job = job->stage == STAGE_JOB;
        *ledger.end++ = (Holder){.owner = job,
                                 .stage = job->stage,
                                 .client = job->task.client,
                                 .bytes = is_job ? job->load->body_bytes : job->task.usage.bytes,
                                 .final_bytes = job->load->body_bytes,
                                 .kind = job->task.kind,
                                 .moving_ns = job->moving_ms * NS_PER_MS,
                                 .age_ns = world->now - job->began_ns,
                                 .is_stalled = job->stalled_ms >= STALLED_MS,
                                 .task = is_job ? &job->task : NULL};
    }
    return ledger;
}

static bool may_grow(World *world, SimulatedJob *job) {
    job->stage = STAGE_HELD;
    const Ledger ledger = make_ledger(world);
    const Holder *own = ledger.holders;
    while (own->owner != job) {
        own++;
    }
    return memory_admits(&world->scheduler, &ledger, own, world->now);
}

static unsigned rounded_log2(size_t bytes) {
    return 64 - (unsigned)__builtin_clzll(bytes | 1);
}

/* It asks whether to go on whenever it has grown by about an eighth, or has run out of memory. */
static void upload(World *world, SimulatedJob *job) {
    const Load *load = job->load;
    const size_t had = job->task.usage.bytes;
    const size_t end = load->upload_stops_at ? load->upload_stops_at : load->body_bytes;
    const size_t step = load->upload_kib_per_ms * KIB;
    const size_t has = had + step < end ? had + step : end;
    if (world->used_bytes + has - had > world->scheduler.limits.memory_bytes) {
        job->stage = STAGE_HELD;
        return;
    }
    job->moving_ms++;
    job->stalled_ms += has == had && !load->drips;
    hold(world, job, has);
    if (has == load->body_bytes) {
        submit(world, job);
    } else if (rounded_log2(had ^ has) + 3 >= rounded_log2(has) && may_grow(world, job)) {
        job->stage = STAGE_UPLOADING;
    }
}

static void run_slice(World *world, SimulatedJob *job) {
    Load *load = job->load;
    Task *task = &job->task;
    const unsigned slowdown = max_u32(load->slowdown, 1);
    const unsigned total_ms = load->cost_ms * slowdown;
    const size_t wanted = load->body_bytes + load->scratch_bytes * (job->done_ms + 1) / total_ms;
    if (world->used_bytes + wanted - task->usage.bytes > world->scheduler.limits.memory_bytes) {
        if (!scheduler_pause(&world->scheduler, task, wanted - task->usage.bytes, world->now)) {
            restart(world, job);
        }
        dispatch(world, NULL);
        return;
    }
    hold(world, job, wanted);
    task->usage.cells = load->is_large ? 1000000 : 1;
    task->usage.cpu_ns += NS_PER_MS / slowdown;
    load->ran_ms++;
    const Task *incumbent = NULL;
    if (++job->done_ms == total_ms) {
        load->worst_ms = max_u32(load->worst_ms, age_ms(world, job));
        end(world, job, ENDED_WELL, &load->done);
    } else if (scheduler_pause(&world->scheduler, task, 0, world->now)) {
        incumbent = task;
    } else {
        restart(world, job);
    }
    dispatch(world, incumbent);
}

static void advance(World *world) {
    SimulatedJob *running[MAX_JOBS];
    size_t running_count = 0;
    size_t started_count = 0;
    Task *task = NULL;
    TAILQ_FOREACH (task, &world->scheduler.started, started_link) {
        started_count++;
        running[running_count] = (SimulatedJob *)task;
        running_count += task->state == TASK_RUNNING;
    }
    require(running_count <= world->scheduler.limits.workers);
    require(started_count <= scheduler_max_started(&world->scheduler.limits));
    world->now += NS_PER_MS;
    for (size_t i = 0; i < running_count; i++) {
        run_slice(world, running[i]);
    }
    SimulatedJob *next = NULL;
    for (SimulatedJob *job = TAILQ_FIRST(&world->jobs); job && world->upload_count; job = next) {
        next = TAILQ_NEXT(job, link);
        if (job->stage == STAGE_UPLOADING) {
            upload(world, job);
        }
    }
}

static void collect_shed(World *world) {
    TaskList *shed = &world->scheduler.shed;
    for (Task *task = TAILQ_FIRST(shed); task; task = TAILQ_FIRST(shed)) {
        TAILQ_REMOVE(shed, task, link);
        count_shed(world, (SimulatedJob *)task);
    }
}

static void review_memory(World *world) {
    Ledger ledger = make_ledger(world);
    Task *to_restart = memory_review(&world->scheduler, &ledger, world->now);
    if (to_restart) {
        restart(world, (SimulatedJob *)to_restart);
    }
    for (const Holder *at = ledger.holders; at < ledger.end; at++) {
        SimulatedJob *job = at->owner;
        const bool is_overdue = !at->task && age_ms(world, job) >= REQUEST_TIMEOUT_MS;
        job->stage = at->stage;
        if (at->ruling == RULING_REFUSE || (is_overdue && at->stage == STAGE_HELD)) {
            job->task.refusal = FAULT_MEMORY_FULL;
            count_shed(world, job);
        } else if (at->ruling == RULING_EVICT || (is_overdue && job->load->upload_stops_at)) {
            ++*(is_overdue ? &job->load->late : &job->load->evicted);
            discard(world, job);
        }
    }
}

static void sweep(World *world) {
    if (world->upload_count || memory_starved_task(&world->scheduler, world->now)) {
        review_memory(world);
    }
    scheduler_tick(&world->scheduler, world->now);
    collect_shed(world);
    SimulatedJob *next = NULL;
    for (SimulatedJob *job = TAILQ_FIRST(&world->jobs); job; job = next) {
        next = TAILQ_NEXT(job, link);
        if (job->stage != STAGE_JOB) {
            continue;
        }
        if (job->load->patience_ms && age_ms(world, job) >= job->load->patience_ms) {
            end(world, job, ENDED_ABANDONED, &job->load->abandoned);
        } else if (world->now - job->task.arrived_ns >= world->scheduler.limits.deadline_ns) {
            end(world, job, ENDED_LATE, &job->load->late);
        }
    }
}

void simulate(SchedulerLimits limits, Load *loads, size_t count, unsigned duration_ms) {
    World *world = calloc(1, sizeof *world);
    scheduler_init(&world->scheduler, limits, 1);
    TAILQ_INIT(&world->jobs);
    world->now = NS_PER_MS;
    for (unsigned ms = 0; ms < duration_ms || !TAILQ_EMPTY(&world->jobs); ms++) {
        for (size_t i = 0; i < count && ms < duration_ms; i++) {
            send_jobs(world, &loads[i], i + 1, ms);
        }
        collect_shed(world);
        if (ms % TICK_MS == 0) {
            sweep(world);
        }
        dispatch(world, NULL);
        advance(world);
    }
    require(world->scheduler.active_count == 0 && world->used_bytes == 0);
    free(world);
}

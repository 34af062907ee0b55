#include "tests/server/support/simulation.h"

#include <stdlib.h>

#include "api/base/system.h"
#include "solvers/base/common.h"
#include "tests/support/require.h"

enum { MAX_JOBS = 1024, TICK_MS = 5 };

typedef struct {
    Task task;
    Load *load; /* NULL for a free place. */
    unsigned done_ms;
} SimulatedJob;

typedef struct {
    Scheduler scheduler;
    SimulatedJob jobs[MAX_JOBS];
    size_t held_bytes, job_count;
    uint64_t now;
} World;

unsigned load_shed(const Load *load) {
    unsigned count = 0;
    for (FaultCode code = 0; code < FAULT_CODE_COUNT; code++) {
        count += load->shed[code];
    }
    return count;
}

static unsigned age_ms(const World *world, const SimulatedJob *job) {
    return (unsigned)((world->now - job->task.arrived_ns) / NS_PER_MS);
}

static void hold(World *world, SimulatedJob *job, size_t bytes) {
    Usage *usage = &job->task.usage;
    world->held_bytes += bytes - usage->bytes;
    usage->bytes = bytes;
    usage->peak_bytes = bytes > usage->peak_bytes ? bytes : usage->peak_bytes;
}

static void discard(World *world, SimulatedJob *job) {
    hold(world, job, 0);
    job->load = NULL;
    world->job_count--;
}

static void count_shed(World *world, SimulatedJob *job) {
    require(job->load);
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
    const SchedulerLimits *limits = &world->scheduler.limits;
    const Constraints constraints = {limits->memory_bytes - world->held_bytes, incumbent,
                                     limits->workers};
    while (scheduler_next(&world->scheduler, constraints, world->now)) {
    }
}

static void send_job(World *world, Load *load, uint64_t kind) {
    SimulatedJob *job = world->jobs;
    while (job->load) {
        require(++job < world->jobs + MAX_JOBS);
    }
    *job = (SimulatedJob){
        .load = load,
        .task = {.client = load->client + load->sent++ % max_u32(load->client_count, 1),
                 .kind = kind,
                 .is_batch = load->is_batch,
                 .body_bytes = load->body_bytes,
                 .arrived_ns = world->now}};
    world->job_count++;
    hold(world, job, load->body_bytes);
    if (!scheduler_add(&world->scheduler, &job->task, world->now)) {
        count_shed(world, job);
    }
}

static void send_jobs(World *world, Load *load, uint64_t kind, unsigned ms) {
    const unsigned ended = load->done + load->abandoned + load->late + load_shed(load);
    unsigned count =
        load->interval_ms ? ms % load->interval_ms == 0 : load->in_flight - (load->sent - ended);
    for (; count > 0 && ms >= load->start_ms && (!load->stop_ms || ms < load->stop_ms) &&
           (!load->total || load->sent < load->total) &&
           world->held_bytes + load->body_bytes <= world->scheduler.limits.memory_bytes;
         count--) {
        send_job(world, load, kind);
    }
}

static void run_slice(World *world, SimulatedJob *job) {
    Load *load = job->load;
    Task *task = &job->task;
    const size_t wanted =
        load->body_bytes + load->scratch_bytes * (job->done_ms + 1) / load->cost_ms;
    if (world->held_bytes + wanted - task->usage.bytes > world->scheduler.limits.memory_bytes) {
        if (!scheduler_block(&world->scheduler, task, wanted - task->usage.bytes, world->now)) {
            restart(world, job);
        }
        dispatch(world, NULL);
        return;
    }
    hold(world, job, wanted);
    task->usage.cells = load->is_large ? 1000000 : 1;
    load->ran_ms++;
    if (++job->done_ms == load->cost_ms) {
        load->worst_ms = max_u32(load->worst_ms, age_ms(world, job));
        end(world, job, ENDED_WELL, &load->done);
    } else if (!scheduler_pause(&world->scheduler, task, world->now)) {
        restart(world, job);
    }
    dispatch(world, task->state == TASK_PAUSED ? task : NULL);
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
}

static void collect_shed(World *world) {
    TaskList *shed = &world->scheduler.shed;
    for (Task *task = TAILQ_FIRST(shed); task; task = TAILQ_FIRST(shed)) {
        TAILQ_REMOVE(shed, task, link);
        count_shed(world, (SimulatedJob *)task);
    }
}

static void sweep(World *world) {
    const Shortage shortage = scheduler_tick(&world->scheduler, 0, world->now);
    if (shortage.to_restart) {
        restart(world, (SimulatedJob *)shortage.to_restart);
    }
    collect_shed(world);
    for (SimulatedJob *job = world->jobs; job < world->jobs + MAX_JOBS; job++) {
        if (job->load && job->load->patience_ms && age_ms(world, job) >= job->load->patience_ms) {
            end(world, job, ENDED_ABANDONED, &job->load->abandoned);
        } else if (job->load &&
                   age_ms(world, job) * NS_PER_MS >= world->scheduler.limits.deadline_ns) {
            end(world, job, ENDED_LATE, &job->load->late);
        }
    }
}

void simulate(SchedulerLimits limits, Load *loads, size_t count, unsigned duration_ms) {
    World *world = calloc(1, sizeof *world);
    scheduler_init(&world->scheduler, limits, 1);
    world->now = NS_PER_MS;
    for (unsigned ms = 0; ms < duration_ms || world->job_count > 0; ms++) {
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
    require(world->scheduler.active_count == 0 && world->scheduler.body_bytes == 0);
    free(world);
}

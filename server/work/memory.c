#include "server/work/memory.h"

#include <math.h>
#include <sys/param.h>

#include "api/base/system.h"
#include "server/work/shedding.h"

enum {
    MAX_OVERDRAFT_BYTES = 24 << 20,
    CONTEST_BODY_BYTES = 900 << 10, /* Enough for 300 × 300 cells, with a cover and spaces. */
    STARVED_MS = 20,                /* Memory that a reply holds is usually back by then. */
    SLOW_MS = 1000,
    MANY_HANG_UPS = 10, /* Fewer may be people who closed a tab. */
};

static size_t minus(size_t a, size_t b) {
    return a > b ? a - b : 0;
}

size_t memory_overdraft(size_t limit_bytes) {
    return MIN(limit_bytes / 8, MAX_OVERDRAFT_BYTES);
}

bool memory_may_overdraw(size_t body_bytes) {
    return body_bytes <= CONTEST_BODY_BYTES;
}

static size_t expected_peak(const Scheduler *scheduler, const Task *task, uint64_t now) {
    const size_t usual = estimate_of(&scheduler->estimates, task->kind, now).peak_bytes;
    return MAX(usual, MAX(task->wanted_bytes, task->usage.bytes));
}

/* Such a task claims no memory. Otherwise a client could hold everybody up with one large job and
 * one dripping body. */
static bool awaits_slow_transfers(const Scheduler *scheduler, const Task *task) {
    return task->blocked_since_ns &&
           task->wanted_bytes + scheduler->slow_bytes > scheduler->limits.memory_bytes;
}

bool memory_needs_much(const Scheduler *scheduler, const Task *task, uint64_t now) {
    return task->lane != LANE_QUICK &&
           (task->wanted_bytes > 0 ||
            expected_peak(scheduler, task, now) > scheduler->limits.memory_bytes / 16);
}

/* If no started task needs much, waiting would gain little. The task then starts regardless. */
bool memory_fits(const Scheduler *scheduler, const Task *task, size_t used_bytes, uint64_t now) {
    size_t total = used_bytes + expected_peak(scheduler, task, now) - task->usage.bytes;
    bool is_alone = true;
    const Task *other = NULL;
    TAILQ_FOREACH (other, &scheduler->started, started_link) {
        if (!awaits_slow_transfers(scheduler, other)) {
            total += expected_peak(scheduler, other, now) - other->usage.bytes;
            is_alone &= !memory_needs_much(scheduler, other, now);
        }
    }
    return is_alone || total <= scheduler->limits.memory_bytes;
}

const Task *memory_starved_task(const Scheduler *scheduler, uint64_t now) {
    const Task *task = NULL;
    TAILQ_FOREACH (task, &scheduler->started, started_link) {
        if (task->state == TASK_BLOCKED && now - task->blocked_since_ns >= STARVED_MS * NS_PER_MS) {
            break;
        }
    }
    return task;
}

/* The totals of a ledger. */
typedef struct {
    const Scheduler *scheduler;
    const Ledger *ledger;
    uint64_t now;
    size_t used_bytes;
    size_t claimed_bytes; /* What the started jobs are expected to take on top of that. */
    size_t body_bytes, slow_bytes;
    size_t crowd, crowd_bytes; /* The bodies that are neither short nor slow. */
    size_t under_way, jobs;    /* Those of them that are not held, and that are complete. */
    Holder *largest_body;
    Holder *next;                /* See next_in_line. */
    size_t missing_bytes;        /* What the uploads that are being read have yet to send. */
    double speed;                /* Of those together, in bytes a nanosecond. */
    size_t shares[CLIENT_COUNT]; /* What each client holds, apart from its held uploads. */
} Census;

static bool is_slow(const Holder *holder) {
    return (holder->stage == STAGE_UPLOADING || holder->stage == STAGE_REPLYING) &&
           holder->moving_ns >= SLOW_MS * NS_PER_MS;
}

static size_t missing_of(const Holder *upload) {
    return minus(upload->final_bytes, upload->bytes);
}

/* An upload that has only just begun is taken to be fast, until it shows otherwise. */
static double speed_of(const Holder *upload) {
    return (double)(upload->bytes + SHORT_BODY_BYTES) / (double)(upload->moving_ns + NS_PER_MS);
}

static Holder *larger_of(Holder *best, Holder *other) {
    return !best || other->bytes > best->bytes ? other : best;
}

static bool is_in_crowd(const Holder *holder) {
    return holder->stage != STAGE_REPLYING && holder->final_bytes > SHORT_BODY_BYTES &&
           !is_slow(holder);
}

static void count_unless_held(Census *census, const Holder *holder) {
    census->under_way += holder->stage != STAGE_HELD && is_in_crowd(holder);
    census->shares[holder->client] += holder->stage == STAGE_HELD ? 0 : holder->bytes;
    if (holder->stage == STAGE_UPLOADING && missing_of(holder) > 0) {
        census->missing_bytes += missing_of(holder);
        census->speed += speed_of(holder);
    }
}

/* Whose turn it is among the held uploads: the oldest of the client that holds least. */
static Holder *next_in_line(const Census *census) {
    Holder *next = NULL;
    for (Holder *at = census->ledger->holders; at < census->ledger->end; at++) {
        const size_t own = census->shares[at->client];
        if (at->stage == STAGE_HELD &&
            (!next || own < census->shares[next->client] ||
             (own == census->shares[next->client] && at->age_ns > next->age_ns))) {
            next = at;
        }
    }
    return next;
}

static Census take_census(const Scheduler *scheduler, const Ledger *ledger, uint64_t now) {
    Census census = {scheduler, ledger, now, .used_bytes = ledger->used_bytes};
    for (Holder *at = ledger->holders; at < ledger->end; at++) {
        count_unless_held(&census, at);
        census.slow_bytes += is_slow(at) ? at->bytes : 0;
        if (at->stage != STAGE_REPLYING) {
            census.body_bytes += at->bytes;
            census.largest_body = larger_of(census.largest_body, at);
        }
        if (is_in_crowd(at)) {
            census.crowd++;
            census.crowd_bytes += at->bytes;
            census.jobs += at->stage == STAGE_JOB;
        }
    }
    const Task *task = NULL;
    TAILQ_FOREACH (task, &scheduler->started, started_link) {
        const size_t claim = expected_peak(scheduler, task, now) - task->usage.bytes;
        census.claimed_bytes += awaits_slow_transfers(scheduler, task) ? 0 : claim;
    }
    census.next = next_in_line(&census);
    return census;
}

/* What must stay free for solving, once this upload is complete and `coming` bytes of others have
 * come too.
 *
 * A crowd of bodies leaves as much free as it takes. Slow uploads are no part of it, and no body
 * counts as larger than the others, so that neither kind keeps the rest out. If jobs of this kind
 * have needed more than that, there must be room for one on each busy worker, and for one more.
 */
static size_t room_to_solve(const Census *census, const Holder *upload, size_t coming) {
    const SchedulerLimits *limits = &census->scheduler->limits;
    const Estimate usual = estimate_of(&census->scheduler->estimates, upload->kind, census->now);
    const size_t size = upload->final_bytes;
    const size_t peak = MAX(size, usual.peak_bytes);
    const size_t that_fit = MAX(1, minus(limits->memory_bytes, size) / peak);
    const size_t jobs = MIN(that_fit, MIN(census->jobs, limits->workers) + 1);
    const size_t crowd =
        MIN(census->crowd_bytes - upload->bytes, (census->crowd - 1) * size) + coming;
    return MAX(crowd + MIN(crowd, size), jobs * (peak - size));
}

/* Smaller uploads would take each bit of room as it came free, and keep a large one out for good.
 * So they pass the one whose turn it is only as far as the workers need them. */
static bool must_yield(const Census *census, const Holder *upload) {
    return upload != census->next && census->under_way > census->scheduler->limits.workers;
}

/* Other uploads count for what they will have sent by the time that this one is complete. So a slow
 * upload delays no fast one, and uploads of like speed do not all have to stop halfway. */
static bool admits(const Census *census, const Holder *upload) {
    const size_t size = upload->final_bytes;
    const bool is_small = memory_may_overdraw(size);
    const size_t budget = census->scheduler->limits.memory_bytes;
    const size_t limit = budget + (is_small ? memory_overdraft(budget) : 0);
    const size_t needed =
        census->used_bytes + (is_small ? 0 : census->claimed_bytes) + missing_of(upload);
    /* The largest body needs room only for itself, so that one upload can always finish. */
    if (needed > limit || size <= SHORT_BODY_BYTES || upload == census->largest_body) {
        return needed <= limit;
    }
    const double meanwhile = census->speed * (double)missing_of(upload) / speed_of(upload);
    const size_t coming = (size_t)fmin(meanwhile, (double)census->missing_bytes);
    const size_t others = census->body_bytes - upload->bytes + coming;
    return others + size + room_to_solve(census, upload, coming) <= limit &&
           (is_small || !must_yield(census, upload));
}

bool memory_admits(const Scheduler *scheduler, const Ledger *ledger, const Holder *upload,
                   uint64_t now) {
    const Census census = take_census(scheduler, ledger, now);
    return admits(&census, upload);
}

static bool are_many(HangUps hang_ups, uint64_t now) {
    return now < hang_ups.until_ns && hang_ups.count >= MANY_HANG_UPS;
}

/* While jobs queue, an upload is held for no longer than a job may wait. If its client keeps
 * hanging up, or many clients do, it is held for a quarter of their patience. That is because a
 * hang-up shows only once the whole body is read. */
static bool is_held_in_vain(const Census *census, const Holder *upload) {
    const Scheduler *scheduler = census->scheduler;
    const bool is_impatient = are_many(scheduler->hang_ups, census->now) ||
                              are_many(scheduler->clients[upload->client].hang_ups, census->now);
    return census->jobs > scheduler->limits.workers &&
           minus(upload->age_ns, upload->moving_ns) >
               (is_impatient ? scheduler->patience_ns / 4 : scheduler->limits.deadline_ns);
}

static void resume(Census *census, Holder *upload) {
    upload->ruling = RULING_RESUME;
    upload->stage = STAGE_UPLOADING;
    count_unless_held(census, upload);
    census->next = next_in_line(census);
}

static void review_held_uploads(Census *census) {
    while (census->next && admits(census, census->next)) {
        resume(census, census->next);
    }
    for (Holder *at = census->ledger->holders; at < census->ledger->end; at++) {
        if (at->stage == STAGE_HELD && admits(census, at)) {
            resume(census, at);
        } else if (at->stage == STAGE_HELD && is_held_in_vain(census, at)) {
            at->ruling = RULING_REFUSE;
        }
    }
}

/* Returns the largest transfer that may be evicted for a client who wants so much, and takes all
 * such transfers out of the census. They are those that have stalled and, if that client wants less
 * than half of the memory, the slow ones of another client who holds more than half. */
static Holder *discount_evictable(Census *census, uint32_t client, size_t wanted_bytes) {
    const size_t half = census->scheduler->limits.memory_bytes / 2;
    Holder *largest = NULL;
    for (Holder *at = census->ledger->holders; at < census->ledger->end; at++) {
        const bool is_hog =
            at->client != client && census->shares[at->client] > half && wanted_bytes <= half;
        if (at->bytes > 0 && !at->ruling && (at->is_stalled || (is_hog && is_slow(at)))) {
            largest = larger_of(largest, at);
            census->used_bytes = minus(census->used_bytes, at->bytes);
            census->body_bytes -= at->stage == STAGE_UPLOADING ? at->bytes : 0;
        }
    }
    return largest;
}

/* Held uploads and waiting jobs free nothing by waiting. So the largest of them is refused, if they
 * leave no room for `wanted_bytes` or, when that is 0, for the rest of that very upload. */
static void refuse_largest(Scheduler *scheduler, Ledger *ledger, size_t wanted_bytes,
                           uint64_t now) {
    size_t waiting_bytes = 0;
    Holder *largest = NULL;
    for (Holder *at = ledger->holders; at < ledger->end; at++) {
        if (at->stage == STAGE_HELD || (at->task && at->task->state == TASK_WAITING)) {
            waiting_bytes += at->bytes;
            largest = larger_of(largest, at);
        }
    }
    const size_t limit = scheduler->limits.memory_bytes;
    if (!largest || wanted_bytes > limit ||
        waiting_bytes + (wanted_bytes ? wanted_bytes : missing_of(largest)) <= limit) {
        return;
    }
    if (largest->task) {
        shedding_drop(scheduler, largest->task, FAULT_MEMORY_FULL, now);
    } else {
        largest->ruling = RULING_REFUSE;
    }
}

Task *memory_review(Scheduler *scheduler, Ledger *ledger, uint64_t now) {
    Census census = take_census(scheduler, ledger, now);
    scheduler->slow_bytes = census.slow_bytes;
    review_held_uploads(&census);
    const Holder *upload = census.next;
    const Task *starved = memory_starved_task(scheduler, now);
    Holder *victim = starved  ? discount_evictable(&census, starved->client, starved->wanted_bytes)
                     : upload ? discount_evictable(&census, upload->client, 2 * upload->final_bytes)
                              : NULL;
    if (victim && (starved || admits(&census, upload))) {
        victim->ruling = RULING_EVICT;
    } else if (starved) {
        /* Slow transfers get some time to end or stall, before others must make up for them. */
        const bool has_waited = now - starved->blocked_since_ns >= 2 * SLOW_MS * NS_PER_MS;
        refuse_largest(scheduler, ledger, starved->wanted_bytes + has_waited * census.slow_bytes,
                       now);
    } else if (scheduler->active_count == 0) {
        refuse_largest(scheduler, ledger, 0, now);
    }
    Task *task = starved ? TAILQ_LAST(&scheduler->started, TaskList) : NULL;
    while (task != starved && (task->state != TASK_BLOCKED || task->lane == LANE_QUICK)) {
        task = TAILQ_PREV(task, TaskList, started_link);
    }
    return task == starved ? NULL : task;
}

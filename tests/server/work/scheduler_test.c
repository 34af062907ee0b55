/* Admission and order, on a fake clock. */
#include "api/base/system.h"
#include "solvers/base/common.h"
#include "tests/server/support/simulation.h"
#include "tests/support/suite.h"

enum { RUN_MS = 20000, COST_MS = 30 };

static const Load HARD_SOLVES = {.cost_ms = COST_MS, .is_large = true, .body_bytes = MIB};

/* 1.5, 2.1 and 5 times capacity, from one client or from many. */
static const struct {
    unsigned interval_ms;
    uint32_t clients;
} OVERLOADS[] = {{10, 1}, {7, 1}, {3, 1}, {10, 3000}, {7, 3000}, {3, 3000}, {7, 5}};

static Load overload(int row) {
    Load load = HARD_SOLVES;
    load.interval_ms = OVERLOADS[row].interval_ms;
    load.client_count = OVERLOADS[row].clients;
    return load;
}

static const unsigned CAPACITY = 2 * RUN_MS / COST_MS;

START_TEST(clients_that_give_up_still_get_what_the_workers_can_do) {
    Load load = overload(_i);
    load.patience_ms = 2000;
    simulate(usual_limits(), &load, 1, RUN_MS);
    ck_assert_uint_ge(load.done, CAPACITY * 95 / 100);
}
END_TEST

START_TEST(what_would_miss_its_deadline_is_refused_at_once) {
    SchedulerLimits limits = usual_limits();
    limits.deadline_ns = 2000 * NS_PER_MS;
    Load load = overload(_i);
    simulate(limits, &load, 1, 3 * RUN_MS);
    ck_assert_uint_ge(load.done * COST_MS, load.ran_ms * 9 / 10);
    ck_assert_uint_ge(load.done, 3 * CAPACITY * 95 / 100);
    ck_assert_uint_lt(load.slow_sheds + load.late, load.shed[FAULT_NO_TIME] / 10);
    ck_assert_int_ge(__builtin_popcount(load.retry_seconds), 4);
}
END_TEST

/* The second load starts when the overload is already known. */
START_TEST(under_overload_an_admitted_job_keeps_a_margin) {
    SchedulerLimits limits = usual_limits();
    limits.deadline_ns = 2000 * NS_PER_MS;
    Load loads[] = {overload(2), overload(2)};
    loads[0].kind = loads[1].kind = 1;
    loads[0].stop_ms = loads[1].start_ms = 5000;
    simulate(limits, loads, COUNT_OF(loads), RUN_MS);
    ck_assert_uint_gt(loads[1].done, 0);
    ck_assert_uint_le(loads[1].worst_ms, 2000 * 5 / 8 + 100);
}
END_TEST

START_TEST(patient_clients_are_all_served_in_turn) {
    Load load = HARD_SOLVES;
    load.cost_ms = _i ? 1200 : COST_MS;
    load.in_flight = 48;
    simulate(usual_limits(), &load, 1, 3 * RUN_MS);
    ck_assert_uint_eq(load.done, load.sent);
    ck_assert_uint_le(load.worst_ms, 25 * load.cost_ms);
}
END_TEST

START_TEST(a_burst_that_fits_is_all_served) {
    SchedulerLimits limits = usual_limits();
    limits.deadline_ns = 4000 * NS_PER_MS;
    Load load = HARD_SOLVES;
    load.interval_ms = 1;
    load.total = 256;
    simulate(limits, &load, 1, 1000);
    ck_assert_uint_eq(load.done, 256);
}
END_TEST

START_TEST(no_job_waits_for_ever_behind_newer_ones) {
    Load loads[] = {overload(1), HARD_SOLVES};
    loads[0].patience_ms = 1000;
    loads[1].in_flight = 5;
    simulate(usual_limits(), loads, COUNT_OF(loads), RUN_MS);
    ck_assert_uint_eq(loads[1].done, loads[1].sent);
    ck_assert_uint_lt(loads[1].worst_ms, 1500);
}
END_TEST

static const Load HOGS[] = {
    {.cost_ms = 20000, .is_large = true, .is_batch = true, .in_flight = 2},
    {.cost_ms = 20000, .is_batch = true, .in_flight = 40},
    {.cost_ms = 1500, .is_large = true, .body_bytes = 3 * MIB, .in_flight = 40},
    {.cost_ms = 300, .is_large = true, .interval_ms = 20},
    /* The rest are not the small jobs' own client. */
    {.cost_ms = 20000, .is_large = true, .is_batch = true, .in_flight = 60, .client_count = 60},
    {.cost_ms = 60, .interval_ms = 2},
    {.cost_ms = 2, .in_flight = 200},
};

enum { OWN_HOGS = 4 };

START_TEST(contest_size_work_is_not_held_up) {
    const bool is_own = _i >= (int)COUNT_OF(HOGS);
    Load loads[] = {
        HOGS[_i % (int)COUNT_OF(HOGS)],
        {.client = is_own ? 0 : 99, .cost_ms = 10, .start_ms = 3000, .interval_ms = 97}};
    simulate(usual_limits(), loads, COUNT_OF(loads), RUN_MS);
    ck_assert_uint_eq(loads[1].done, loads[1].sent);
    ck_assert_uint_le(loads[1].worst_ms, 10 + 100);
}
END_TEST

/* The time is counted before they stop, so no backlog is worked off alone. */
START_TEST(clients_share_the_workers_evenly) {
    Load loads[] = {HOGS[_i], HARD_SOLVES};
    loads[0].client_count = 1;
    loads[0].patience_ms = loads[0].cost_ms > 10000 ? RUN_MS : 0;
    loads[1].client = 99;
    loads[1].in_flight = 4;
    simulate(usual_limits(), loads, COUNT_OF(loads), RUN_MS);
    ck_assert_uint_ge(loads[1].ran_ms, RUN_MS * 9 / 10);
    ck_assert_uint_le(loads[1].ran_ms, RUN_MS * 11 / 10);
}
END_TEST

START_TEST(a_clients_own_batches_and_small_jobs_starve_no_large_one) {
    Load loads[] = {HOGS[_i ? 6 : 0], HARD_SOLVES};
    loads[1].in_flight = 4;
    simulate(usual_limits(), loads, COUNT_OF(loads), RUN_MS);
    ck_assert_uint_ge(loads[1].ran_ms, RUN_MS * 9 / 10);
}
END_TEST

/* Five clients have work at any time, and four of them are always new. */
START_TEST(a_stream_of_new_clients_starves_no_old_one) {
    Load loads[] = {{.cost_ms = 2, .in_flight = 4, .client = 1, .client_count = 3000}, HARD_SOLVES};
    loads[1].in_flight = 4;
    simulate(usual_limits(), loads, COUNT_OF(loads), RUN_MS);
    ck_assert_uint_ge(loads[1].ran_ms, 2 * RUN_MS / 5 * 9 / 10);
}
END_TEST

START_TEST(a_full_queue_sheds_from_the_client_that_fills_it) {
    SchedulerLimits limits = usual_limits();
    limits.heavy_queue = 8;
    Load loads[] = {overload(2), HARD_SOLVES};
    loads[1].client = 99;
    loads[1].in_flight = 2;
    simulate(limits, loads, COUNT_OF(loads), RUN_MS);
    ck_assert_uint_eq(loads[1].done, loads[1].sent);
    ck_assert_uint_gt(loads[0].shed[FAULT_OVER_SHARE], 0);
    ck_assert_uint_gt(loads[0].shed[FAULT_QUEUE_FULL], 0);
}
END_TEST

START_TEST(one_clients_hang_ups_cost_a_patient_one_nothing) {
    Load loads[] = {{.cost_ms = 500, .is_large = true, .interval_ms = 200, .patience_ms = 26000},
                    HARD_SOLVES};
    loads[1].client = 99;
    loads[1].in_flight = 48;
    simulate(usual_limits(), loads, COUNT_OF(loads), 6 * RUN_MS);
    ck_assert_uint_gt(loads[0].abandoned, 0);
    ck_assert_uint_eq(loads[1].done, loads[1].sent);
}
END_TEST

/* Without its head start, it would get a sixty-first of the workers. */
START_TEST(a_contest_size_job_runs_at_full_speed_beside_many_clients) {
    Load loads[] = {HOGS[4], {.client = 99, .cost_ms = 100, .start_ms = 3000, .interval_ms = 4000}};
    simulate(usual_limits(), loads, COUNT_OF(loads), RUN_MS);
    ck_assert_uint_le(loads[1].worst_ms, 100 + 50);
}
END_TEST

/* A long job keeps the client's clock going while its queue of short jobs is empty. */
START_TEST(a_queue_saves_up_no_time_while_it_is_empty) {
    SchedulerLimits limits = usual_limits();
    limits.workers = 1;
    Load loads[] = {{.cost_ms = 20000, .body_bytes = 3 * MIB, .in_flight = 1},
                    {.cost_ms = 200, .body_bytes = 3 * MIB, .interval_ms = 2000},
                    {.cost_ms = 1, .start_ms = 4020, .in_flight = 1, .total = 1}};
    simulate(limits, loads, COUNT_OF(loads), RUN_MS);
    ck_assert_uint_eq(loads[2].done, 1);
    ck_assert_uint_le(loads[2].worst_ms, 10);
}
END_TEST

/* A job that is started for a client who then leaves, or just before its deadline, is wasted. */
static const Load COSTLY_OVERLOADS[] = {
    {.cost_ms = 1000, .is_large = true, .interval_ms = 200, .patience_ms = 4000},
    {.cost_ms = 1000, .is_large = true, .interval_ms = 200, .patience_ms = 15000},
    {.cost_ms = 5000, .is_large = true, .interval_ms = 1000},
    {.cost_ms = 5000, .is_batch = true, .interval_ms = 1000},
    {.cost_ms = 200, .slowdown = 4, .is_large = true, .interval_ms = 100},
};

START_TEST(long_jobs_under_overload_waste_little) {
    Load load = COSTLY_OVERLOADS[_i];
    simulate(usual_limits(), &load, 1, 6 * RUN_MS);
    ck_assert_uint_ge(load.done * load.cost_ms * max_u32(load.slowdown, 1), load.ran_ms * 8 / 10);
}
END_TEST

/* Each is large, but is tried in the quick lane first, where it stays only for a moment. */
START_TEST(a_burst_of_long_jobs_gets_no_small_one_refused) {
    const Load slow = {.kind = 7, .cost_ms = 9000, .is_large = true, .in_flight = 4, .total = 4};
    Load loads[] = {slow, slow, {.cost_ms = 1, .start_ms = RUN_MS, .in_flight = 1, .total = 1}};
    loads[1].start_ms = RUN_MS;
    loads[1].in_flight = loads[1].total = 20;
    simulate(usual_limits(), loads, COUNT_OF(loads), RUN_MS + 1);
    ck_assert_uint_gt(loads[1].shed[FAULT_NO_TIME], 0);
    ck_assert_uint_eq(loads[2].done, 1);
}
END_TEST

START_TEST(a_job_that_needs_most_of_the_deadline_runs_when_a_worker_is_free) {
    static Scheduler scheduler;
    scheduler_init(&scheduler, usual_limits(), 1);
    for (int i = 0; i < ESTIMATE_SAMPLES; i++) {
        estimate_learn(&scheduler.estimates, 7, (Estimate){.cpu_ns = 28000 * NS_PER_MS}, 1);
    }
    scheduler.last_late_ns = 1;
    const Task task = {.kind = 7, .body_bytes = 9 * MIB};
    Task tasks[] = {task, task, task};
    ck_assert(scheduler_add(&scheduler, &tasks[0], 1) && scheduler_add(&scheduler, &tasks[1], 1));
    ck_assert(!scheduler_add(&scheduler, &tasks[2], 1));
    scheduler_tick(&scheduler, 5 * NS_PER_MS);
    ck_assert(TAILQ_EMPTY(&scheduler.shed));
}
END_TEST

/* A client has just hung up after 26 s. The older job has waited 14 s, or 16 s. */
START_TEST(no_job_is_passed_for_more_than_half_of_its_deadline) {
    static Scheduler scheduler;
    scheduler_init(&scheduler, usual_limits(), 1);
    const uint64_t now = (_i ? 16000 : 14000) * NS_PER_MS;
    scheduler.hang_ups.until_ns = now + 1;
    scheduler.patience_ns = 26000 * NS_PER_MS;
    Task older = {0};
    Task newer = {.arrived_ns = now};
    ck_assert(scheduler_add(&scheduler, &older, 0) && scheduler_add(&scheduler, &newer, now));
    ck_assert_ptr_eq(scheduler_next(&scheduler, (Constraints){.most_quick = 1}, now),
                     _i ? &older : &newer);
}
END_TEST

START_TEST(a_job_that_cannot_pause_does_not_hold_a_quick_one_up) {
    static Scheduler scheduler;
    scheduler_init(&scheduler,
                   (SchedulerLimits){
                       .workers = 1, .quick_queue = 9, .heavy_queue = 9, .deadline_ns = UINT32_MAX},
                   1);
    const Constraints constraints = {.most_quick = 1};
    Task stuck = {.body_bytes = 99 * MIB};
    Task quick = {.client = 1};
    ck_assert(scheduler_add(&scheduler, &stuck, 0) &&
              scheduler_next(&scheduler, constraints, 0) == &stuck);
    ck_assert(scheduler_add(&scheduler, &quick, 0));
    ck_assert_ptr_null(scheduler_next(&scheduler, constraints, 10 * NS_PER_MS));
    ck_assert_ptr_eq(scheduler_next(&scheduler, constraints, 30 * NS_PER_MS), &quick);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, no_job_is_passed_for_more_than_half_of_its_deadline, 0, 2);
    add_table_test(tests, clients_that_give_up_still_get_what_the_workers_can_do, OVERLOADS);
    add_table_test(tests, what_would_miss_its_deadline_is_refused_at_once, OVERLOADS);
    tcase_add_test(tests, under_overload_an_admitted_job_keeps_a_margin);
    tcase_add_loop_test(tests, patient_clients_are_all_served_in_turn, 0, 2);
    tcase_add_test(tests, a_stream_of_new_clients_starves_no_old_one);
    tcase_add_test(tests, a_burst_that_fits_is_all_served);
    tcase_add_test(tests, no_job_waits_for_ever_behind_newer_ones);
    tcase_add_loop_test(tests, contest_size_work_is_not_held_up, 0, (int)COUNT_OF(HOGS) + OWN_HOGS);
    add_table_test(tests, clients_share_the_workers_evenly, HOGS);
    tcase_add_loop_test(tests, a_clients_own_batches_and_small_jobs_starve_no_large_one, 0, 2);
    tcase_add_test(tests, a_full_queue_sheds_from_the_client_that_fills_it);
    tcase_add_test(tests, one_clients_hang_ups_cost_a_patient_one_nothing);
    tcase_add_test(tests, a_contest_size_job_runs_at_full_speed_beside_many_clients);
    tcase_add_test(tests, a_queue_saves_up_no_time_while_it_is_empty);
    add_table_test(tests, long_jobs_under_overload_waste_little, COSTLY_OVERLOADS);
    tcase_add_test(tests, a_burst_of_long_jobs_gets_no_small_one_refused);
    tcase_add_test(tests, a_job_that_needs_most_of_the_deadline_runs_when_a_worker_is_free);
    tcase_add_test(tests, a_job_that_cannot_pause_does_not_hold_a_quick_one_up);
}

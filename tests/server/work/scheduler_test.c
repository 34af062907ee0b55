/* Admission and order, on a fake clock. */
#include "api/base/system.h"
#include "solvers/base/common.h"
#include "tests/server/support/simulation.h"
#include "tests/support/suite.h"

enum { MIB = 1 << 20, RUN_MS = 20000, COST_MS = 30 };

static const SchedulerLimits USUAL = {
    .workers = 2, .queue = 256, .memory_bytes = 1024 * MIB, .deadline_ns = 30000 * NS_PER_MS};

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
    simulate(USUAL, &load, 1, RUN_MS);
    ck_assert_uint_ge(load.done, CAPACITY * 95 / 100);
}
END_TEST

START_TEST(a_client_that_floods_and_gives_up_is_refused_until_it_stops) {
    Load loads[] = {overload(2), HARD_SOLVES};
    loads[0].patience_ms = 2000;
    loads[0].stop_ms = RUN_MS;
    loads[1].start_ms = RUN_MS + 1500;
    loads[1].interval_ms = 1;
    loads[1].total = 250;
    simulate(USUAL, loads, COUNT_OF(loads), RUN_MS + 2000);
    ck_assert_uint_lt(loads[0].abandoned, loads[0].done);
    ck_assert_uint_gt(loads[0].shed[FAULT_GIVING_UP], loads[0].sent / 2);
    ck_assert_uint_eq(loads[1].done, 250);
}
END_TEST

START_TEST(what_would_miss_its_deadline_is_refused_at_once) {
    SchedulerLimits limits = USUAL;
    limits.deadline_ns = 2000 * NS_PER_MS;
    Load load = overload(_i);
    simulate(limits, &load, 1, 3 * RUN_MS);
    ck_assert_uint_ge(load.done * COST_MS, load.ran_ms * 9 / 10);
    ck_assert_uint_ge(load.done, 3 * CAPACITY * 95 / 100);
    ck_assert_uint_lt(load.slow_sheds + load.late, load.shed[FAULT_NO_TIME] / 10);
    ck_assert_int_ge(__builtin_popcount(load.retry_seconds), 4);
}
END_TEST

START_TEST(patient_clients_are_all_served_in_turn) {
    Load load = HARD_SOLVES;
    load.cost_ms = _i ? 1200 : COST_MS;
    load.in_flight = 48;
    simulate(USUAL, &load, 1, 3 * RUN_MS);
    ck_assert_uint_eq(load.done, load.sent);
    ck_assert_uint_le(load.worst_ms, 25 * load.cost_ms);
}
END_TEST

START_TEST(a_burst_that_fits_is_all_served) {
    SchedulerLimits limits = USUAL;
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
    simulate(USUAL, loads, COUNT_OF(loads), RUN_MS);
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
    simulate(USUAL, loads, COUNT_OF(loads), RUN_MS);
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
    simulate(USUAL, loads, COUNT_OF(loads), RUN_MS);
    ck_assert_uint_ge(loads[1].ran_ms, RUN_MS * 9 / 10);
    ck_assert_uint_le(loads[1].ran_ms, RUN_MS * 11 / 10);
}
END_TEST

START_TEST(a_clients_own_batches_and_small_jobs_starve_no_large_one) {
    Load loads[] = {HOGS[_i ? 6 : 0], HARD_SOLVES};
    loads[1].in_flight = 4;
    simulate(USUAL, loads, COUNT_OF(loads), RUN_MS);
    ck_assert_uint_ge(loads[1].ran_ms, RUN_MS * 9 / 10);
}
END_TEST

START_TEST(a_full_queue_sheds_from_the_client_that_fills_it) {
    SchedulerLimits limits = USUAL;
    limits.queue = 8;
    Load loads[] = {overload(2), HARD_SOLVES};
    loads[1].client = 99;
    loads[1].in_flight = 2;
    simulate(limits, loads, COUNT_OF(loads), RUN_MS);
    ck_assert_uint_eq(loads[1].done, loads[1].sent);
    ck_assert_uint_gt(loads[0].shed[FAULT_OVER_SHARE], 0);
    ck_assert_uint_gt(loads[0].shed[FAULT_QUEUE_FULL], 0);
}
END_TEST

START_TEST(jobs_that_each_need_most_of_the_memory_waste_little) {
    SchedulerLimits limits = USUAL;
    limits.workers = 16;
    limits.memory_bytes = 256 * MIB;
    Load load = {.cost_ms = 200,
                 .is_large = true,
                 .body_bytes = 5 * MIB,
                 .scratch_bytes = 170 * MIB,
                 .in_flight = 16,
                 .client_count = _i ? 16 : 1};
    simulate(limits, &load, 1, RUN_MS);
    ck_assert_uint_eq(load.done, load.sent);
    ck_assert_uint_ge(load.done, RUN_MS / 200 * 9 / 10);
    ck_assert_uint_le(load.restarts, 50);
}
END_TEST

START_TEST(the_oldest_job_finishes_though_waiting_bodies_hold_its_memory) {
    SchedulerLimits limits = USUAL;
    limits.memory_bytes = 64 * MIB;
    Load loads[] = {
        {.cost_ms = 500, .is_large = true, .scratch_bytes = 60 * MIB, .in_flight = 1, .total = 1},
        {.cost_ms = 500,
         .is_large = true,
         .body_bytes = 5 * MIB,
         .scratch_bytes = 30 * MIB,
         .start_ms = 10,
         .in_flight = 9,
         .total = 9}};
    simulate(limits, loads, COUNT_OF(loads), 100);
    ck_assert_uint_eq(loads[0].done, 1);
    ck_assert_uint_gt(loads[1].shed[FAULT_MEMORY_FULL], 0);
}
END_TEST

START_TEST(jobs_that_lack_memory_hold_no_small_one_up_and_do_not_churn) {
    SchedulerLimits limits = USUAL;
    limits.memory_bytes = 64 * MIB;
    Load loads[] = {
        {.client = 9,
         .cost_ms = 9000,
         .is_large = true,
         .body_bytes = 56 * MIB,
         .in_flight = 1,
         .total = 1},
        {.cost_ms = 1, .scratch_bytes = 10 * MIB, .start_ms = 10, .in_flight = 6, .total = 6},
        {.cost_ms = 1, .start_ms = 100, .interval_ms = 50}};
    simulate(limits, loads, COUNT_OF(loads), 5000);
    ck_assert_uint_eq(loads[1].done, 6);
    ck_assert_uint_le(loads[1].restarts, 12);
    ck_assert_uint_le(loads[2].worst_ms, 100);
}
END_TEST

START_TEST(one_clients_hang_ups_cost_a_patient_one_nothing) {
    Load loads[] = {{.cost_ms = 500, .is_large = true, .interval_ms = 200, .patience_ms = 26000},
                    HARD_SOLVES};
    loads[1].client = 99;
    loads[1].in_flight = 48;
    simulate(USUAL, loads, COUNT_OF(loads), 6 * RUN_MS);
    ck_assert_uint_gt(loads[0].abandoned, 0);
    ck_assert_uint_eq(loads[1].done, loads[1].sent);
}
END_TEST

START_TEST(full_bodies_shed_no_small_job) {
    SchedulerLimits limits = USUAL;
    limits.memory_bytes = 106 * MIB;
    Load loads[] = {{.cost_ms = 100, .is_large = true, .body_bytes = 4 * MIB, .interval_ms = 10},
                    {.client = 99, .cost_ms = 2, .in_flight = 50}};
    simulate(limits, loads, COUNT_OF(loads), 5000);
    ck_assert_uint_gt(loads[0].shed[FAULT_MEMORY_FULL], 0);
    ck_assert_uint_eq(loads[1].done, loads[1].sent);
}
END_TEST

START_TEST(one_long_batch_gets_no_short_ones_refused) {
    static Scheduler scheduler;
    scheduler_init(&scheduler, USUAL, 1);
    estimate_learn(&scheduler.estimates, (Estimate){.kind = 1, .cost_ns = 20000 * NS_PER_MS});
    Task tasks[50];
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        tasks[i] = (Task){.kind = 1, .is_batch = true};
        ck_assert(scheduler_add(&scheduler, &tasks[i], 0));
    }
}
END_TEST

START_TEST(a_job_that_cannot_pause_does_not_hold_a_quick_one_up) {
    static Scheduler scheduler;
    scheduler_init(&scheduler,
                   (SchedulerLimits){.workers = 1, .queue = 9, .deadline_ns = UINT32_MAX}, 1);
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
    add_table_test(tests, clients_that_give_up_still_get_what_the_workers_can_do, OVERLOADS);
    tcase_add_test(tests, a_client_that_floods_and_gives_up_is_refused_until_it_stops);
    add_table_test(tests, what_would_miss_its_deadline_is_refused_at_once, OVERLOADS);
    tcase_add_loop_test(tests, patient_clients_are_all_served_in_turn, 0, 2);
    tcase_add_test(tests, a_burst_that_fits_is_all_served);
    tcase_add_test(tests, no_job_waits_for_ever_behind_newer_ones);
    tcase_add_loop_test(tests, contest_size_work_is_not_held_up, 0, (int)COUNT_OF(HOGS) + OWN_HOGS);
    add_table_test(tests, clients_share_the_workers_evenly, HOGS);
    tcase_add_loop_test(tests, a_clients_own_batches_and_small_jobs_starve_no_large_one, 0, 2);
    tcase_add_test(tests, a_full_queue_sheds_from_the_client_that_fills_it);
    tcase_add_loop_test(tests, jobs_that_each_need_most_of_the_memory_waste_little, 0, 2);
    tcase_add_test(tests, the_oldest_job_finishes_though_waiting_bodies_hold_its_memory);
    tcase_add_test(tests, jobs_that_lack_memory_hold_no_small_one_up_and_do_not_churn);
    tcase_add_test(tests, one_clients_hang_ups_cost_a_patient_one_nothing);
    tcase_add_test(tests, full_bodies_shed_no_small_job);
    tcase_add_test(tests, one_long_batch_gets_no_short_ones_refused);
    tcase_add_test(tests, a_job_that_cannot_pause_does_not_hold_a_quick_one_up);
}

/* A server with time and memory to spare refuses and delays nobody. On a fake clock. */
#include "tests/server/support/simulation.h"
#include "tests/support/suite.h"

static const Load HARD_SOLVES = {.cost_ms = 30, .is_large = true, .body_bytes = MIB};

static Load burst(Load load, unsigned count, unsigned start_ms) {
    load.in_flight = load.total = count;
    load.start_ms = start_ms;
    return load;
}

static const struct {
    size_t memory_mib, slow_mib, fast_mib;
    unsigned slow_count;
} UPLOADS[] = {{106, 52, 5, 1}, {106, 75, 5, 1}, {106, 10, 20, 3}, {1024, 80, 80, 5}};

START_TEST(slow_uploads_delay_no_fast_one) {
    SchedulerLimits limits = usual_limits();
    limits.workers = 1;
    limits.memory_bytes = UPLOADS[_i].memory_mib * MIB;
    const size_t fast_mib = UPLOADS[_i].fast_mib;
    const Load slow = {
        .cost_ms = 10, .body_bytes = UPLOADS[_i].slow_mib * MIB, .upload_kib_per_ms = 3};
    Load loads[] = {burst(slow, UPLOADS[_i].slow_count, 0),
                    {.client = 99,
                     .cost_ms = 20,
                     .body_bytes = fast_mib * MIB,
                     .scratch_bytes = 2 * fast_mib * MIB,
                     .upload_kib_per_ms = 1024,
                     .start_ms = 100,
                     .interval_ms = 700}};
    simulate(limits, loads, COUNT_OF(loads), 28000);
    ck_assert_uint_eq(loads[0].done, loads[0].sent);
    ck_assert_uint_eq(loads[1].done, loads[1].sent);
    ck_assert_uint_le(loads[1].worst_ms, fast_mib + 20 + 60);
}
END_TEST

START_TEST(a_class_that_checks_at_once_is_all_served) {
    Load load = burst((Load){.cost_ms = 1, .client_count = _i ? 3000 : 1}, 4096, 0);
    simulate(usual_limits(), &load, 1, 1);
    ck_assert_uint_eq(load.done, 4096);
}
END_TEST

/* The tab is closed just after its job has started. Then the queue overflows once. */
START_TEST(a_closed_tab_gets_nobody_refused) {
    Load tab = burst(HARD_SOLVES, 1, 1);
    tab.cost_ms = 200;
    tab.patience_ms = 1600;
    Load loads[] = {burst(HARD_SOLVES, 100, 0), tab, burst(HARD_SOLVES, 270, 2000),
                    burst(HARD_SOLVES, 60, 3400)};
    simulate(usual_limits(), loads, COUNT_OF(loads), 4000);
    ck_assert(loads[1].abandoned == 1 && loads[1].ran_ms > 0);
    ck_assert_uint_gt(loads[2].shed[FAULT_QUEUE_FULL], 0);
    ck_assert_uint_eq(loads[3].done, 60);
}
END_TEST

/* The uploads are those of client 0. */
static const struct {
    uint32_t client;
    unsigned count;
} TABS[] = {{0, 1}, {0, 4}, {99, 1}, {99, 30}};

/* More is sent than the memory holds, so some uploads wait their turn. */
START_TEST(closed_tabs_get_no_held_upload_refused) {
    Load uploads = burst(HARD_SOLVES, 64, 0);
    uploads.cost_ms = 200;
    uploads.body_bytes = 32 * MIB;
    uploads.upload_kib_per_ms = 1024;
    const Load tab = {.client = TABS[_i].client, .cost_ms = 200, .slowdown = 3, .patience_ms = 60};
    Load loads[] = {uploads, burst(tab, TABS[_i].count, 500)};
    loads[1].in_flight = 1;
    simulate(usual_limits(), loads, COUNT_OF(loads), 4000);
    ck_assert_uint_eq(loads[1].abandoned, TABS[_i].count);
    ck_assert_uint_eq(loads[0].done, 64);
}
END_TEST

/* They look like the cheap batches that follow. The last row's are long ago by then. */
static const struct {
    unsigned cost_ms, count, cheap_from_ms;
} SLOW_BATCHES[] = {{99000, 1, 31000}, {20000, 1, 31000}, {99000, 2, 31000}, {9000, 5, 90000}};

START_TEST(slow_batches_get_no_cheap_ones_refused) {
    const Load slow = {.kind = 7, .is_batch = true, .cost_ms = SLOW_BATCHES[_i].cost_ms};
    const Load cheap = {.kind = 7, .is_batch = true, .cost_ms = 40};
    const unsigned from_ms = SLOW_BATCHES[_i].cheap_from_ms;
    Load loads[] = {burst(slow, SLOW_BATCHES[_i].count, 0), burst(cheap, 50, from_ms),
                    burst(cheap, 50, from_ms + 3000)};
    simulate(usual_limits(), loads, COUNT_OF(loads), from_ms + 4000);
    ck_assert_uint_eq(loads[1].done + loads[2].done, 100);
}
END_TEST

START_TEST(a_pause_gets_no_later_solve_refused) {
    SchedulerLimits limits = usual_limits();
    limits.workers = 8;
    Load solves = HARD_SOLVES;
    solves.kind = 7;
    Load loads[] = {
        burst(solves, 8, 0), {.start_ms = 10, .pause_ms = 20000}, burst(solves, 250, 100)};
    simulate(limits, loads, COUNT_OF(loads), 200);
    ck_assert_uint_gt(loads[0].worst_ms, 20000);
    ck_assert_uint_eq(loads[2].done, 250);
}
END_TEST

static const struct {
    size_t workers;
    unsigned long_ms, long_count, short_ms;
    bool are_batches;
} PAIRS[] = {{1, 11000, 1, 100, true},
             {2, 11000, 2, 100, true},
             {2, 11000, 4, 100, true},
             {1, 11000, 1, 800, true},
             {2, 11000, 2, 100, false}};

/* It shares the workers with the long ones, in the worst case three ways. */
START_TEST(a_short_job_does_not_wait_out_its_clients_long_ones) {
    SchedulerLimits limits = usual_limits();
    limits.workers = PAIRS[_i].workers;
    const Load job = {.is_batch = PAIRS[_i].are_batches, .is_large = !PAIRS[_i].are_batches};
    Load loads[] = {burst(job, PAIRS[_i].long_count, 0), burst(job, 1, 7000)};
    loads[0].cost_ms = PAIRS[_i].long_ms;
    loads[1].cost_ms = PAIRS[_i].short_ms;
    simulate(limits, loads, COUNT_OF(loads), 8000);
    ck_assert_uint_eq(loads[0].done + loads[1].done, loads[0].sent + 1);
    ck_assert_uint_le(loads[1].worst_ms, 3 * PAIRS[_i].short_ms);
}
END_TEST

/* More long jobs than may be started at once. Each gets 250 ms to show that it is long. */
START_TEST(a_short_job_passes_many_long_ones_of_unknown_cost) {
    Load loads[] = {burst((Load){.cost_ms = 4000, .is_batch = true}, 12, 0),
                    burst(HARD_SOLVES, 1, 1000)};
    simulate(usual_limits(), loads, COUNT_OF(loads), 2000);
    ck_assert_uint_eq(loads[0].done + loads[1].done, 13);
    ck_assert_uint_le(loads[1].worst_ms, 12 * 250);
}
END_TEST

START_TEST(a_held_upload_that_cannot_fit_delays_no_smaller_one) {
    SchedulerLimits limits = usual_limits();
    limits.memory_bytes = 106 * MIB;
    const Load slow = {
        .client_count = 2, .cost_ms = 10, .body_bytes = 60 * MIB, .upload_kib_per_ms = 5};
    Load loads[] = {burst(slow, 2, 0),
                    {.client = 99,
                     .cost_ms = 20,
                     .body_bytes = 5 * MIB,
                     .upload_kib_per_ms = 1024,
                     .start_ms = 100,
                     .interval_ms = 700}};
    simulate(limits, loads, COUNT_OF(loads), 20000);
    ck_assert(loads[0].done == 2 && loads[1].done == loads[1].sent);
    ck_assert_uint_le(loads[1].worst_ms, 100);
}
END_TEST

START_TEST(a_short_job_passes_a_queue_of_jobs_that_are_known_to_be_long) {
    Load loads[] = {{.cost_ms = 2000, .is_large = true, .in_flight = 12},
                    burst(HARD_SOLVES, 1, 30000)};
    simulate(usual_limits(), loads, COUNT_OF(loads), 31000);
    ck_assert_uint_eq(loads[1].done, 1);
    ck_assert_uint_le(loads[1].worst_ms, 3 * HARD_SOLVES.cost_ms);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_short_job_passes_many_long_ones_of_unknown_cost);
    tcase_add_test(tests, a_held_upload_that_cannot_fit_delays_no_smaller_one);
    tcase_add_test(tests, a_short_job_passes_a_queue_of_jobs_that_are_known_to_be_long);
    add_table_test(tests, slow_uploads_delay_no_fast_one, UPLOADS);
    tcase_add_loop_test(tests, a_class_that_checks_at_once_is_all_served, 0, 2);
    tcase_add_test(tests, a_closed_tab_gets_nobody_refused);
    add_table_test(tests, closed_tabs_get_no_held_upload_refused, TABS);
    add_table_test(tests, slow_batches_get_no_cheap_ones_refused, SLOW_BATCHES);
    tcase_add_test(tests, a_pause_gets_no_later_solve_refused);
    add_table_test(tests, a_short_job_does_not_wait_out_its_clients_long_ones, PAIRS);
}

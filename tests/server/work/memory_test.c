/* The memory policy when memory is short, on a fake clock. */
#include "api/base/system.h"
#include "server/work/memory.h"
#include "tests/server/support/simulation.h"
#include "tests/support/suite.h"

enum { RUN_MS = 20000, FAST = 1000 };

static SchedulerLimits with_mib(size_t mib) {
    SchedulerLimits limits = usual_limits();
    limits.memory_bytes = mib * MIB;
    return limits;
}

START_TEST(jobs_that_each_need_most_of_the_memory_waste_little) {
    SchedulerLimits limits = usual_limits();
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
    Load loads[] = {
        {.cost_ms = 500, .is_large = true, .scratch_bytes = 60 * MIB, .in_flight = 1, .total = 1},
        {.cost_ms = 500,
         .is_large = true,
         .body_bytes = 5 * MIB,
         .scratch_bytes = 30 * MIB,
         .start_ms = 10,
         .in_flight = 9,
         .total = 9}};
    simulate(with_mib(64), loads, COUNT_OF(loads), 100);
    ck_assert_uint_eq(loads[0].done, 1);
    ck_assert_uint_gt(loads[1].shed[FAULT_MEMORY_FULL], 0);
}
END_TEST

/* The second job looks like the first, which needed more than the dripping upload now leaves. */
START_TEST(a_lone_job_starts_though_it_is_expected_not_to_fit) {
    const Load job = {.kind = 1, .cost_ms = 100, .body_bytes = 3 * MIB, .in_flight = 1, .total = 1};
    Load loads[] = {job,
                    job,
                    {.cost_ms = 1,
                     .body_bytes = 41 * MIB,
                     .upload_kib_per_ms = FAST,
                     .upload_stops_at = 40 * MIB,
                     .drips = true,
                     .start_ms = 500,
                     .in_flight = 1,
                     .total = 1}};
    loads[0].scratch_bytes = 80 * MIB;
    loads[1].scratch_bytes = 10 * MIB;
    loads[1].start_ms = 2000;
    simulate(with_mib(100), loads, COUNT_OF(loads), 3000);
    ck_assert_uint_eq(loads[1].done, 1);
    ck_assert_uint_le(loads[1].worst_ms, 100 + 10);
}
END_TEST

START_TEST(jobs_that_lack_memory_hold_no_small_one_up_and_do_not_churn) {
    Load loads[] = {
        {.client = 9,
         .cost_ms = 9000,
         .is_large = true,
         .body_bytes = 56 * MIB,
         .in_flight = 1,
         .total = 1},
        {.cost_ms = 1, .scratch_bytes = 10 * MIB, .start_ms = 10, .in_flight = 6, .total = 6},
        {.cost_ms = 1, .start_ms = 100, .interval_ms = 50}};
    simulate(with_mib(64), loads, COUNT_OF(loads), 5000);
    ck_assert_uint_eq(loads[1].done, 6);
    ck_assert_uint_le(loads[1].restarts, 12);
    ck_assert_uint_le(loads[2].worst_ms, 100);
}
END_TEST

START_TEST(the_largest_waiting_body_is_refused_first) {
    const Load waiting = {
        .cost_ms = 10, .is_large = true, .start_ms = 1, .in_flight = 1, .total = 1};
    Load loads[] = {waiting, waiting, waiting, waiting};
    loads[0].start_ms = 0;
    loads[0].cost_ms = 200;
    loads[0].scratch_bytes = 50 * MIB;
    loads[1].body_bytes = loads[3].body_bytes = 5 * MIB;
    loads[2].body_bytes = 20 * MIB;
    SchedulerLimits limits = with_mib(64);
    limits.workers = 1;
    simulate(limits, loads, COUNT_OF(loads), 100);
    ck_assert_uint_eq(loads[0].done + loads[1].done + loads[3].done, 3);
    ck_assert_uint_eq(loads[2].shed[FAULT_MEMORY_FULL], 1);
}
END_TEST

/* Together their bodies would take more than the memory. */
static const struct {
    size_t memory_mib, body_mib, scratch_mib, kib_per_ms;
    unsigned clients, cost_ms, jobs_a_second;
} CROWDS[] = {
    {1024, 32, 100, FAST, 64, 200, 10}, {1024, 16, 300, FAST, 80, 250, 8},
    {1024, 32, 100, 10, 40, 200, 4},    {106, 1, 20, FAST, 200, 25, 80},
    {106, 40, 40, FAST, 4, 200, 4},     {16, 5, 7, FAST, 8, 200, 4},
};

START_TEST(a_crowd_of_uploads_keeps_the_workers_busy_and_is_all_served) {
    Load load = {.cost_ms = CROWDS[_i].cost_ms,
                 .is_large = true,
                 .body_bytes = CROWDS[_i].body_mib * MIB,
                 .scratch_bytes = CROWDS[_i].scratch_mib * MIB,
                 .upload_kib_per_ms = CROWDS[_i].kib_per_ms,
                 .in_flight = CROWDS[_i].clients};
    simulate(with_mib(CROWDS[_i].memory_mib), &load, 1, RUN_MS);
    ck_assert_uint_eq(load.done, load.sent);
    ck_assert_uint_ge(load.done - load.in_flight,
                      CROWDS[_i].jobs_a_second * RUN_MS / 1000 * 85 / 100);
}
END_TEST

/* Five times capacity. A hang-up cannot be seen until the whole body has been read. */
START_TEST(uploads_are_not_held_until_their_clients_give_up) {
    Load load = {.cost_ms = 30,
                 .is_large = true,
                 .body_bytes = MIB,
                 .upload_kib_per_ms = FAST,
                 .client_count = _i ? 3000 : 1,
                 .interval_ms = 3,
                 .patience_ms = 2000};
    simulate(with_mib(106), &load, 1, RUN_MS);
    ck_assert_uint_ge(load.done, 2 * RUN_MS / 30 * 90 / 100);
    ck_assert_uint_lt(load.abandoned, load.done);
}
END_TEST

START_TEST(a_short_deadline_bounds_the_time_held_too) {
    SchedulerLimits limits = with_mib(106);
    limits.deadline_ns = 2000 * NS_PER_MS;
    Load load = {.cost_ms = 30,
                 .is_large = true,
                 .body_bytes = MIB,
                 .upload_kib_per_ms = FAST,
                 .interval_ms = 5};
    simulate(limits, &load, 1, RUN_MS / 2);
    ck_assert_uint_ge(load.done, RUN_MS / 30);
    ck_assert_uint_le(load.worst_ms, 2 * 2000);
}
END_TEST

START_TEST(a_client_with_many_uploads_keeps_no_other_waiting_for_long) {
    const Load many = {.cost_ms = 200,
                       .is_large = true,
                       .body_bytes = 32 * MIB,
                       .scratch_bytes = 100 * MIB,
                       .upload_kib_per_ms = FAST,
                       .in_flight = 100};
    Load loads[] = {many, many};
    loads[1].client = 99;
    loads[1].in_flight = 1;
    loads[1].start_ms = 2000;
    loads[1].body_bytes *= _i ? 3 : 1;
    simulate(usual_limits(), loads, COUNT_OF(loads), RUN_MS);
    ck_assert_uint_eq(loads[1].done, loads[1].sent);
    ck_assert_uint_le(loads[1].worst_ms, 1500);
}
END_TEST

/* The hog's uploads are so slow that the workers have time to spare. */
START_TEST(a_client_with_many_slow_uploads_keeps_no_larger_one_out) {
    Load loads[] = {
        {.cost_ms = 10, .body_bytes = 4 * MIB, .upload_kib_per_ms = 5, .in_flight = 200},
        {.client = 99,
         .cost_ms = 10,
         .body_bytes = 30 * MIB,
         .upload_kib_per_ms = 30,
         .start_ms = 2000,
         .in_flight = 1}};
    simulate(with_mib(106), loads, COUNT_OF(loads), RUN_MS);
    ck_assert_uint_eq(loads[1].done, loads[1].sent);
    ck_assert_uint_le(loads[1].worst_ms, 3000);
}
END_TEST

/* Serving all 64 once takes 4 s. */
START_TEST(smaller_uploads_do_not_keep_passing_a_large_one) {
    Load loads[3];
    for (unsigned i = 0; i < COUNT_OF(loads); i++) {
        loads[i] = (Load){.client = 1000 * i * (unsigned)_i,
                          .client_count = _i ? 1000 : 1,
                          .cost_ms = 50U << i,
                          .is_large = true,
                          .body_bytes = (size_t)8 * MIB << i,
                          .scratch_bytes = (size_t)40 * MIB << i,
                          .upload_kib_per_ms = FAST,
                          .in_flight = 21};
    }
    simulate(usual_limits(), loads, COUNT_OF(loads), 2 * RUN_MS);
    ck_assert_uint_eq(loads[2].done, loads[2].sent);
    ck_assert_uint_le(loads[2].worst_ms, 6000);
}
END_TEST

START_TEST(many_uploads_hold_no_contest_size_one_up) {
    Load loads[] = {{.cost_ms = 100,
                     .is_large = true,
                     .body_bytes = 4 * MIB,
                     .upload_kib_per_ms = FAST,
                     .in_flight = 100},
                    {.client = _i ? 99 : 0,
                     .cost_ms = 2,
                     .body_bytes = 200 * KIB,
                     .upload_kib_per_ms = FAST,
                     .start_ms = 1000,
                     .in_flight = 10}};
    simulate(with_mib(106), loads, COUNT_OF(loads), 5000);
    ck_assert_uint_eq(loads[1].done, loads[1].sent);
    ck_assert_uint_le(loads[1].worst_ms, 100);
}
END_TEST

/* In 100 MiB, an upload stops. Then another request comes, whose job or body needs more room. */
static const struct {
    size_t stopped_mib;
    bool drips;
    uint32_t client;
    size_t body_mib, scratch_mib;
    unsigned evicted;
} STOPS[] = {
    {40, false, 0, 0, 70, 1},   {40, false, 0, 70, 0, 1}, /* It has stalled. */
    {70, true, 99, 0, 40, 1},   {92, true, 99, 10, 0, 1}, /* Its client holds over half. */
    {70, true, 0, 0, 40, 0},                              /* But it is the same client, */
    {60, true, 99, 60, 0, 0},   {70, true, 99, 35, 0, 0}, /* or the other needs over half too. */
    {45, true, 99, 0, 60, 0},                             /* It holds less than half. */
    {40, false, 99, 10, 10, 0},                           /* There is room for both. */
};

START_TEST(an_upload_that_stops_is_evicted_only_if_that_is_fair) {
    Load loads[] = {{.cost_ms = 1,
                     .body_bytes = (STOPS[_i].stopped_mib + 1) * MIB,
                     .upload_kib_per_ms = FAST,
                     .upload_stops_at = STOPS[_i].stopped_mib * MIB,
                     .drips = STOPS[_i].drips,
                     .in_flight = 1,
                     .total = 1},
                    {.client = STOPS[_i].client,
                     .cost_ms = 100,
                     .is_large = true,
                     .body_bytes = STOPS[_i].body_mib * MIB + 1,
                     .scratch_bytes = STOPS[_i].scratch_mib * MIB,
                     .upload_kib_per_ms = FAST,
                     .start_ms = 2000,
                     .in_flight = 1,
                     .total = 1}};
    simulate(with_mib(100), loads, COUNT_OF(loads), 3000);
    ck_assert_uint_eq(loads[0].evicted, STOPS[_i].evicted);
    ck_assert_uint_eq(loads[1].done, 1);
}
END_TEST

START_TEST(dripping_uploads_keep_others_out_only_of_what_they_hold) {
    Load loads[] = {{.body_bytes = 5 * MIB,
                     .upload_kib_per_ms = FAST,
                     .upload_stops_at = 4 * MIB,
                     .drips = true,
                     .client_count = 15,
                     .interval_ms = 200,
                     .total = 15},
                    {.client = 99,
                     .cost_ms = 10,
                     .body_bytes = 5 * MIB,
                     .upload_kib_per_ms = FAST,
                     .start_ms = 5000,
                     .in_flight = 10}};
    simulate(with_mib(100), loads, COUNT_OF(loads), 6000);
    ck_assert_uint_eq(loads[1].done, loads[1].sent);
    ck_assert_uint_le(loads[1].worst_ms, 300);
}
END_TEST

/* The dripping upload leaves no room for the job, or only just enough. */
START_TEST(a_job_that_waits_for_a_dripping_upload_holds_no_other_upload_up_for_long) {
    Load loads[] = {{.body_bytes = 41 * MIB,
                     .upload_kib_per_ms = FAST,
                     .upload_stops_at = 40 * MIB,
                     .drips = true,
                     .in_flight = 1,
                     .total = 1},
                    {.cost_ms = 1,
                     .is_large = true,
                     .scratch_bytes = (_i ? 55 : 70) * MIB,
                     .start_ms = 2000,
                     .in_flight = 1,
                     .total = 1},
                    {.client = 99,
                     .cost_ms = 10,
                     .body_bytes = 10 * MIB,
                     .upload_kib_per_ms = 100,
                     .start_ms = 1930,
                     .interval_ms = 193}};
    simulate(with_mib(100), loads, COUNT_OF(loads), 9000);
    ck_assert_uint_ge(loads[2].done, loads[2].sent - (unsigned)_i);
    ck_assert_uint_le(loads[2].worst_ms, _i ? 3000 : 200);
}
END_TEST

static Load once(size_t body_mib, size_t scratch_mib, unsigned cost_ms, unsigned start_ms) {
    return (Load){.kind = 7,
                  .cost_ms = cost_ms,
                  .is_large = true,
                  .body_bytes = body_mib * MIB,
                  .scratch_bytes = scratch_mib * MIB,
                  .upload_kib_per_ms = FAST,
                  .start_ms = start_ms,
                  .in_flight = 1,
                  .total = 1};
}

/* A job lacks memory that either a slow reply or a held upload could give it. */
START_TEST(a_slow_reply_gets_two_seconds_before_an_upload_is_refused_for_it) {
    static Scheduler scheduler;
    scheduler_init(&scheduler, with_mib(100), 1);
    Task task = {.body_bytes = 3 * MIB};
    ck_assert(scheduler_add(&scheduler, &task, 1) &&
              scheduler_next(&scheduler, (Constraints){0}, 1));
    scheduler_pause(&scheduler, &task, 60 * MIB, 1);
    Holder holders[] = {{.stage = STAGE_REPLYING, .bytes = 30 * MIB, .moving_ns = 1000 * NS_PER_MS},
                        {.stage = STAGE_HELD, .bytes = 20 * MIB, .final_bytes = 30 * MIB}};
    Ledger ledger = {holders, holders + COUNT_OF(holders), 50 * MIB};
    memory_review(&scheduler, &ledger, 1900 * NS_PER_MS);
    ck_assert(holders[1].ruling == RULING_NONE);
    memory_review(&scheduler, &ledger, 2100 * NS_PER_MS);
    ck_assert(holders[1].ruling == RULING_REFUSE);
}
END_TEST

/* Jobs of this kind take the given memory. There is room for one, beside what the others hold. */
static const struct { size_t peak_mib, job_mib, slow_mib; } ROOMS[] = {{60, 5, 0}, {30, 0, 40}};

START_TEST(an_upload_is_not_held_for_more_jobs_than_can_run) {
    static Scheduler scheduler;
    scheduler_init(&scheduler, with_mib(100), 1);
    estimate_learn(&scheduler.estimates, 7, (Estimate){.peak_bytes = ROOMS[_i].peak_mib * MIB}, 1);
    const size_t job = ROOMS[_i].job_mib * MIB;
    const size_t slow = ROOMS[_i].slow_mib * MIB;
    Holder holders[] = {{.stage = STAGE_HELD, .final_bytes = 2 * MIB, .kind = 7},
                        {.stage = STAGE_JOB, .bytes = job, .final_bytes = job},
                        {.stage = STAGE_UPLOADING, .bytes = slow, .moving_ns = 9000 * NS_PER_MS}};
    const Ledger ledger = {holders, holders + COUNT_OF(holders), job + slow};
    ck_assert(memory_admits(&scheduler, &ledger, holders, 1));
}
END_TEST

/* There is room for only one of them. */
START_TEST(the_oldest_held_upload_goes_on_first) {
    static Scheduler scheduler;
    scheduler_init(&scheduler, with_mib(100), 1);
    const Holder held = {.stage = STAGE_HELD, .final_bytes = 30 * MIB};
    Holder holders[] = {held, held, held, {.stage = STAGE_UPLOADING, .bytes = KIB}};
    holders[1].age_ns = 1;
    memory_review(&scheduler, &(Ledger){holders, holders + COUNT_OF(holders), 0}, 1);
    ck_assert(!holders[0].ruling && holders[1].ruling == RULING_RESUME && !holders[2].ruling);
}
END_TEST

START_TEST(a_long_job_with_a_huge_body_keeps_no_upload_out) {
    Load loads[] = {once(60, 0, 5000, 0), once(5, 5, 10, 500)};
    simulate(with_mib(100), loads, COUNT_OF(loads), 1000);
    ck_assert(loads[1].done == 1 && loads[1].worst_ms < 100);
}
END_TEST

START_TEST(of_uploads_that_leave_no_room_to_solve_the_largest_goes_on) {
    static Scheduler scheduler;
    scheduler_init(&scheduler, with_mib(100), 1);
    Holder holders[] = {{.stage = STAGE_HELD, .bytes = 30 * MIB, .final_bytes = 50 * MIB},
                        {.stage = STAGE_HELD, .bytes = 35 * MIB, .final_bytes = 50 * MIB}};
    const Ledger ledger = {holders, holders + COUNT_OF(holders), 65 * MIB};
    ck_assert(!memory_admits(&scheduler, &ledger, &holders[0], 1));
    ck_assert(memory_admits(&scheduler, &ledger, &holders[1], 1));
}
END_TEST

START_TEST(a_stalled_upload_is_not_evicted_in_vain) {
    Load loads[] = {once(2, 0, 1, 0), once(60, 0, 5000, 0), once(60, 0, 10, 2000)};
    loads[0].upload_stops_at = MIB;
    simulate(with_mib(100), loads, COUNT_OF(loads), 3000);
    ck_assert_uint_eq(loads[0].evicted, 0);
    ck_assert_uint_eq(loads[2].done, 1);
}
END_TEST

/* Chunked bodies can come to this, since their lengths are not known. */
START_TEST(held_uploads_that_block_each_other_lose_the_largest) {
    static Scheduler scheduler;
    scheduler_init(&scheduler, with_mib(100), 1);
    Holder holders[] = {{.stage = STAGE_HELD, .bytes = 40 * MIB, .final_bytes = 60 * MIB},
                        {.stage = STAGE_HELD, .bytes = 50 * MIB, .final_bytes = 70 * MIB}};
    memory_review(&scheduler, &(Ledger){holders, holders + COUNT_OF(holders), 90 * MIB}, 1);
    ck_assert(holders[0].ruling == RULING_NONE && holders[1].ruling == RULING_REFUSE);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, an_upload_is_not_held_for_more_jobs_than_can_run, ROOMS);
    tcase_add_test(tests, a_client_with_many_slow_uploads_keeps_no_larger_one_out);
    tcase_add_loop_test(tests, smaller_uploads_do_not_keep_passing_a_large_one, 0, 2);
    tcase_add_test(tests, a_slow_reply_gets_two_seconds_before_an_upload_is_refused_for_it);
    tcase_add_test(tests, the_oldest_held_upload_goes_on_first);
    tcase_add_test(tests, a_short_deadline_bounds_the_time_held_too);
    tcase_add_loop_test(tests, uploads_are_not_held_until_their_clients_give_up, 0, 2);
    tcase_add_test(tests, a_long_job_with_a_huge_body_keeps_no_upload_out);
    tcase_add_test(tests, of_uploads_that_leave_no_room_to_solve_the_largest_goes_on);
    tcase_add_test(tests, a_stalled_upload_is_not_evicted_in_vain);
    tcase_add_test(tests, dripping_uploads_keep_others_out_only_of_what_they_hold);
    tcase_add_test(tests, held_uploads_that_block_each_other_lose_the_largest);
    tcase_add_loop_test(tests, jobs_that_each_need_most_of_the_memory_waste_little, 0, 2);
    tcase_add_test(tests, the_oldest_job_finishes_though_waiting_bodies_hold_its_memory);
    tcase_add_test(tests, a_lone_job_starts_though_it_is_expected_not_to_fit);
    tcase_add_test(tests, jobs_that_lack_memory_hold_no_small_one_up_and_do_not_churn);
    tcase_add_test(tests, the_largest_waiting_body_is_refused_first);
    add_table_test(tests, a_crowd_of_uploads_keeps_the_workers_busy_and_is_all_served, CROWDS);
    tcase_add_loop_test(tests, a_client_with_many_uploads_keeps_no_other_waiting_for_long, 0, 2);
    tcase_add_loop_test(tests, many_uploads_hold_no_contest_size_one_up, 0, 2);
    add_table_test(tests, an_upload_that_stops_is_evicted_only_if_that_is_fair, STOPS);
    tcase_add_loop_test(
        tests, a_job_that_waits_for_a_dripping_upload_holds_no_other_upload_up_for_long, 0, 2);
}

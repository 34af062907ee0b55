/* What the workers and the budget do to the process. */
#include <glob.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "server/work/scheduler.h"
#include "tests/server/support/service.h"
#include "tests/support/suite.h"

static size_t count_threads_at(int priority) {
    glob_t threads;
    ck_assert_int_eq(glob(phrase("/proc/%d/task/*", service.pid).text, 0, NULL, &threads), 0);
    size_t count = 0;
    for (size_t i = 0; i < threads.gl_pathc; i++) {
        const id_t thread = (id_t)strtoul(strrchr(threads.gl_pathv[i], '/') + 1, NULL, 10);
        count += getpriority(PRIO_PROCESS, thread) == priority;
    }
    globfree(&threads);
    return count;
}

START_TEST(only_the_threads_for_large_jobs_are_niced) {
    const int usual = getpriority(PRIO_PROCESS, 0);
    ck_assert_msg(usual < 19, "this cannot be told at the lowest priority");
    const int niced = usual + 5 < 19 ? usual + 5 : 19;
    const size_t for_small_jobs = 2;
    const size_t threads = scheduler_max_started(&(SchedulerLimits){.workers = 3}) - for_small_jobs;
    service_start("--workers 3");
    fetch(SMALL_SOLVE, 200, SMALL_ANSWER);
    for (int waits = 0; count_threads_at(niced) != threads; waits++) {
        ck_assert_int_lt(waits, PATIENCE_S * 100);
        poll(NULL, 0, 10);
    }
    ck_assert_int_eq(getpriority(PRIO_PROCESS, (id_t)service.pid), usual);
}
END_TEST

#ifndef GRIDSOLVE_ADDRESS_SANITIZER
START_TEST(spare_memory_is_given_back) {
    child_program = LYING_PROGRAM;
    service_start("LIE=time");
    while (metric("memory_spare_bytes") <= 0) {
        fetch((Message){.target = SOLVE_PATH, .body = small_grid_padded_to(1 << 20)}, 200, "");
    }
    await_metric("memory_spare_bytes", 0);
}
END_TEST
#endif

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, service_stop);
    tcase_add_test(tests, only_the_threads_for_large_jobs_are_niced);
#ifndef GRIDSOLVE_ADDRESS_SANITIZER
    tcase_add_test(tests, spare_memory_is_given_back);
#endif
}

/* The counters, on requests that are made up. */
#include "server/telemetry/metrics.h"
#include "solvers/base/common.h"
#include "tests/server/support/child.h"
#include "tests/support/suite.h"

static Metrics metrics;

static double series(const char *name) {
    static char text[1 << 15];
    Buffer out = {.data = text, .capacity = sizeof text - 1};
    metrics_write(&metrics, &(Gauges){.libmicrohttpd_version = ""}, &out);
    text[out.size] = '\0';
    return metric_in(text, phrase("gridsolve_%s", name).text);
}

START_TEST(a_time_falls_in_its_bucket_of_seconds) {
    const uint64_t times_ns[] = {100000, 100001, 7000000, 2000000000, 31000000000};
    for (size_t i = 0; i < COUNT_OF(times_ns); i++) {
        metrics_count(&metrics, &(RequestRecord){.status = 200,
                                                 .duration_ns = times_ns[i],
                                                 .queue_ns = times_ns[i] / 10});
    }
    const struct {
        const char *bound;
        double durations, waits;
    } buckets[] = {{"0.0001", 1, 2}, {"0.00025", 2, 2}, {"0.001", 2, 3}, {"0.01", 3, 3},
                   {"1", 3, 4},      {"2.5", 4, 4},     {"30", 4, 5},    {"+Inf", 5, 5}};
    for (size_t i = 0; i < COUNT_OF(buckets); i++) {
        const char *bound = buckets[i].bound;
        ck_assert_double_eq(
            series(phrase("request_duration_seconds_bucket{route=\"r\",le=\"%s\"}", bound).text),
            buckets[i].durations);
        ck_assert_double_eq(series(phrase("queue_wait_seconds_bucket{le=\"%s\"}", bound).text),
                            buckets[i].waits);
    }
    ck_assert_double_eq_tol(series("request_duration_seconds_sum{route=\"r\"}"), 33.0072, 1e-6);
}
END_TEST

START_TEST(every_fault_has_its_status_and_cause) {
    const FaultCode fault = (FaultCode)_i;
    const unsigned status = fault_logged_status(fault);
    metrics_count(&metrics, &(RequestRecord){.status = status, .fault = fault});
    ck_assert_double_eq(series(phrase("refusals_total{cause=\"%s\"}", fault_cause(fault)).text), 1);
    ck_assert_double_eq(
        series(phrase("requests_total{route=\"r\",problem=\"none\",status=\"%u\"}", status).text),
        1);
}
END_TEST

static void set_up(void) {
    ck_assert(metrics_init(&metrics, (const char *[]){"r"}, 1));
}

static void tear_down(void) {
    metrics_free(&metrics);
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_time_falls_in_its_bucket_of_seconds);
    tcase_add_loop_test(tests, every_fault_has_its_status_and_cause, FAULT_NONE + 1,
                        FAULT_CODE_COUNT);
}

/* The limits on size and the queue. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "solvers/base/common.h"
#include "tests/server/support/service.h"
#include "tests/support/suite.h"

enum { MIB = 1 << 20 };

/* The tests that loop run once with a length, and once chunked. */
START_TEST(max_body_is_exact) {
    service_start("--max-body 1000");
    fetch(upload(1000, _i), 200, SMALL_ANSWER);
    fetch(upload(1001, _i), 413, "1000 bytes of --max-body");
    Message get = upload(1001, _i);
    get.method = "GET";
    get.target = "/healthz";
    fetch(get, 413, "body_too_large");
}
END_TEST

START_TEST(a_client_that_sends_all_before_reading_sees_its_413) {
    service_start("--max-body 1M");
    const int fd = dial();
    ck_assert(reply_closes(ask(fd, upload(HUGE_BYTES, _i), 413, "body_too_large")));
    ck_assert(client_sees_end(fd));
}
END_TEST

START_TEST(an_upload_that_never_ends_gets_its_413) {
    service_start("--max-body 1000");
    const int fd = dial();
    client_puts(fd, _i ? SOLVE_LINE "Transfer-Encoding: chunked\r\n\r\nfffffff\r\n"
                       : SOLVE_LINE "Content-Length: 268435455\r\n\r\n");
    client_puts(fd, small_grid_padded_to(2000));
    struct tm date;
    const Phrase header = reply_header(hear(fd, 413, "body_too_large"), "Date");
    ck_assert_pstr_eq(strptime(header.text, "%a, %d %b %Y %T GMT", &date), "");
}
END_TEST

START_TEST(max_cells_is_exact) {
    service_start("--max-cells 2");
    fetch(SMALL_SOLVE, 200, SMALL_ANSWER);
    fetch((Message){.target = SOLVE_PATH, .body = "{\"grid\":[\"111\"]}"}, 413, "too_many_cells");
}
END_TEST

static void assert_retry_after(const Reply *reply) {
    const long seconds = strtol(reply_header(reply, "Retry-After").text, NULL, 10);
    ck_assert(seconds >= 1 && seconds <= 30);
}

START_TEST(a_full_queue_is_a_503_for_now) {
    service_start("--workers 1 --queue 1");
    const int running = start_endless_job();
    await_metric(HEAVY_BUSY, 1);
    start_endless_job();
    await_metric(HEAVY_BUSY, 1);
    await_metric(HEAVY_WAITING, 1);
    await_metric("queue_depth{lane=\"quick\"}", 0);
    await_metric("workers_busy{lane=\"quick\"}", 0);

    assert_retry_after(fetch(upload(HUGE_BYTES, _i), 503, "--queue"));
    assert_retry_after(hear(start_endless_job(), 503, "overloaded"));
    await_metric(REFUSALS("queue_full"), 2);

    hang_up(running);
    await_metric(REFUSALS("client_gone"), 1);
    fetch(upload(3 * MIB, _i), 200, SMALL_ANSWER);
}
END_TEST

START_TEST(a_large_job_runs_beside_another_clients_batches) {
    service_start("GRIDSOLVE_API_KEYS=k --public generate,metrics --workers 1");
    const int hogs[] = {start_endless_job(), start_endless_job()};
    await_metric(HEAVY_WAITING, 1);
    Message message = upload(3 * MIB, false);
    message.headers = "Authorization: Bearer k\r\n";
    fetch(message, 200, SMALL_ANSWER);
    ck_assert(!client_has_news(hogs[0], 0) && !client_has_news(hogs[1], 0));
}
END_TEST

START_TEST(probes_and_small_jobs_do_not_wait_for_long_ones) {
    service_start("--workers 1");
    const int running = start_endless_job();
    const int waiting = start_endless_job();
    await_metric(HEAVY_BUSY, 1);
    await_metric(HEAVY_WAITING, 1);
    for (int i = 0; i < 10; i++) {
        fetch(HEALTHZ, 200, "ok");
        fetch(SMALL_SOLVE, 200, SMALL_ANSWER);
    }
    ck_assert(!client_has_news(running, 0) && !client_has_news(waiting, 0));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, service_stop);
    tcase_add_loop_test(tests, max_body_is_exact, 0, 2);
    tcase_add_loop_test(tests, a_client_that_sends_all_before_reading_sees_its_413, 0, 2);
    tcase_add_loop_test(tests, an_upload_that_never_ends_gets_its_413, 0, 2);
    tcase_add_test(tests, max_cells_is_exact);
    tcase_add_loop_test(tests, a_full_queue_is_a_503_for_now, 0, 2);
    tcase_add_test(tests, a_large_job_runs_beside_another_clients_batches);
    tcase_add_test(tests, probes_and_small_jobs_do_not_wait_for_long_ones);
}

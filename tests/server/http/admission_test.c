/* The limits on size, memory and the queue. */
#include <string.h>
#include <time.h>

#include "tests/server/support/service.h"
#include "tests/support/suite.h"

enum { KIB = 1 << 10, MIB = 1 << 20 };

/* More than the sockets can hold, so a client is refused before it has sent it all. */
enum { HUGE_BYTES = 12 * MIB };

/* The tests that loop run once with a length, and once chunked. */
static Message upload(size_t size, int is_chunked) {
    return (Message){.target = SOLVE_PATH,
                     .body = small_grid_padded_to(size),
                     .chunk_bytes = is_chunked ? 10000 : 0};
}

/* Sends all but the last byte, and waits until the server holds room for the whole body. */
static int hold_memory(size_t size) {
    const int fd = dial();
    ck_assert(client_announce(fd, SOLVE_PATH, size));
    ck_assert(client_write(fd, small_grid_padded_to(size), size - 1));
    await_metric_above("memory_used_bytes", (double)size - 1);
    return fd;
}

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

START_TEST(memory_that_others_hold_is_a_503_for_now) {
    service_start("--max-memory 13M --bulk-decode off");
    const int holder = hold_memory(2 * MIB);
    const Reply *reply = fetch(upload(HUGE_BYTES, _i), 503, "overloaded");
    assert_header(reply, "Retry-After", "1");
    await_metric(REFUSALS("memory_full"), 1);
    fetch(SMALL_SOLVE, 200, SMALL_ANSWER);

    client_puts(holder, " ");
    hear(holder, 200, SMALL_ANSWER);
    fetch(upload(HUGE_BYTES, _i), 200, SMALL_ANSWER);
}
END_TEST

START_TEST(uploads_leave_room_for_solving) {
    service_start("--max-memory 8M");
    const int holder = hold_memory(5 * MIB);
    /* The holder's room is charged a little before all its bytes have been read. */
    for (unsigned status = 200; status != 503;) {
        const int fd = dial();
        client_send(fd, upload(100 * KIB, _i));
        status = client_receive_head(fd).status;
        ck_assert(status == 200 || status == 503);
        hang_up(fd);
    }
    fetch(upload(60 * KIB, _i), 200, SMALL_ANSWER);
    hang_up(holder);
    await_metric("memory_used_bytes", 0);
    fetch(upload(100 * KIB, _i), 200, SMALL_ANSWER);
}
END_TEST

START_TEST(a_job_without_memory_is_no_syntax_error) {
    service_start("--max-memory 1M");
    const char *item = "[0,0,0,0,0,0,0,0,0,0]";
    const int holder = hold_memory(768 * KIB);
    /* Each item takes 22 bytes as text, and 704 as a tree. */
    fetch((Message){.target = "/v1/batch", .body = batch_of(900, item)}, 503, "overloaded");
    fetch((Message){.target = "/v1/batch", .body = batch_of(2950, item)}, 413, "exceeds_memory");
    hang_up(holder);
}
END_TEST

START_TEST(a_body_that_could_never_fit_is_a_413) {
    service_start("--max-memory 1M");
    const Reply *reply = fetch(upload(HUGE_BYTES, _i), 413, "exceeds_memory");
    assert_header(reply, "Retry-After", "");
    fetch(upload(880 * KIB, _i), 200, SMALL_ANSWER);
}
END_TEST

START_TEST(announcing_a_body_reserves_nothing) {
    enum { ANNOUNCERS = 20 };
    service_start("--max-memory 4M --bulk-decode off");
    for (int i = 0; i < ANNOUNCERS; i++) {
        const int fd = dial();
        client_puts(fd, SOLVE_LINE "Expect: 100-continue\r\nContent-Length: 4000000\r\n\r\n");
        hear(fd, 100, "");
        client_puts(fd, i % 2 ? "{" : "");
    }
    fetch(upload(3 * MIB, false), 200, SMALL_ANSWER);
    ck_assert(metric("memory_used_bytes") <= ANNOUNCERS);
}
END_TEST

START_TEST(get_works_while_the_memory_is_used_up) {
    service_start("--max-memory 1M");
    hold_memory(MIB);
    fetch(SMALL_SOLVE, 503, "overloaded");
    fetch(HEALTHZ, 200, "ok");
    fetch((Message){.target = "/v1/problems/line-cover"}, 200, "mistakes");
}
END_TEST

START_TEST(a_reply_is_charged_until_it_is_read) {
    service_start("");
    const int fd = dial_with_small_window();
    client_send(fd, large_reply());
    ck_assert(client_has_news(fd, PATIENCE_S * 1000));
    const double held = metric("memory_used_bytes");
    ck_assert(held >= (double)hear(fd, 200, "results")->size);
    await_metric("memory_used_bytes", 0);
}
END_TEST

START_TEST(a_full_queue_is_a_503_for_now) {
    service_start("--workers 1 --queue 1");
    const int running = start_endless_job();
    await_metric(HEAVY_BUSY, 1);
    const int waiting = dial();
    client_send(waiting, upload(MIB, _i));
    await_metric(HEAVY_WAITING, 1);

    assert_header(fetch(upload(HUGE_BYTES, _i), 503, "--queue"), "Retry-After", "1");
    assert_header(hear(start_endless_job(), 503, "overloaded"), "Retry-After", "1");
    await_metric(REFUSALS("queue_full"), 2);

    hang_up(running);
    hear(waiting, 200, SMALL_ANSWER);
    fetch(upload(MIB, _i), 200, SMALL_ANSWER);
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
    tcase_add_loop_test(tests, memory_that_others_hold_is_a_503_for_now, 0, 2);
    tcase_add_loop_test(tests, uploads_leave_room_for_solving, 0, 2);
    tcase_add_test(tests, a_job_without_memory_is_no_syntax_error);
    tcase_add_loop_test(tests, a_body_that_could_never_fit_is_a_413, 0, 2);
    tcase_add_test(tests, announcing_a_body_reserves_nothing);
    tcase_add_test(tests, get_works_while_the_memory_is_used_up);
    tcase_add_test(tests, a_reply_is_charged_until_it_is_read);
    tcase_add_loop_test(tests, a_full_queue_is_a_503_for_now, 0, 2);
    tcase_add_test(tests, probes_and_small_jobs_do_not_wait_for_long_ones);
}

/* Uploads, jobs and replies that compete for memory. */
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "solvers/base/common.h"
#include "tests/server/support/service.h"
#include "tests/support/suite.h"

enum { KIB = 1 << 10, MIB = 1 << 20 };

/* Sends all but the last byte, and waits until the server holds room for the whole body. */
static int hold_memory(size_t size) {
    const int fd = dial();
    ck_assert(client_announce(fd, SOLVE_PATH, size));
    ck_assert(client_write(fd, small_grid_padded_to(size), size - 1));
    await_metric_above("memory_used_bytes", (double)size - 1);
    return fd;
}

START_TEST(what_fits_beside_a_stalled_upload_is_served) {
    service_start("--max-memory 16M --bulk-decode off");
    const int holder = hold_memory(9 * MIB);
    for (int is_chunked = 0; is_chunked < 2; is_chunked++) {
        fetch(upload(100 * KIB, is_chunked), 200, SMALL_ANSWER);
        fetch(upload(5 * MIB, is_chunked), 200, SMALL_ANSWER);
    }
    client_puts(holder, " ");
    hear(holder, 200, SMALL_ANSWER);
}
END_TEST

START_TEST(a_stalled_upload_gives_way_to_one_that_needs_its_memory) {
    service_start("--max-memory 13M --bulk-decode off");
    const int holder = hold_memory(2 * MIB);
    fetch(upload(HUGE_BYTES, _i), 200, SMALL_ANSWER);
    ck_assert(client_sees_end(holder));
    await_metric(REFUSALS("evicted"), 1);
}
END_TEST

/* Sends what the server will take now. */
static size_t send_some(int fd, const char *bytes, size_t size) {
    const ssize_t sent = send(fd, bytes, size, MSG_DONTWAIT | MSG_NOSIGNAL);
    return sent > 0 ? (size_t)sent : 0;
}

START_TEST(an_upload_that_is_under_way_reserves_nothing_for_its_rest) {
    enum { SIZE = 52 * MIB, STEP = 100 * KIB };
    service_start("--max-memory 106M --workers 1");
    char *body = strdup(small_grid_padded_to(SIZE));
    const int slow = dial();
    const int fast = dial();
    client_announce(slow, SOLVE_PATH, SIZE);
    client_write(slow, body, MIB);
    await_metric_above("memory_used_bytes", MIB - 1);
    client_announce(fast, SOLVE_PATH, 5 * MIB);
    for (size_t slow_sent = MIB, sent = 0; !client_has_news(fast, 5); slow_sent += STEP) {
        ck_assert_uint_lt(slow_sent, SIZE - STEP);
        client_write(slow, body + slow_sent, STEP);
        sent += send_some(fast, body + sent, 5 * MIB - sent);
    }
    hear(fast, 200, SMALL_ANSWER);
    free(body);
}
END_TEST

START_TEST(an_upload_that_is_held_for_too_long_is_a_503_for_now) {
    service_start("--max-memory 16M --request-timeout-ms 1000");
    start_endless_job();
    await_metric(HEAVY_BUSY, 1);
    const int fd = dial();
    client_announce(fd, SOLVE_PATH, 16 * MIB);
    client_puts(fd, "{");
    assert_header(hear(fd, 503, "overloaded"), "Retry-After", "1");
    await_metric(REFUSALS("memory_full"), 1);
}
END_TEST

START_TEST(a_pause_of_the_server_does_not_count_as_time_held) {
    service_start("--max-memory 4M --bulk-decode off --request-timeout-ms 1000");
    const int holder = hold_memory(3 * MIB);
    const int fd = dial();
    client_announce(fd, SOLVE_PATH, 2 * MIB);
    client_puts(fd, "{");
    await_metric("uploads_held", 1);
    kill(service.pid, SIGSTOP);
    poll(NULL, 0, 1100);
    kill(service.pid, SIGCONT);
    client_puts(holder, " ");
    client_write(fd, small_grid_padded_to(2 * MIB) + 1, 2 * MIB - 1);
    hear(fd, 200, SMALL_ANSWER);
}
END_TEST

/* Two uploads fill the memory between them and wait for more, and then a job needs some. */
START_TEST(held_uploads_give_way_to_a_job) {
    enum { SIZE = 4 * MIB };
    service_start("--max-memory 6M");
    char *body = strdup(small_grid_padded_to(SIZE));
    const int fds[] = {dial(), dial()};
    size_t sent[COUNT_OF(fds)] = {0};
    for (size_t i = 0; i < COUNT_OF(fds); i++) {
        client_announce(fds[i], SOLVE_PATH, SIZE);
    }
    while (metric("uploads_held") < 1 && metric(REFUSALS("memory_full")) == 0) {
        for (size_t i = 0; i < COUNT_OF(fds); i++) {
            sent[i] += send_some(fds[i], body + sent[i], SIZE - 1 - sent[i]);
        }
    }
    const int job = dial();
    client_send(
        job, (Message){.target = "/v1/problems/line-cover/generate?rows=999&cols=999", .body = ""});
    fetch(SMALL_SOLVE, 200, SMALL_ANSWER);
    hear(job, 200, "instance");
    free(body);
}
END_TEST

START_TEST(an_unread_reply_gives_way_to_a_job) {
    service_start("--max-memory 24M");
    const int hog = dial_with_small_window();
    client_send(hog, large_reply());
    ck_assert(client_has_news(hog, PATIENCE_S * 1000));
    fetch(large_reply(), 200, "results");
    await_metric(REFUSALS("evicted"), 1);
}
END_TEST

/* The job waits until the hog is evicted. Meanwhile the upload is held for its sake, in mid-body
 * and with room left in its last block. */
START_TEST(an_upload_held_for_a_job_goes_on_after_it) {
    enum { SIZE = 6 * MIB, DRIPS = 30 };
    service_start("--max-memory 30M");
    const int hog = dial_with_small_window();
    client_send(hog, large_reply());
    ck_assert(client_has_news(hog, PATIENCE_S * 1000));
    const int fd = dial();
    const int job = dial();
    size_t sent = (size_t)(600 + 100 * _i) * KIB;
    client_announce(fd, SOLVE_PATH, SIZE);
    client_write(fd, small_grid_padded_to(SIZE), sent);
    client_send(job, large_reply());
    const char *body = small_grid_padded_to(SIZE);
    for (int turn = 0; !client_has_news(job, 10); turn++) {
        sent += send_some(fd, body + sent, turn < DRIPS ? 1 : SIZE - sent);
    }
    client_write(fd, body + sent, SIZE - sent);
    hear(fd, 200, SMALL_ANSWER);
}
END_TEST

/* Each needs more than half of the memory, and takes it bit by bit. */
START_TEST(jobs_that_cannot_run_together_run_in_turn) {
    service_start("--max-memory 24M --workers 4");
    struct pollfd clients[4];
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        clients[i] = (struct pollfd){.fd = dial(), .events = POLLIN};
        client_send(clients[i].fd, large_reply());
    }
    for (size_t left = COUNT_OF(clients); left > 0;) {
        ck_assert_int_gt(poll(clients, COUNT_OF(clients), PATIENCE_S * 1000), 0);
        for (size_t i = 0; i < COUNT_OF(clients); i++) {
            if (clients[i].revents) {
                ck_assert(!reply_has(hear(clients[i].fd, 200, "results"), "overloaded"));
                clients[i].fd = -1;
                left--;
            }
        }
    }
}
END_TEST

static void *send_large_body(void *body) {
    const int fd = client_connect(service.port);
    client_send(fd, (Message){.target = SOLVE_PATH, .body = body});
    Reply reply = client_receive(fd);
    const bool is_served = reply_has(&reply, SMALL_ANSWER);
    reply_free(&reply);
    client_abort(fd);
    return is_served ? body : NULL;
}

START_TEST(large_uploads_wait_for_room_and_are_all_served) {
    service_start("--max-memory 16M");
    char *body = (char *)small_grid_padded_to(5 * MIB);
    pthread_t clients[8];
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        ck_assert_int_eq(pthread_create(&clients[i], NULL, send_large_body, body), 0);
    }
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        void *result = NULL;
        pthread_join(clients[i], &result);
        ck_assert_ptr_nonnull(result);
    }
}
END_TEST

static void *send_until_served(void *message) {
    for (unsigned status = 503; status == 503;) {
        const int fd = client_connect(service.port);
        client_send(fd, *(const Message *)message);
        Reply reply = client_receive(fd);
        status = reply.status;
        reply_free(&reply);
        client_abort(fd);
        if (status == 200) {
            return message;
        }
    }
    return NULL;
}

/* Each job needs most of the memory, and those that are refused come back. */
START_TEST(a_stream_of_uploads_does_not_keep_a_job_from_its_memory) {
    enum { CELLS = 1000000 };
    service_start("--max-memory 16M --workers 8");
    char *body = malloc(2 * CELLS + 1);
    for (size_t i = 0; i < CELLS; i++) {
        memcpy(body + 2 * i, "1\n", sizeof "1\n");
    }
    Message message = {.target = "/v1/problems/line-cover/solve?include=grid", .body = body};
    pthread_t clients[8];
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        ck_assert_int_eq(pthread_create(&clients[i], NULL, send_until_served, &message), 0);
    }
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        void *result = NULL;
        pthread_join(clients[i], &result);
        ck_assert_ptr_nonnull(result);
    }
    free(body);
}
END_TEST

START_TEST(a_job_without_memory_is_no_syntax_error) {
    service_start("--max-memory 1M");
    /* Each item takes 22 bytes as text, and 704 as a tree. */
    const char *item = "[0,0,0,0,0,0,0,0,0,0]";
    fetch((Message){.target = "/v1/batch", .body = batch_of(2950, item)}, 413, "exceeds_memory");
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

START_TEST(small_requests_work_while_the_memory_is_used_up) {
    service_start("--max-memory 1M");
    const int holder = hold_memory(MIB);
    fetch(SMALL_SOLVE, 200, SMALL_ANSWER);
    fetch(HEALTHZ, 200, "ok");
    fetch((Message){.target = "/v1/problems/line-cover"}, 200, "mistakes");
    ck_assert(!client_has_news(holder, 0));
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

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, service_stop);
    tcase_add_test(tests, what_fits_beside_a_stalled_upload_is_served);
    tcase_add_test(tests, an_upload_that_is_under_way_reserves_nothing_for_its_rest);
    tcase_add_loop_test(tests, a_stalled_upload_gives_way_to_one_that_needs_its_memory, 0, 2);
    tcase_add_test(tests, an_upload_that_is_held_for_too_long_is_a_503_for_now);
    tcase_add_test(tests, a_pause_of_the_server_does_not_count_as_time_held);
    tcase_add_test(tests, held_uploads_give_way_to_a_job);
    tcase_add_test(tests, an_unread_reply_gives_way_to_a_job);
    tcase_add_loop_test(tests, an_upload_held_for_a_job_goes_on_after_it, 0, 2);
    tcase_add_test(tests, jobs_that_cannot_run_together_run_in_turn);
    tcase_add_test(tests, large_uploads_wait_for_room_and_are_all_served);
    tcase_add_test(tests, a_stream_of_uploads_does_not_keep_a_job_from_its_memory);
    tcase_add_test(tests, a_job_without_memory_is_no_syntax_error);
    tcase_add_loop_test(tests, a_body_that_could_never_fit_is_a_413, 0, 2);
    tcase_add_test(tests, announcing_a_body_reserves_nothing);
    tcase_add_test(tests, small_requests_work_while_the_memory_is_used_up);
    tcase_add_test(tests, a_reply_is_charged_until_it_is_read);
}

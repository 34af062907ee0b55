/* Deadlines, clients that leave or stall, and the limit on connections. */
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "server/http/connections.h"
#include "solvers/base/common.h"
#include "tests/server/support/service.h"
#include "tests/support/suite.h"

START_TEST(the_deadline_stops_running_and_waiting_jobs) {
    service_start("--workers 1 --solve-timeout-ms 300");
    const int jobs[] = {start_endless_job(), start_endless_job(), start_endless_job()};
    size_t timed_out = 0;
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        /* One that has not started by then is refused instead. */
        Reply reply = client_receive(jobs[i]);
        ck_assert(reply.status == 504 || reply.status == 503);
        ck_assert(reply_has(&reply, "300 ms of --solve-timeout-ms"));
        timed_out += reply.status == 504;
        reply_free(&reply);
    }
    ck_assert_uint_gt(timed_out, 0);
    ck_assert(metric(HEAVY_BUSY) == 0 && metric(HEAVY_WAITING) == 0);
    ask(jobs[0], HEALTHZ, 200, "ok");
    await_metric(REFUSALS("deadline_exceeded"), (double)timed_out);
    const size_t refused = COUNT_OF(jobs) - timed_out;
    await_metric(REFUSALS("would_miss_deadline"), (double)refused);
}
END_TEST

START_TEST(hanging_up_stops_running_and_waiting_jobs) {
    service_start("--workers 1");
    const int running = start_endless_job();
    await_metric(HEAVY_BUSY, 1);
    const int waiting = start_endless_job();
    await_metric(HEAVY_WAITING, 1);

    const struct linger reset = {.l_onoff = _i};
    setsockopt(waiting, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    setsockopt(running, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    hang_up(waiting);
    await_metric(REFUSALS("client_gone"), 1);
    ck_assert(metric(HEAVY_BUSY) == 1 && metric(HEAVY_WAITING) == 0);
    hang_up(running);
    await_metric(REFUSALS("client_gone"), 2);
    ck_assert(metric(HEAVY_BUSY) == 0);
}
END_TEST

START_TEST(half_closing_stops_a_long_job_and_says_why) {
    service_start("");
    const int fd = start_endless_job();
    shutdown(fd, SHUT_WR);
    hear(fd, 400, "keep it open");
}
END_TEST

START_TEST(leaving_during_an_upload_frees_it) {
    service_start("");
    const int fd = dial();
    client_announce(fd, SOLVE_PATH, 1 << 20);
    client_puts(fd, small_grid_padded_to(100000));
    hang_up(fd);
    ck_assert(strstr(await_log("\"cause\":\"client_gone\""), "\"status\":499"));
}
END_TEST

START_TEST(clients_that_drip_or_idle_are_ended) {
    const struct {
        const char *start, *drop;
    } clients[] = {
        {"", ""},
        {"GET /", "a"},
        {SOLVE_LINE "X-Slow: ", "a"},
        {SOLVE_LINE "Content-Length: 100000\r\n\r\n", " "},
        {SOLVE_LINE "Transfer-Encoding: chunked\r\n\r\n", "1\r\n \r\n"},
    };
    int fds[COUNT_OF(clients)];
    service_start("--request-timeout-ms 1000");
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        fds[i] = dial();
        client_puts(fds[i], clients[i].start);
    }
    for (size_t open = 1; open > 0; poll(NULL, 0, 20)) {
        open = 0;
        for (size_t i = 0; i < COUNT_OF(clients); i++) {
            open += !client_has_news(fds[i], 0) && client_puts(fds[i], clients[i].drop);
        }
    }
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        ck_assert(client_sees_end(fds[i]));
    }
    await_metric_above(REFUSALS("request_timeout"), 2);
    await_metric("connections", 1);
}
END_TEST

START_TEST(each_request_has_its_own_time) {
    service_start("--request-timeout-ms 1000");
    const int job = start_endless_job();
    const int idle = dial();
    const int busy = dial();
    while (!client_has_news(idle, 20)) {
        ask(busy, SMALL_SOLVE, 200, SMALL_ANSWER);
    }
    poll(NULL, 0, 100);
    ask(busy, SMALL_SOLVE, 200, SMALL_ANSWER);
    ck_assert(!client_has_news(job, 0));
}
END_TEST

static bool is_reset(int fd) {
    struct pollfd watched = {.fd = fd};
    return poll(&watched, 1, PATIENCE_S * 1000) == 1 && watched.revents & POLLERR;
}

START_TEST(clients_that_do_not_read_are_reset) {
    service_start("--request-timeout-ms 1000");
    const int large = dial_with_small_window();
    client_send(large, large_reply());
    /* The kernel takes all of this one from the server. */
    const int medium = dial_with_small_window();
    client_send(medium, (Message){.target = "/v1/problems/line-cover/generate?rows=400&cols=400",
                                  .body = ""});
    ck_assert(is_reset(large) && is_reset(medium));
    await_metric("memory_used_bytes", 0);
    ck_assert(strstr(await_log("\"route\":\"batch\""), "\"cause\":\"request_timeout\""));
}
END_TEST

START_TEST(a_refused_client_may_not_send_for_ever) {
    service_start("--request-timeout-ms 1000 --max-body 1000");
    const int fd = dial();
    client_announce(fd, SOLVE_PATH, 1 << 30);
    hear(fd, 413, "body_too_large");
    while (client_puts(fd, "more")) {
        poll(NULL, 0, 20);
    }
    await_metric("connections", 1);
}
END_TEST

static void pause_service(void) {
    kill(service.pid, SIGSTOP);
    ck_assert_int_eq(waitpid(service.pid, NULL, WUNTRACED), service.pid);
}

/* One request comes during the pause, and another is interrupted by it. */
START_TEST(a_pause_of_the_server_does_not_time_its_clients_out) {
    service_start("--request-timeout-ms 1000");
    const int kept = dial();
    const int uploading = dial();
    client_announce(uploading, SOLVE_PATH, strlen(SMALL_GRID));
    ask(kept, HEALTHZ, 200, "ok");
    pause_service();
    client_send(kept, SMALL_SOLVE);
    client_puts(uploading, SMALL_GRID);
    poll(NULL, 0, 1100);
    kill(service.pid, SIGCONT);
    hear(kept, 200, SMALL_ANSWER);
    hear(uploading, 200, SMALL_ANSWER);
}
END_TEST

/* The server is paused, so that it finds them all at once. */
START_TEST(a_burst_of_small_jobs_is_served_unless_the_queue_is_set) {
    int fds[600];
    service_start(_i ? "--workers 1 --queue 3" : "--workers 1");
    for (size_t i = 0; i < COUNT_OF(fds); i++) {
        fds[i] = dial();
    }
    const size_t connections = COUNT_OF(fds) + 1;
    await_metric("connections", (double)connections);
    pause_service();
    for (size_t i = 0; i < COUNT_OF(fds); i++) {
        client_send(
            fds[i],
            (Message){.target = "/v1/problems/adjacent-ones/generate?rows=40&cols=40", .body = ""});
    }
    kill(service.pid, SIGCONT);
    size_t served = 0;
    for (size_t i = 0; i < COUNT_OF(fds); i++) {
        Reply reply = client_receive(fds[i]);
        served += reply.status == 200;
        reply_free(&reply);
    }
    ck_assert_int_eq(served < COUNT_OF(fds), _i);
}
END_TEST

static int announce_body(void) {
    const int fd = dial();
    client_puts(fd, SOLVE_LINE "Expect: 100-continue\r\nContent-Length: 16\r\n\r\n");
    hear(fd, 100, "");
    return fd;
}

START_TEST(a_stalled_request_gives_way_at_the_limit) {
    service_start("--max-connections 1");
    const int stalled = announce_body();
    while (!client_has_news(stalled, 50)) {
        fetch(HEALTHZ, 200, "ok");
    }
    ck_assert(client_sees_end(stalled));
    fetch(SMALL_SOLVE, 200, SMALL_ANSWER);
}
END_TEST

START_TEST(beyond_the_limit_only_probes_are_served) {
    service_start("--max-connections 2 --workers 2");
    const int first = start_endless_job();
    start_endless_job();
    await_metric(HEAVY_BUSY, 2);
    const Reply *reply = fetch(SMALL_SOLVE, 503, "--max-connections");
    assert_header(reply, "Retry-After", "1");
    ck_assert(reply_closes(reply));
    ck_assert(reply_closes(fetch(HEALTHZ, 200, "ok")));
    await_metric(REFUSALS("too_many_connections"), 1);

    hang_up(first);
    await_metric("connections", 2);
    fetch(SMALL_SOLVE, 200, SMALL_ANSWER);
}
END_TEST

START_TEST(an_idle_connection_gives_way_at_the_limit) {
    service_start("--max-connections 2");
    const int busy = start_endless_job();
    const int idle = dial();
    while (!client_has_news(idle, 50)) {
        fetch(HEALTHZ, 200, "ok");
    }
    ck_assert(client_sees_end(idle));
    ck_assert(!client_has_news(busy, 0));
}
END_TEST

START_TEST(a_connection_whose_request_has_just_come_is_not_evicted) {
    const bool has_request = _i;
    int ends[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    const Settings settings = {.max_connections = 1, .request_timeout_ms = UINT32_MAX};
    Connections all;
    connections_init(&all, &settings, -1);
    Connection idle = {.fd = ends[0], .state = STATE_IDLE, .since_ns = 0};
    TAILQ_INSERT_TAIL(&all.timers[TIMER_IDLE], &idle, link);
    all.count = 1;
    client_puts(ends[1], has_request ? "GET" : "");

    connections_make_room(&all);
    ck_assert_int_eq(idle.state, has_request ? STATE_IDLE : STATE_ENDED);
}
END_TEST

/* A loop that spins never gives the processor up of its own accord. */
START_TEST(an_endless_chunk_size_line_does_not_make_the_loop_spin) {
    service_start("");
    dial();
    const int fd = dial();
    client_puts(fd, SOLVE_LINE "Transfer-Encoding: chunked\r\n\r\n1;");
    client_puts(fd, small_grid_padded_to(60000));
    fetch(HEALTHZ, 200, "ok");
    const size_t before = child_status(&service, "voluntary_ctxt_switches");
    for (int waits = 0; child_status(&service, "voluntary_ctxt_switches") < before + 20; waits++) {
        ck_assert_int_lt(waits, PATIENCE_S * 100);
        poll(NULL, 0, 10);
    }
    setsockopt(fd, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1}, sizeof(struct linger));
}
END_TEST

START_TEST(many_slow_clients_do_not_keep_probes_out) {
    service_start("--max-connections 2");
    for (int i = 0; i < 100; i++) {
        client_puts(dial(), _i ? SOLVE_LINE : "");
    }
    fetch(HEALTHZ, 200, "ok");
}
END_TEST

/* The server is paused, so that it finds them all in the backlog at once. */
START_TEST(a_burst_at_the_limit_resets_no_probe) {
    int probes[10];
    service_start("--max-connections 100");
    pause_service();
    for (int i = 0; i < 170; i++) {
        dial();
    }
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        probes[i] = dial();
        client_send(probes[i], HEALTHZ);
    }
    kill(service.pid, SIGCONT);
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        hear(probes[i], 200, "ok");
    }
}
END_TEST

/* They are silent, or stall after the request line, and there are more than even the surplus. */
START_TEST(connections_that_do_nothing_keep_no_request_out) {
    service_start("--max-connections 100");
    for (int i = 0; i < (_i ? 400 : 150); i++) {
        client_puts(dial(), _i == 2 ? SOLVE_LINE : "");
    }
    for (int i = 0; i < 20; i++) {
        fetch(SMALL_SOLVE, 200, SMALL_ANSWER);
    }
}
END_TEST

START_TEST(it_holds_4000_idle_connections) {
    enum { IDLE = 4000 };
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    ck_assert_msg(files.rlim_max > IDLE + 200, "this needs a higher `ulimit -Hn`");
    /* The server starts with the usual limit, and must raise it itself. */
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){.rlim_cur = 1024, .rlim_max = files.rlim_max});
    service_start("--max-connections 4096");
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){.rlim_cur = IDLE + 200, .rlim_max = files.rlim_max});

    int fds[IDLE];
    for (size_t i = 0; i < IDLE; i++) {
        fds[i] = dial();
    }
    await_metric("connections", IDLE + 1);
    fetch(SMALL_SOLVE, 200, SMALL_ANSWER);
    for (size_t i = 0; i < IDLE; i += 100) {
        ask(fds[i], SMALL_SOLVE, 200, SMALL_ANSWER);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, service_stop);
    tcase_add_test(tests, the_deadline_stops_running_and_waiting_jobs);
    tcase_add_loop_test(tests, hanging_up_stops_running_and_waiting_jobs, 0, 2);
    tcase_add_test(tests, half_closing_stops_a_long_job_and_says_why);
    tcase_add_test(tests, leaving_during_an_upload_frees_it);
    tcase_add_test(tests, clients_that_drip_or_idle_are_ended);
    tcase_add_test(tests, each_request_has_its_own_time);
    tcase_add_test(tests, clients_that_do_not_read_are_reset);
    tcase_add_test(tests, a_refused_client_may_not_send_for_ever);
    tcase_add_test(tests, a_pause_of_the_server_does_not_time_its_clients_out);
    tcase_add_loop_test(tests, a_burst_of_small_jobs_is_served_unless_the_queue_is_set, 0, 2);
    tcase_add_test(tests, a_stalled_request_gives_way_at_the_limit);
    tcase_add_test(tests, beyond_the_limit_only_probes_are_served);
    tcase_add_test(tests, an_idle_connection_gives_way_at_the_limit);
    tcase_add_loop_test(tests, a_connection_whose_request_has_just_come_is_not_evicted, 0, 2);
    tcase_add_test(tests, an_endless_chunk_size_line_does_not_make_the_loop_spin);
    tcase_add_loop_test(tests, many_slow_clients_do_not_keep_probes_out, 0, 2);
    tcase_add_test(tests, a_burst_at_the_limit_resets_no_probe);
    tcase_add_loop_test(tests, connections_that_do_nothing_keep_no_request_out, 0, 3);
    tcase_add_test(tests, it_holds_4000_idle_connections);
}

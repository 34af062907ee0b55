/* Starting, failing to start, being probed, and stopping. */
#include <netinet/in.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "solvers/base/common.h"
#include "tests/server/support/service.h"
#include "tests/support/suite.h"

static const Message READYZ = {.target = "/readyz"};

/* Runs the program to its end. It must say just one line on standard error, or nothing for "". */
static void assert_run(const char *words, int status, const char *said) {
    Child child = child_start(words, STDOUT_FILENO);
    ck_assert_msg(*said ? strstr(child.first_line.text, said) != NULL : !*child.first_line.text,
                  "%s said: %s", words, child.first_line.text);
    ck_assert_int_eq(fgetc(child.errors), EOF);
    ck_assert_int_eq(child_wait(&child), status);
}

START_TEST(a_bad_setting_is_one_line_and_a_failure) {
    assert_run("--workers 0", 2, "--workers is \"0\", but it must be");
    assert_run("GRIDSOLVE_MAX_BODY=lots", 2, "GRIDSOLVE_MAX_BODY is \"lots\"");
    assert_run("--wrokers 2", 2, "did you mean --workers?");
    assert_run("--port 0 --api-keys-file /dev/null", 1, "holds no key");
    assert_run("--port 0 --api-keys-file /dev/null/keys", 1, "cannot read --api-keys-file");
    assert_run("GRIDSOLVE_API_KEYS= --port 0", 1, "holds no key");
}
END_TEST

START_TEST(a_taken_port_is_one_line_and_a_failure) {
    service_start("");
    assert_run(phrase("--port %u", service.port).text, 1, "Address already in use");
    fetch(HEALTHZ, 200, "ok");
}
END_TEST

START_TEST(help_and_version_go_to_standard_output) {
    const int output = memfd_create("output", MFD_CLOEXEC);
    Child child = child_start(_i ? "GRIDSOLVE_QUEUE=bad --help" : "--version", output);
    ck_assert_int_eq(child_wait(&child), 0);
    char text[4096] = "";
    ck_assert_int_gt(pread(output, text, sizeof text - 1, 0), 0);
    ck_assert(strstr(text, _i ? "--trusted-proxies LIST" : "gridsolve " GRIDSOLVE_VERSION "\n"));
}
END_TEST

START_TEST(healthcheck_tells_whether_a_server_answers) {
    service_start("GRIDSOLVE_API_KEYS=secret --public metrics");
    const Phrase words = phrase("healthcheck --port %u", service.port);
    assert_run(words.text, 0, "");
    assert_run(phrase("PORT=%u healthcheck", service.port).text, 0, "");
    kill(service.pid, SIGSTOP);
    assert_run(words.text, 1, "no answer");
    kill(service.pid, SIGCONT);
}
END_TEST

/* The port is bound, so that it is nobody else's, but nothing listens on it. */
START_TEST(healthcheck_fails_without_a_server) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int fd = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert_int_eq(bind(fd, (struct sockaddr *)&address, size), 0);
    ck_assert_int_eq(getsockname(fd, (struct sockaddr *)&address, &size), 0);
    assert_run(phrase("healthcheck --port %u", ntohs(address.sin_port)).text, 1, "cannot reach");
}
END_TEST

START_TEST(while_draining_it_serves_but_is_not_ready) {
    service_start("--drain-delay-ms 600000");
    const int kept = dial();
    ck_assert(!reply_closes(ask(kept, READYZ, 200, "ok")));
    kill(service.pid, SIGTERM);
    await_metric("ready", 0);
    assert_header(fetch(READYZ, 503, "stopping"), "Retry-After", "1");
    fetch(HEALTHZ, 200, "ok");
    ck_assert(reply_closes(fetch(SMALL_SOLVE, 200, SMALL_ANSWER)));
    ck_assert(reply_closes(ask(kept, SMALL_SOLVE, 200, SMALL_ANSWER)));
    ck_assert(client_sees_end(kept));

    kill(service.pid, SIGTERM);
    ck_assert_int_eq(service_exit_status(), 128 + SIGTERM);
}
END_TEST

static void await_end_of_listening(void) {
    for (int fd = client_connect(service.port); fd >= 0; fd = client_connect(service.port)) {
        close(fd);
        poll(NULL, 0, 5);
    }
}

START_TEST(stopping_finishes_every_accepted_request) {
    service_start("--workers 1 --drain-delay-ms 50");
    const int unread = dial_with_small_window();
    client_send(unread, large_reply());
    ck_assert(client_has_news(unread, PATIENCE_S * 1000));
    const int running = start_endless_job();
    await_metric(HEAVY_BUSY, 1);
    const int waiting = dial();
    client_send(waiting, large_reply());
    const int uploading = dial();
    client_announce(uploading, SOLVE_PATH, strlen(SMALL_GRID));
    const int idle = dial();
    await_metric(HEAVY_WAITING, 1);

    kill(service.pid, SIGTERM);
    await_end_of_listening();
    ck_assert(client_sees_end(idle));
    client_puts(uploading, SMALL_GRID);
    ck_assert(reply_closes(hear(uploading, 200, SMALL_ANSWER)));
    ck_assert(!client_has_news(running, 0));
    hang_up(running);
    hear(waiting, 200, "]}\n");
    hear(unread, 200, "]}\n");
    hang_up(unread);
    ck_assert_int_eq(service_exit_status(), 0);
    ck_assert(strstr(read_log(), "\"bytes_in\":16,"));
}
END_TEST

START_TEST(clients_in_the_backlog_are_served_too) {
    int fds[200];
    service_start("");
    kill(service.pid, SIGSTOP);
    for (size_t i = 0; i < COUNT_OF(fds); i++) {
        fds[i] = dial();
        client_send(fds[i], SMALL_SOLVE);
    }
    kill(service.pid, SIGTERM);
    kill(service.pid, SIGCONT);
    for (size_t i = 0; i < COUNT_OF(fds); i++) {
        hear(fds[i], 200, SMALL_ANSWER);
        hang_up(fds[i]);
    }
    ck_assert_int_eq(service_exit_status(), 0);
}
END_TEST

START_TEST(a_second_signal_does_not_wait_for_jobs) {
    service_start("");
    const int fd = start_endless_job();
    await_metric(HEAVY_BUSY, 1);
    kill(service.pid, SIGTERM);
    await_end_of_listening();
    kill(service.pid, SIGINT);
    ck_assert_int_eq(service_exit_status(), 128 + SIGINT);
    ck_assert(client_sees_end(fd));
}
END_TEST

START_TEST(ctrl_c_skips_the_delay_and_frees_the_port) {
    service_start("--drain-delay-ms 600000");
    /* The server closes first, so its port stays in TIME_WAIT. */
    const int fd = dial();
    ask(fd, (Message){.target = "/healthz", .headers = "Connection: close\r\n"}, 200, "ok");
    ck_assert(client_sees_end(fd));
    hang_up(fd);
    kill(service.pid, SIGINT);
    ck_assert_int_eq(service_exit_status(), 0);
    service_start(phrase("--port %u", service.port).text);
    fetch(HEALTHZ, 200, "ok");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, service_stop);
    tcase_add_test(tests, a_bad_setting_is_one_line_and_a_failure);
    tcase_add_test(tests, a_taken_port_is_one_line_and_a_failure);
    tcase_add_loop_test(tests, help_and_version_go_to_standard_output, 0, 2);
    tcase_add_test(tests, healthcheck_tells_whether_a_server_answers);
    tcase_add_test(tests, healthcheck_fails_without_a_server);
    tcase_add_test(tests, while_draining_it_serves_but_is_not_ready);
    tcase_add_test(tests, stopping_finishes_every_accepted_request);
    tcase_add_test(tests, clients_in_the_backlog_are_served_too);
    tcase_add_test(tests, a_second_signal_does_not_wait_for_jobs);
    tcase_add_test(tests, ctrl_c_skips_the_delay_and_frees_the_port);
}

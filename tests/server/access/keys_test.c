/* Keys on a running server: replacing them, and guessing them. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "server/access/guesses.h"
#include "tests/server/support/service.h"
#include "tests/support/suite.h"

static const Reply *solve_with(const char *key, unsigned status) {
    char header[64];
    snprintf(header, sizeof header, "Authorization: Bearer %s\r\n", key);
    return fetch((Message){.target = SOLVE_PATH, .headers = header, .body = SMALL_GRID}, status,
                 "");
}

static void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "we");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

START_TEST(sighup_reads_the_keys_again_and_loses_nothing) {
    char path[] = "/tmp/gridsolve-keys-XXXXXX";
    close(mkstemp(path));
    write_file(path, "old\n");
    service_start(
        phrase("GRIDSOLVE_API_KEYS=fixed --api-keys-file %s --public metrics", path).text);
    const int fd = dial();
    client_puts(fd, SOLVE_LINE
                "Authorization: Bearer old\r\nExpect: 100-continue\r\nContent-Length: 16\r\n\r\n");
    hear(fd, 100, "");

    write_file(path, "new\nnewer\n");
    kill(service.pid, SIGHUP);
    await_log("read 3 keys");
    client_puts(fd, SMALL_GRID);
    hear(fd, 200, SMALL_ANSWER);
    solve_with("old", 401);
    solve_with("new", 200);
    solve_with("fixed", 200);

    write_file(path, _i ? "two words\n" : "# none\n");
    kill(service.pid, SIGHUP);
    await_log("the old keys stay in use");
    solve_with("new", 200);
    fetch(SMALL_SOLVE, 401, "");
    unlink(path);
}
END_TEST

START_TEST(wrong_keys_come_to_be_refused_for_a_time) {
    service_start("GRIDSOLVE_API_KEYS=known --public metrics");
    solve_with("known", 200);
    const int fd = dial();
    const Message guess = {
        .target = SOLVE_PATH, .headers = "Authorization: Bearer guess\r\n", .body = SMALL_GRID};
    for (unsigned status = 401; status == 401;) {
        client_send(fd, guess);
        Reply reply = client_receive(fd);
        status = reply.status;
        ck_assert(status == 401 || (status == 429 && *reply_header(&reply, "Retry-After").text));
        reply_free(&reply);
    }
    await_metric(REFUSALS("wrong_keys"), 1);
    solve_with("known", 200);
}
END_TEST

START_TEST(a_right_guess_looks_like_a_wrong_one_meanwhile) {
    static Guesses guesses;
    const Address here = {.s6_addr = {1}};
    const Address there = {.s6_addr = {2}};
    ck_assert(guesses_init(&guesses, 1));
    ck_assert(guesses_judge(&guesses, &here, "known", true, 100) == 0);
    for (int i = 0; i < 20; i++) {
        ck_assert(guesses_judge(&guesses, &here, "wrong", false, 100) == 0);
    }
    ck_assert(guesses_judge(&guesses, &here, "wrong", false, 100) == 1);
    ck_assert(guesses_judge(&guesses, &here, "right", true, 100) == 1);
    ck_assert(guesses_judge(&guesses, &here, "right", true, 100) == 1);
    ck_assert(guesses_judge(&guesses, &here, "known", true, 100) == 0);
    ck_assert(guesses_judge(&guesses, &there, "right", true, 100) == 0);
    ck_assert(guesses_judge(&guesses, &here, "right", true, 101) == 0);
    guesses_free(&guesses);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, service_stop);
    tcase_add_loop_test(tests, sighup_reads_the_keys_again_and_loses_nothing, 0, 2);
    tcase_add_test(tests, wrong_keys_come_to_be_refused_for_a_time);
    tcase_add_test(tests, a_right_guess_looks_like_a_wrong_one_meanwhile);
}

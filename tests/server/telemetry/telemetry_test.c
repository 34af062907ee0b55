/* Metrics, request ids, Server-Timing and the log. */
#include <cJSON.h>
#include <fcntl.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "solvers/base/common.h"
#include "tests/server/support/service.h"
#include "tests/support/suite.h"

static const Message METRICS = {.target = "/metrics"};

static void assert_matches(const char *text, const char *pattern) {
    regex_t regex;
    ck_assert_int_eq(regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB), 0);
    ck_assert_msg(regexec(&regex, text, 0, NULL, 0) == 0, "%s does not match %s", text, pattern);
    regfree(&regex);
}

static void send_a_mix(void) {
    const int fd = dial();
    ask(fd, SMALL_SOLVE, 200, "");
    ask(fd, SMALL_SOLVE, 200, "");
    ask(fd, (Message){.target = "/v1/problems/uni-value/check", .body = "{}"}, 422, "");
    ask(fd, (Message){.target = "/v1/problems/intruder/solve", .body = "{}"}, 404, "");
    ask(fd, (Message){.method = "intruder", .target = "/intruder"}, 404, "");
    await_metric(REFUSALS("not_found"), 1);
}

START_TEST(metrics_count_by_our_own_labels) {
    service_start("--workers 3 --queue 7 --max-memory 8M --max-connections 99");
    send_a_mix();
    const struct {
        const char *series;
        double value;
    } expected[] = {
        {"requests_total{route=\"solve\",problem=\"adjacent-ones\",status=\"200\"}", 2},
        {"requests_total{route=\"check\",problem=\"uni-value\",status=\"422\"}", 1},
        {"requests_total{route=\"solve\",problem=\"none\",status=\"404\"}", 1},
        {"requests_total{route=\"other\",problem=\"none\",status=\"404\"}", 1},
        {REFUSALS("missing_field"), 1},
        {REFUSALS("queue_full"), 0},
        {"request_duration_seconds_count{route=\"solve\"}", 3},
        {"request_duration_seconds_bucket{route=\"solve\",le=\"+Inf\"}", 3},
        {"queue_wait_seconds_count", 3},
        {"workers{lane=\"heavy\"}", 3},
        {"workers{lane=\"quick\"}", 3},
        {"queue_limit", 7},
        {"memory_limit_bytes", 8 << 20},
        {"connections_limit", 99},
        {"internal_errors_total", 0},
    };
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        ck_assert_msg(metric(expected[i].series) == expected[i].value, "%s is %g",
                      expected[i].series, metric(expected[i].series));
    }
    const Reply *reply = fetch(METRICS, 200, "build_info{version=\"" GRIDSOLVE_VERSION "\"");
    ck_assert(!reply_has(reply, "intruder"));
}
END_TEST

START_TEST(promtool_accepts_the_metrics) {
    service_start("");
    send_a_mix();
    const Reply *reply = fetch(METRICS, 200, "");
    FILE *promtool = popen("promtool check metrics", "we");
    fputs(reply->body, promtool);
    ck_assert_int_eq(pclose(promtool), 0);
}
END_TEST

static Phrase id_for(const char *offered) {
    char header[256];
    snprintf(header, sizeof header, "X-Request-Id: %s\r\n", offered);
    return reply_header(fetch((Message){.target = "/nowhere", .headers = header}, 404, ""),
                        "X-Request-Id");
}

START_TEST(a_request_id_is_taken_if_sane_and_else_made) {
    service_start("");
    const Phrase longest = phrase("%064d", 7);
    const Phrase too_long = phrase("%065d", 7);
    const char *sane[] = {"a", "550e8400-e29b-41d4-a716-446655440000", "Root=1-a/b", longest.text};
    for (size_t i = 0; i < COUNT_OF(sane); i++) {
        const Phrase id = id_for(sane[i]);
        ck_assert_str_eq(id.text, sane[i]);
        await_log(phrase("\"request_id\":\"%s\"", sane[i]).text);
    }
    const char *insane[] = {"", "a b", "a\"b", "\xff", "<b>", too_long.text};
    Phrase previous = {""};
    for (size_t i = 0; i < COUNT_OF(insane); i++) {
        const Phrase id = id_for(insane[i]);
        assert_matches(id.text, "^[0-9a-f]{16}$");
        ck_assert_str_ne(id.text, previous.text);
        await_log(id.text);
        previous = id;
    }
}
END_TEST

START_TEST(server_timing_has_three_parts) {
    service_start("");
    assert_matches(reply_header(fetch(SMALL_SOLVE, 200, ""), "Server-Timing").text,
                   "^queue;dur=[0-9]+\\.[0-9]{3}, decode;dur=[0-9]+\\.[0-9]{3}, "
                   "solve;dur=[0-9]+\\.[0-9]{3}$");
}
END_TEST

START_TEST(server_timing_and_the_metrics_give_the_same_wait) {
    service_start("");
    const Phrase timing = reply_header(fetch(SMALL_SOLVE, 200, ""), "Server-Timing");
    await_metric("queue_wait_seconds_count", 1);
    ck_assert_double_eq_tol(strtod(timing.text + strlen("queue;dur="), NULL),
                            1000 * metric("queue_wait_seconds_sum"), 0.002);
}
END_TEST

START_TEST(a_request_is_one_line_of_the_log) {
    service_start("");
    fetch((Message){.target = SOLVE_PATH "?include=cover", .body = SMALL_GRID}, 200, "");
    await_log("solve");
    assert_matches(read_log(),
                   "^\\{\"time\":\"[-0-9]{10}T[:0-9]{8}\\.[0-9]{3}Z\",\"level\":\"info\","
                   "\"request_id\":\"[0-9a-f]+\",\"client\":\"127.0.0.1\",\"method\":\"POST\","
                   "\"path\":\"" SOLVE_PATH "\",\"route\":\"solve\",\"problem\":\"adjacent-ones\","
                   "\"status\":200,\"bytes_in\":16,\"bytes_out\":[1-9][0-9]*,"
                   "\"duration_us\":[0-9]+}\n$");
}
END_TEST

START_TEST(a_clients_text_stays_escaped_in_the_log) {
    service_start("");
    const Message message = {.method = "G\"T", .target = "/\"},\\%0A\x1b[2J\xff\xc3\xa9"};
    fetch(message, 404, "");
    cJSON *line = cJSON_ParseWithOpts(await_log("not_found"), NULL, true);
    ck_assert_str_eq(cJSON_GetStringValue(cJSON_GetObjectItem(line, "method")), "G\"T");
    ck_assert_str_eq(cJSON_GetStringValue(cJSON_GetObjectItem(line, "path")),
                     "/\"},\\%0A?[2J?\xc3\xa9");
    cJSON_Delete(line);

    char target[5000] = "/";
    memset(target + 1, '"', sizeof target - 2);
    fetch((Message){.method = "LONG", .target = target}, 404, "");
    line = cJSON_ParseWithOpts(await_log("LONG"), NULL, true);
    ck_assert(cJSON_HasObjectItem(line, "duration_us"));
    cJSON_Delete(line);
}
END_TEST

START_TEST(level_warn_logs_no_requests) {
    service_start("--log-level warn");
    send_a_mix();
    service_stop();
    ck_assert_str_eq(read_log(), "");
}
END_TEST

/* The reader first stalls, and in the second run is gone. */
START_TEST(a_log_that_is_not_read_costs_only_lines) {
    enum { AT_ONCE = 100 };
    int log[2];
    ck_assert_int_eq(pipe2(log, O_CLOEXEC), 0);
    service_start_logging_to("", log[1]);
    if (_i) {
        close(log[0]);
    }
    const Phrase target = phrase("/%0120d", 0);
    const int fd = dial();
    while (metric("log_dropped_lines_total") <= 0) {
        for (int i = 0; i < AT_ONCE; i++) {
            client_send(fd, (Message){.target = target.text});
        }
        for (int i = 0; i < AT_ONCE; i++) {
            hear(fd, 404, "");
        }
    }
    ask(fd, SMALL_SOLVE, 200, SMALL_ANSWER);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, service_stop);
    tcase_add_test(tests, metrics_count_by_our_own_labels);
    if (system("command -v promtool >/dev/null") == 0) {
        tcase_add_test(tests, promtool_accepts_the_metrics);
    } else {
        puts("promtool is not on PATH, so it does not check /metrics");
    }
    tcase_add_test(tests, a_request_id_is_taken_if_sane_and_else_made);
    tcase_add_test(tests, server_timing_has_three_parts);
    tcase_add_test(tests, server_timing_and_the_metrics_give_the_same_wait);
    tcase_add_test(tests, a_request_is_one_line_of_the_log);
    tcase_add_test(tests, a_clients_text_stays_escaped_in_the_log);
    tcase_add_test(tests, level_warn_logs_no_requests);
    tcase_add_loop_test(tests, a_log_that_is_not_read_costs_only_lines, 0, 2);
}

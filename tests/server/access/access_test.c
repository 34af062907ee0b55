/* Keys, CORS and the rate limit, as a client meets them. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "solvers/base/common.h"
#include "tests/server/support/service.h"
#include "tests/support/suite.h"

#define KEYS "GRIDSOLVE_API_KEYS=first-secret,second-secret "
#define FIRST_KEY "Authorization: Bearer first-secret\r\n"
#define SECOND_KEY "Authorization: Bearer second-secret\r\n"
#define ORIGIN "https://school.example"
#define FROM_ORIGIN "Origin: " ORIGIN "\r\n"
#define SOLVE_ITEM "{\"problem\":\"adjacent-ones\",\"operation\":\"solve\",\"body\":" SMALL_GRID "}"

/* A token in 1,000 s, so that none comes back during a test. */
#define SLOW_RATE "--rate-limit 0.001 "

static const Message GENERATE = {.target = "/v1/problems/line-cover/generate", .body = ""};
static const Message METRICS = {.target = "/metrics"};

static Message with(Message message, const char *headers) {
    message.headers = headers;
    return message;
}

START_TEST(keys_guard_the_operations_and_metrics) {
    service_start(KEYS);
    const char *guarded[] = {SOLVE_PATH, "/v1/problems/uni-value/check",
                             "/v1/problems/uni-value/hint", GENERATE.target, "/v1/batch"};
    for (size_t i = 0; i < COUNT_OF(guarded); i++) {
        const Reply *reply =
            fetch((Message){.target = guarded[i], .body = "{}"}, 401, "needs a key");
        assert_header(reply, "WWW-Authenticate", "Bearer");
    }
    const char *open[] = {"/healthz", "/readyz", "/openapi.yaml", "/v1/problems"};
    for (size_t i = 0; i < COUNT_OF(open); i++) {
        fetch((Message){.target = open[i]}, 200, "");
    }
    fetch(METRICS, 401, "unauthorized");
    fetch(with(METRICS, FIRST_KEY), 200, "gridsolve_");
    fetch(with(SMALL_SOLVE, "Authorization: Bearer third-secret\r\n"), 401, "valid key");
    fetch((Message){.target = SOLVE_PATH "?key=first-secret", .body = SMALL_GRID}, 401, "");

    const int fd = dial();
    ask(fd, with(SMALL_SOLVE, SECOND_KEY), 200, SMALL_ANSWER);
    ask(fd, SMALL_SOLVE, 401, "unauthorized");
    hang_up(fd);

    kill(service.pid, SIGTERM);
    ck_assert_int_eq(service_exit_status(), 0);
    ck_assert(strstr(read_log(), "\"key_number\":2") && !strstr(read_log(), "secret"));
}
END_TEST

START_TEST(public_opens_chosen_operations_in_batches_too) {
    service_start(KEYS "--public generate,check,metrics");
    fetch(GENERATE, 200, "instance");
    fetch(SMALL_SOLVE, 401, "unauthorized");
    const Message batch = {.target = "/v1/batch",
                           .body = batch_of(1, SOLVE_ITEM ",{\"problem\":\"line-cover\","
                                                          "\"operation\":\"generate\"}")};
    const Reply *reply = fetch(batch, 200, "[{\"status\":401,");
    ck_assert(reply_has(reply, "instance") && !reply_has(reply, "\"answer\""));
    ck_assert(!reply_has(fetch(with(batch, FIRST_KEY), 200, SMALL_ANSWER), "unauthorized"));
}
END_TEST

START_TEST(cors_is_off_by_default) {
    service_start("");
    ck_assert(!strstr(fetch(with(SMALL_SOLVE, FROM_ORIGIN), 200, "")->head, "Access-Control"));
    const Message preflight = {.method = "OPTIONS", .target = SOLVE_PATH, .headers = FROM_ORIGIN};
    ck_assert(!strstr(fetch(preflight, 204, "")->head, "Access-Control"));
}
END_TEST

START_TEST(a_preflight_needs_no_key_and_no_token) {
    service_start(KEYS SLOW_RATE "--public metrics --cors-origins http://a.example," ORIGIN);
    for (int i = 0; i < 3; i++) {
        const Reply *reply = fetch(
            (Message){.method = "OPTIONS", .target = i ? SOLVE_PATH : "/x", .headers = FROM_ORIGIN},
            204, "");
        assert_header(reply, "Access-Control-Allow-Origin", ORIGIN);
        ck_assert(strstr(reply_header(reply, "Access-Control-Allow-Methods").text, "POST"));
        const Phrase allowed = reply_header(reply, "Access-Control-Allow-Headers");
        ck_assert(strstr(allowed.text, "Authorization") && strstr(allowed.text, "Content-Type"));
        ck_assert(strstr(allowed.text, "traceparent") && strstr(allowed.text, "tracestate"));
    }
}
END_TEST

START_TEST(a_listed_origin_may_read_every_reply) {
    service_start("--max-body 1000 " SLOW_RATE "--rate-burst 4 --cors-origins " ORIGIN);
    const struct {
        Message message;
        unsigned status;
    } cases[] = {
        {SMALL_SOLVE, 200},
        {{.target = "/nowhere"}, 404},
        {{.target = SOLVE_PATH, .body = "{}"}, 422},
        {{.target = SOLVE_PATH, .body = small_grid_padded_to(5000), .chunk_bytes = 100}, 413},
        {SMALL_SOLVE, 429},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Reply *reply = fetch(with(cases[i].message, FROM_ORIGIN), cases[i].status, "");
        assert_header(reply, "Access-Control-Allow-Origin", ORIGIN);
        assert_header(reply, "Vary", "Accept, Origin");
        const Phrase exposed = reply_header(reply, "Access-Control-Expose-Headers");
        ck_assert(strstr(exposed.text, "Retry-After") && strstr(exposed.text, "X-Request-Id"));
    }
    const Reply *reply = fetch(with(HEALTHZ, "Origin: " ORIGIN ".other.example\r\n"), 200, "");
    ck_assert(!strstr(reply->head, "Access-Control"));
    assert_header(reply, "Vary", "Origin");
}
END_TEST

START_TEST(a_star_allows_any_origin) {
    service_start("--cors-origins *");
    assert_header(fetch(with(HEALTHZ, FROM_ORIGIN), 200, ""), "Access-Control-Allow-Origin", "*");
}
END_TEST

static long retry_after(const Reply *reply) {
    return strtol(reply_header(reply, "Retry-After").text, NULL, 10);
}

START_TEST(the_rate_limit_spares_probes) {
    service_start(SLOW_RATE "--rate-burst 2");
    fetch(SMALL_SOLVE, 200, SMALL_ANSWER);
    fetch(HEALTHZ, 200, "ok");
    fetch(SMALL_SOLVE, 200, SMALL_ANSWER);
    const long wait_s = retry_after(fetch(SMALL_SOLVE, 429, "rate_limited"));
    ck_assert(wait_s > 800 && wait_s <= 1000);
    fetch(with(SMALL_SOLVE, "X-Forwarded-For: 192.0.2.1\r\n"), 429, "rate_limited");
    fetch(HEALTHZ, 200, "ok");
    fetch((Message){.target = "/readyz"}, 200, "ok");
    await_metric(REFUSALS("rate_limited"), 2);
}
END_TEST

START_TEST(each_key_has_its_own_bucket) {
    service_start(KEYS SLOW_RATE "--public solve,metrics");
    const char *callers[] = {FIRST_KEY, SECOND_KEY, ""};
    for (size_t i = 0; i < COUNT_OF(callers); i++) {
        fetch(with(SMALL_SOLVE, callers[i]), 200, SMALL_ANSWER);
        fetch(with(SMALL_SOLVE, callers[i]), 429, "rate_limited");
    }
    fetch(with(SMALL_SOLVE, "Authorization: Bearer made-up\r\n"), 429, "rate_limited");
}
END_TEST

START_TEST(a_trusted_proxy_names_the_client) {
    service_start(SLOW_RATE "--trusted-proxies 127.0.0.0/8");
    fetch(with(SMALL_SOLVE, "X-Forwarded-For: 192.0.2.1\r\n"), 200, SMALL_ANSWER);
    fetch(with(SMALL_SOLVE, "X-Forwarded-For: 192.0.2.2\r\n"), 200, SMALL_ANSWER);
    fetch(with(SMALL_SOLVE, "X-Forwarded-For: 192.0.2.3, 192.0.2.1\r\n"), 429, "");
    fetch(with(SMALL_SOLVE, "X-Forwarded-For: 192.0.2.4\r\nX-Forwarded-For: 192.0.2.1\r\n"), 429,
          "");
    ck_assert(strstr(await_log("\"status\":429"), "\"client\":\"192.0.2.1\""));
}
END_TEST

START_TEST(a_batch_may_overdraw_and_pays_for_each_item) {
    service_start(SLOW_RATE "--rate-burst 2");
    const Message batch = {.target = "/v1/batch", .body = batch_of(10, SOLVE_ITEM)};
    ck_assert(!reply_has(fetch(batch, 200, SMALL_ANSWER), "rate_limited"));
    const long wait_s = retry_after(fetch(SMALL_SOLVE, 429, "rate_limited"));
    ck_assert(wait_s > 8800 && wait_s <= 9000);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, service_stop);
    tcase_add_test(tests, keys_guard_the_operations_and_metrics);
    tcase_add_test(tests, public_opens_chosen_operations_in_batches_too);
    tcase_add_test(tests, cors_is_off_by_default);
    tcase_add_test(tests, a_preflight_needs_no_key_and_no_token);
    tcase_add_test(tests, a_listed_origin_may_read_every_reply);
    tcase_add_test(tests, a_star_allows_any_origin);
    tcase_add_test(tests, the_rate_limit_spares_probes);
    tcase_add_test(tests, each_key_has_its_own_bucket);
    tcase_add_test(tests, a_trusted_proxy_names_the_client);
    tcase_add_test(tests, a_batch_may_overdraw_and_pays_for_each_item);
}

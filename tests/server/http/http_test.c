/* HTTP as clients speak it, and as they should not. */
#include <poll.h>
#include <string.h>
#include <sys/socket.h>

#include "solvers/base/common.h"
#include "tests/server/support/service.h"
#include "tests/support/suite.h"

#define WITH_LENGTH "Content-Length: 16\r\n\r\n" SMALL_GRID
#define CHUNKS "10\r\n" SMALL_GRID "\r\n0\r\n\r\n"
#define WITH_CHUNKS "Transfer-Encoding: chunked\r\n\r\n" CHUNKS

START_TEST(a_connection_outlives_results_and_refusals) {
    const int fd = dial();
    assert_header(ask(fd, SMALL_SOLVE, 200, SMALL_ANSWER), "Content-Type", "application/json");
    ask(fd, HEALTHZ, 200, "ok");
    const Reply *reply = ask(fd, (Message){.target = "/nowhere", .body = "{}"}, 404, "not_found");
    assert_header(reply, "Content-Type", "application/problem+json");
    assert_header(reply, "X-Content-Type-Options", "nosniff");
    ask(fd, (Message){.target = SOLVE_PATH, .body = "{"}, 400, "malformed_body");
    ask(fd, (Message){.target = "/healthz", .body = "x", .method = "GET"}, 200, "ok");
    assert_header(ask(fd, (Message){.target = SOLVE_PATH}, 405, "POST"), "Allow", "POST, OPTIONS");
    reply = ask(fd, (Message){.target = "/healthz", .body = ""}, 405, "GET");
    assert_header(reply, "Allow", "GET, HEAD, OPTIONS");
    ck_assert(!reply_closes(ask(fd, SMALL_SOLVE, 200, SMALL_ANSWER)));
}
END_TEST

START_TEST(the_reference_with_a_final_slash_redirects) {
    const int fd = dial();
    assert_header(ask(fd, (Message){.target = "/docs/"}, 308, ""), "Location", "../docs");
    ask(fd, (Message){.target = "/docs/", .method = "OPTIONS"}, 204, "");
    ask(fd, (Message){.target = "/docs/", .body = ""}, 405, "GET");
    await_metric("requests_total{route=\"page\",problem=\"none\",status=\"308\"}", 1);
}
END_TEST

START_TEST(pipelined_requests_are_answered_in_order) {
    enum { ROUNDS = 100 };
    const int fd = dial();
    for (int i = 0; i < ROUNDS; i++) {
        const Phrase body = phrase("{\"grid\":[[0,%d]],\"x\":1}", i);
        Message message = {.target = "/v1/problems/uni-value/solve",
                           .body = body.text,
                           .chunk_bytes = (size_t)i % 3};
        ck_assert(client_send(fd, message) && client_send(fd, HEALTHZ));
    }
    for (int i = 0; i < ROUNDS; i++) {
        hear(fd, 200, phrase("\"answer\":%d,", i).text);
        hear(fd, 200, "ok");
    }
}
END_TEST

START_TEST(a_request_may_be_split_anywhere) {
    const char *request = _i ? SOLVE_LINE WITH_CHUNKS : SOLVE_LINE WITH_LENGTH;
    const int fd = dial();
    for (const char *at = request; *at; at++) {
        ck_assert(client_write(fd, at, 1));
        poll(NULL, 0, 1);
    }
    hear(fd, 200, SMALL_ANSWER);
}
END_TEST

START_TEST(large_bodies_arrive_whole) {
    const size_t chunk_sizes[] = {0, 100, 1 << 20};
    const int fd = dial();
    for (size_t i = 0; i < COUNT_OF(chunk_sizes); i++) {
        const char *body = small_grid_padded_to(3 << 20);
        ask(fd, (Message){.target = SOLVE_PATH, .body = body, .chunk_bytes = chunk_sizes[i]}, 200,
            SMALL_ANSWER);
    }
    client_puts(fd, SOLVE_LINE "Transfer-Encoding: chunked\r\n\r\n10\r\n" SMALL_GRID
                               "\r\n0\r\nTrailer: c\r\n\r\n");
    hear(fd, 200, SMALL_ANSWER);
}
END_TEST

START_TEST(head_is_get_without_the_body) {
    const char *paths[] = {"/healthz", "/openapi.yaml", "/v1/problems", "/v1/problems/line-cover"};
    const int fd = dial();
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        client_send(fd, (Message){.method = "HEAD", .target = paths[i]});
        const Reply head = client_receive_head(fd);
        ck_assert_uint_eq(head.status, 200);
        const Reply *whole = ask(fd, (Message){.target = paths[i]}, 200, "");
        ck_assert_uint_gt(whole->size, 0);
        assert_header(&head, "Content-Length", phrase("%zu", whole->size).text);
    }
}
END_TEST

START_TEST(expect_gets_leave_to_continue_or_the_refusal) {
    int fd = dial();
    client_puts(fd, SOLVE_LINE "Expect: 100-continue\r\nContent-Length: 16\r\n\r\n");
    hear(fd, 100, "");
    client_puts(fd, SMALL_GRID);
    hear(fd, 200, SMALL_ANSWER);
    client_puts(fd, SOLVE_LINE "Expect: 100-continue\r\nContent-Length: 999999999\r\n\r\n");
    ck_assert(reply_closes(hear(fd, 413, "body_too_large")));
}
END_TEST

START_TEST(http_1_0_and_a_whole_url_are_understood) {
    const int fd = dial();
    client_puts(fd, "POST http://localhost" SOLVE_PATH " HTTP/1.0\r\n" WITH_LENGTH);
    hear(fd, 200, SMALL_ANSWER);
    ck_assert(client_sees_end(fd));
}
END_TEST

static const struct {
    Message message;
    unsigned status;
    const char *text;
} EXCHANGES[] = {
    {{.target = SOLVE_PATH "?include=cover", .body = SMALL_GRID}, 200, "\"cover\":[[0,0]]"},
    {{.target = SOLVE_PATH "?&include=%63over&", .body = SMALL_GRID}, 200, "\"cover\":"},
    {{.target = SOLVE_PATH "?a&b&c&d&e&f&g&h&i&j&k&l&m&n&o&p&q&r", .body = SMALL_GRID},
     422,
     "unknown_field"},
    {{.target = SOLVE_PATH "?include=cover%00x", .body = SMALL_GRID}, 422, "invalid_value"},
    {{.target = SOLVE_PATH "?include=cover&include=proof", .body = SMALL_GRID},
     200,
     "\"cover\":[[0,0]],\"proof\":"},
    {{.target = "/v1%2Fproblems"}, 404, "not_found"},
    {{.target = "/%FF%0A%22"}, 404, "\\\"/??\\\"\\\""},
    {{.target = "/v1/problems/sudoku/solve", .body = "{}"}, 404, "unknown_problem"},
    {{.target = SOLVE_PATH, .headers = "Content-Encoding: gzip\r\n", .body = "x"},
     415,
     "unsupported_format"},
    {{.method = "POST", .target = SOLVE_PATH}, 400, "empty_body"},
    {{.target = "/nowhere", .headers = "Accept: text/plain\r\n"}, 404, "not_found: there is"},
    {{.target = "/nowhere", .headers = "Accept: text/plain\r\nAccept: image/png\r\n"},
     404,
     "not_found: there is"},
    {{.target = "/nowhere", .headers = "Accept: application/json\r\nAccept: text/*\r\n"},
     404,
     "\"code\":\"not_found\""},
};

START_TEST(targets_and_headers_mean_what_they_say) {
    const int fd = dial();
    for (size_t i = 0; i < COUNT_OF(EXCHANGES); i++) {
        ask(fd, EXCHANGES[i].message, EXCHANGES[i].status, EXCHANGES[i].text);
    }
}
END_TEST

START_TEST(no_parameter_is_lost_behind_repeated_ones) {
    char target[1024] = "/v1/problems/uni-value/solve?";
    char *end = target + strlen(target);
    for (int i = 0; i < 63; i++) {
        end = stpcpy(end, "include=moves&");
    }
    stpcpy(end, "x=2");
    fetch((Message){.target = target, .body = "{\"grid\":[[2,6]]}"}, 200, "\"moves\":[[0,-2]]");
}
END_TEST

START_TEST(a_path_is_not_cut_short_at_a_nul) {
    const int fd = dial();
    client_send(fd, (Message){.target = "/healthz%00x"});
    const unsigned status = client_receive_head(fd).status;
    ck_assert_msg(status == 404 || status == 400, "it got %u", status);
}
END_TEST

START_TEST(spaces_after_a_value_do_not_matter) {
    const int fd = dial();
    client_puts(fd, SOLVE_LINE "X-Request-Id: mine \t\r\nContent-Encoding: identity \r\nX: a  \r\n"
                               "Y:  \r\nExpect: 100-continue \r\nContent-Length: 16\r\n\r\n");
    hear(fd, 100, "");
    client_puts(fd, SMALL_GRID);
    assert_header(hear(fd, 200, SMALL_ANSWER), "X-Request-Id", "mine");
}
END_TEST

START_TEST(negotiated_replies_vary_by_accept) {
    assert_header(fetch(SMALL_SOLVE, 200, SMALL_ANSWER), "Vary", "Accept");
    assert_header(fetch((Message){.target = "/nowhere"}, 404, ""), "Vary", "Accept");
    assert_header(fetch(HEALTHZ, 200, "ok"), "Vary", "");
}
END_TEST

#define RAW(text) (text), sizeof(text) - 1

typedef struct {
    const char *bytes;
    size_t size;
} RawRequest;

/* libmicrohttpd refuses some of these itself. Which ones, and with what status, depends on its
 * version. */
static const RawRequest BAD_FRAMING[] = {
    {RAW(SOLVE_LINE "Content-Length: 1\r\n" WITH_CHUNKS)},
    {RAW(SOLVE_LINE "Content-Length: 2\r\n" WITH_LENGTH)},
    {RAW(SOLVE_LINE "Content-Length: 16\r\n" WITH_LENGTH)},
    {RAW(SOLVE_LINE "Content-Length : 16\r\n\r\n" SMALL_GRID)},
    {RAW(SOLVE_LINE "Content-Length: +16\r\n\r\n" SMALL_GRID)},
    {RAW(SOLVE_LINE "Content-Length: 16, 16\r\n\r\n" SMALL_GRID)},
    {RAW(SOLVE_LINE "Content-Length: 18446744073709551615\r\n\r\n")},
    {RAW(SOLVE_LINE "Transfer-Encoding: gzip, chunked\r\n\r\n" CHUNKS)},
    {RAW(SOLVE_LINE "Transfer-Encoding: identity\r\n\r\n" SMALL_GRID)},
    {RAW(SOLVE_LINE "Transfer-Encoding: chunked\r\n" WITH_CHUNKS)},
    {RAW(SOLVE_LINE "Transfer-Encoding: chunked\r\n\r\nzz\r\n")},
    {RAW("POST " SOLVE_PATH " HTTP/1.0\r\n" WITH_CHUNKS)},
    {RAW(SOLVE_LINE "Host: other\r\n" WITH_LENGTH)},
    {RAW(SOLVE_LINE "Authorization: a\r\nAuthorization: b\r\n" WITH_LENGTH)},
    {RAW(SOLVE_LINE "Content-Length: 16\r\n 1\r\n\r\n" SMALL_GRID)},
    {RAW(SOLVE_LINE "Content-: 16\r\n Length\r\nConnection: close\r\n\r\n" SMALL_GRID)},
    {RAW(SOLVE_LINE "Content-Length: 16\0 7\r\n\r\n" SMALL_GRID)},
    {RAW(SOLVE_LINE "Transfer-Encoding: chunked\0, gzip\r\n\r\n" CHUNKS)},
    {RAW(SOLVE_LINE ": x\r\n" WITH_LENGTH)},
};

/* Whether the reply is one refusal, after which the server has closed the connection. */
static bool is_final_refusal(int fd) {
    char text[4096] = "";
    return recv(fd, text, sizeof text - 1, MSG_WAITALL) > 0 && !strstr(text, "200 OK") &&
           (strncmp(text + 8, " 400", 4) == 0 || strncmp(text + 8, " 413", 4) == 0 ||
            strncmp(text + 8, " 501", 4) == 0) &&
           client_sees_end(fd);
}

static int send_before_a_probe(RawRequest request) {
    const int fd = dial();
    client_write(fd, request.bytes, request.size);
    client_send(fd, HEALTHZ);
    return fd;
}

START_TEST(bad_framing_is_refused_and_ends_the_connection) {
    for (size_t i = 0; i < COUNT_OF(BAD_FRAMING); i++) {
        ck_assert_msg(is_final_refusal(send_before_a_probe(BAD_FRAMING[i])), "row %zu", i);
    }
    ck_assert(metric("requests_total{route=\"healthz\",problem=\"none\",status=\"200\"}") < 0);
}
END_TEST

/* Each has one meaning, which only some versions of libmicrohttpd can read. */
static const RawRequest UNUSUAL_FRAMING[] = {
    {RAW(SOLVE_LINE "Transfer-Encoding: chunked\r\n\r\n10;a=b\r\n" SMALL_GRID "\r\n0\r\n\r\n")},
    {RAW(SOLVE_LINE "Transfer-Encoding: chunked \r\n\r\n" CHUNKS)},
    {RAW(SOLVE_LINE "Content-Length: 16 \r\n\r\n" SMALL_GRID)},
    {RAW(SOLVE_LINE "Content-Length:\r\n 16\r\n\r\n" SMALL_GRID)},
    {RAW(SOLVE_LINE "X: a\r\n Content-Length: 2\r\n" WITH_LENGTH)},
};

START_TEST(unusual_framing_is_read_as_it_was_meant_or_refused) {
    const int fd = send_before_a_probe(UNUSUAL_FRAMING[_i]);
    char start[sizeof "HTTP/1.1 200"] = "";
    recv(fd, start, sizeof start - 1, MSG_PEEK | MSG_WAITALL);
    if (strcmp(start, "HTTP/1.1 200") == 0) {
        hear(fd, 200, SMALL_ANSWER);
        hear(fd, 200, "ok");
    } else {
        ck_assert(is_final_refusal(fd));
    }
}
END_TEST

static void send_repeated(int fd, const char *before, const char *piece, int count) {
    ck_assert(client_puts(fd, before));
    for (int i = 0; i < count; i++) {
        ck_assert(client_puts(fd, piece));
    }
}

START_TEST(an_overlong_head_is_refused) {
    const Phrase filler = phrase("%0500d", 0);
    const struct {
        const char *before, *piece, *after;
        int count;
        unsigned status;
    } heads[] = {
        {"GET /healthz HTTP/1.1\r\nX: ", filler.text, "\r\nHost: x\r\n\r\n", 40, 200},
        {"GET /healthz HTTP/1.1\r\nX: ", filler.text, "\r\nHost: x\r\n\r\n", 52, 400},
        {"GET /healthz HTTP/1.1\r\nX: ", filler.text, "\r\nHost: x\r\n\r\n", 500, 431},
        {"GET /healthz?", "a&", " HTTP/1.1\r\nHost: x\r\n\r\n", 3000, 400},
    };
    for (size_t i = 0; i < COUNT_OF(heads); i++) {
        const int fd = dial();
        send_repeated(fd, heads[i].before, heads[i].piece, heads[i].count);
        client_puts(fd, heads[i].after);
        ck_assert_uint_eq(client_receive_head(fd).status, heads[i].status);
    }
}
END_TEST

/* The library gives its oldest connection extra turns, which would hide a lost reply. Whether the
 * job beats the moment of grace is a matter of speed, so either reply will do. */
START_TEST(a_client_that_half_closes_still_gets_a_reply) {
    ask(dial(), HEALTHZ, 200, "ok");
    for (int i = 0; i < 20; i++) {
        const int fd = dial();
        client_send(fd, SMALL_SOLVE);
        shutdown(fd, SHUT_WR);
        Reply reply = client_receive(fd);
        ck_assert(reply_has(&reply, reply.status == 200 ? SMALL_ANSWER : "closed its side"));
        ck_assert(client_sees_end(fd));
        reply_free(&reply);
    }
}
END_TEST

static void start_plain(void) {
    service_start("");
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, start_plain, service_stop);
    tcase_add_test(tests, a_connection_outlives_results_and_refusals);
    tcase_add_test(tests, the_reference_with_a_final_slash_redirects);
    tcase_add_test(tests, pipelined_requests_are_answered_in_order);
    tcase_add_loop_test(tests, a_request_may_be_split_anywhere, 0, 2);
    tcase_add_test(tests, large_bodies_arrive_whole);
    tcase_add_test(tests, head_is_get_without_the_body);
    tcase_add_test(tests, expect_gets_leave_to_continue_or_the_refusal);
    tcase_add_test(tests, http_1_0_and_a_whole_url_are_understood);
    tcase_add_test(tests, targets_and_headers_mean_what_they_say);
    tcase_add_test(tests, no_parameter_is_lost_behind_repeated_ones);
    tcase_add_test(tests, a_path_is_not_cut_short_at_a_nul);
    tcase_add_test(tests, spaces_after_a_value_do_not_matter);
    tcase_add_test(tests, negotiated_replies_vary_by_accept);
    tcase_add_test(tests, bad_framing_is_refused_and_ends_the_connection);
    add_table_test(tests, unusual_framing_is_read_as_it_was_meant_or_refused, UNUSUAL_FRAMING);
    tcase_add_test(tests, an_overlong_head_is_refused);
    tcase_add_test(tests, a_client_that_half_closes_still_gets_a_reply);
}

/* A result that a verifier refuses is a 500, a line of the log and a count, and never a reply. */
#include <string.h>

#include "api/problems/problems.h"
#include "tests/server/support/service.h"
#include "tests/support/reply.h"
#include "tests/support/suite.h"

#define ONES "adjacent-ones", "'grid':['110','011']"
#define DENSE "line-cover", "'grid':['001','011']"
#define SPARSE "line-cover", "'rows':900,'cols':900,'holes':[[0,0],[0,1],[1,0]]"
#define VALUES "uni-value", "'grid':[[2,4],[6,8]],'x':2"

static const struct {
    const char *lie, *problem, *instance, *operation, *more;
} LIES[] = {
    {"answer", ONES, "solve", ""},
    {"answer", ONES, "check", ",'answer':3"},
    {"answer", ONES, "hint", ""},
    {"answer", DENSE, "solve", ""},
    {"answer", DENSE, "check", ",'answer':1"},
    {"answer", DENSE, "hint", ""},
    {"answer", SPARSE, "solve", ""},
    {"answer", VALUES, "solve", ""},
    {"answer", VALUES, "check", ",'answer':5"},
    {"answer", VALUES, "hint", ""},
    {"matching", DENSE, "solve", ""},
    {"matching", SPARSE, "solve", ""},
    {"matching", SPARSE, "hint", ""},
    {"hint", ONES, "hint", ""},
    {"hint", DENSE, "hint", ""},
    {"vertex", SPARSE, "hint", ",'cover':{'rows':[0]}"},
    {"choices", ONES, "solve", ",'include':'choices'"},
    {"choices", SPARSE, "solve", ",'include':'choices'"},
    {"choices", VALUES, "solve", ",'include':'choices'"},
    {"choices", VALUES, "check", ",'target':4"},
    {"choices", VALUES, "hint", ",'target':4"},
};

static void start_lying(const char *lie) {
    child_program = LYING_PROGRAM;
    service_start(phrase("LIE=%s --log-level warn", lie).text);
}

START_TEST(a_lie_is_an_internal_error) {
    const Phrase target = phrase("/v1/problems/%s/%s", LIES[_i].problem, LIES[_i].operation);
    const Phrase body = requoted(phrase("{%s%s}", LIES[_i].instance, LIES[_i].more).text);
    Message message = {.target = target.text, .body = body.text};
    start_lying("nothing");
    fetch(message, 200, "");
    service_stop();

    start_lying(LIES[_i].lie);
    fetch(message, 500, "\"code\":\"internal_error\"");
    const char *line = await_log("\"level\":\"error\"");
    ck_assert(strstr(line, "\"status\":500,\"cause\":\"internal_error\""));
    await_metric("internal_errors_total", 1);
}
END_TEST

START_TEST(every_problem_has_a_lie) {
    for (size_t i = 0; i < problem_count(); i++) {
        size_t lies = 0;
        for (size_t row = 0; row < COUNT_OF(LIES); row++) {
            lies += strcmp(LIES[row].problem, problem_at(i)->id) == 0;
        }
        ck_assert_msg(lies > 0, "%s needs a solver that lies", problem_at(i)->id);
    }
}
END_TEST

START_TEST(a_suite_is_verified_too) {
    start_lying("answer");
    fetch((Message){.target = "/v1/problems/uni-value/tests", .body = ""}, 500, "internal_error");
}
END_TEST

START_TEST(a_picture_is_verified_too) {
    start_lying("answer");
    fetch((Message){.target = SOLVE_PATH, .headers = "Accept: text/plain\r\n", .body = SMALL_GRID},
          500, "internal_error: ");
}
END_TEST

START_TEST(each_lie_in_a_batch_is_counted) {
    start_lying("answer");
    const char *item =
        "{\"problem\":\"adjacent-ones\",\"operation\":\"solve\",\"body\":" SMALL_GRID "}";
    const Reply *reply =
        fetch((Message){.target = "/v1/batch", .body = batch_of(3, item)}, 200, "\"status\":500");
    ck_assert(!reply_has(reply, "\"answer\""));
    await_log("\"level\":\"error\"");
    await_metric("internal_errors_total", 3);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, service_stop);
    add_table_test(tests, a_lie_is_an_internal_error, LIES);
    tcase_add_test(tests, every_problem_has_a_lie);
    tcase_add_test(tests, a_suite_is_verified_too);
    tcase_add_test(tests, a_picture_is_verified_too);
    tcase_add_test(tests, each_lie_in_a_batch_is_counted);
}

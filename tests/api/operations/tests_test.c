/* The operation `tests`, and the fields of `generate` and `check` that serve judges too. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/support/reply.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

static const struct {
    const char *problem, *fields, *limits;
} SUITES[] = {
    {"adjacent-ones", "", "{'max_rows':300,'max_cols':300,'max_cells':90000}"},
    {"line-cover", "", "{'max_rows':1000,'max_cols':1000,'max_cells':1000000}"},
    {"uni-value", "",
     "{'max_rows':100000,'max_cols':100000,'max_cells':100000,'min_value':1,'max_value':10000,'max_"
     "x':10000}"},
    {"adjacent-ones", ",'max_rows':7,'max_cols':2", "{'max_rows':7,'max_cols':2,'max_cells':14}"},
    {"line-cover", ",'max_rows':1,'max_cols':1", "{'max_rows':1,'max_cols':1,'max_cells':1}"},
    {"uni-value",
     ",'max_rows':9,'max_cols':3,'max_cells':20,'min_value':-4000000000,'max_value':3,'max_x':3",
     "{'max_rows':9,'max_cols':3,'max_cells':20,'min_value':-4000000000,'max_value':3,'max_x':3}"},
};

static cJSON *ask_about(const char *problem, OperationId operation, const char *query,
                        const cJSON *test) {
    return exchange_json((Ask){.problem = problem,
                               .operation = operation,
                               .query = query,
                               .body = string_at(test, "input")});
}

START_TEST(solve_and_check_take_each_test_as_it_is) {
    const char *problem = SUITES[_i].problem;
    cJSON *suite =
        post(problem, OPERATION_TESTS, "{\"seed\":\"s\"%s}", requoted(SUITES[_i].fields).text);
    cJSON *limits = cJSON_Parse(requoted(SUITES[_i].limits).text);
    require(cJSON_Compare(member(suite, "limits"), limits, true));
    require(cJSON_IsTrue(member(item_of(member(suite, "tests"), 0), "sample")));
    for (const cJSON *test = member(suite, "tests")->child; test; test = test->next) {
        name_case("%s %s", problem, string_at(test, "name"));
        cJSON *solved = ask_about(problem, OPERATION_SOLVE, NULL, test);
        char *end = NULL;
        require(strtoll(string_at(test, "output"), &end, 10) == integer_at(solved, "answer"));
        require(strcmp(end, "\n") == 0);
        require(strtoll(string_at(test, "input"), &end, 10) == integer_at(solved, "rows"));
        require(strtoll(end, NULL, 10) == integer_at(solved, "cols"));

        char query[64];
        snprintf(query, sizeof query, "answer=%s", string_at(test, "output"));
        cJSON *checked = ask_about(problem, OPERATION_CHECK, query, test);
        require(says(checked, "verdict", "optimal"));
        cJSON_Delete(checked);
        cJSON_Delete(solved);
    }
    cJSON_Delete(limits);
    cJSON_Delete(suite);
}
END_TEST

START_TEST(the_seed_decides_the_suite) {
    const char *problem = problem_at((size_t)_i)->id;
    cJSON *drawn = exchange_json(
        (Ask){.problem = problem, .operation = OPERATION_TESTS, .query = "count=20&max_cells=400"});
    const char *format = "{\"seed\":\"%s\",\"count\":20,\"max_cells\":400}";
    cJSON *again = post(problem, OPERATION_TESTS, format, string_at(drawn, "seed"));
    cJSON *other = post(problem, OPERATION_TESTS, format, "other");
    ck_assert_uint_eq(length_of(member(drawn, "tests")), 20);
    ck_assert(cJSON_Compare(drawn, again, true));
    ck_assert(!cJSON_Compare(member(drawn, "tests"), member(other, "tests"), true));
    cJSON_Delete(drawn);
    cJSON_Delete(again);
    cJSON_Delete(other);
}
END_TEST

START_TEST(a_suite_goes_up_to_its_level) {
    static const char *const ASKED[][2] = {
        {"level=correct", "correct"}, {"level=textbook", "textbook"}, {NULL, "contest"}};
    cJSON *suite = exchange_json(
        (Ask){.problem = "adjacent-ones", .operation = OPERATION_TESTS, .query = ASKED[_i][0]});
    const cJSON *tests = member(suite, "tests");
    require(says(suite, "level", ASKED[_i][1]) && says(tests->child, "level", "correct"));
    require(says(item_of(tests, length_of(tests) - 1), "level", ASKED[_i][1]));
    cJSON_Delete(suite);
}
END_TEST

START_TEST(only_line_cover_is_advised_to_list_its_holes) {
    ApiLimits limits = USUAL_LIMITS;
    limits.max_cells = 1;
    const char *problem = problem_at((size_t)_i)->id;
    Answer answer = exchange((Ask){.problem = problem,
                                   .operation = OPERATION_SOLVE,
                                   .limits = &limits,
                                   .body = "{\"grid\":[[1,1]]}"});
    require(answer.fault.code == FAULT_TOO_MANY_CELLS);
    require((strstr(answer.fault.detail.text, "holes") != NULL) ==
            (strcmp(problem, "line-cover") == 0));
    answer_free(&answer);
}
END_TEST

START_TEST(a_count_is_an_upper_bound) {
    cJSON *suite = post("uni-value", OPERATION_TESTS, "{\"count\":500,\"max_cells\":900}");
    ck_assert_uint_le(length_of(member(suite, "tests")), 50);
    cJSON_Delete(suite);
}
END_TEST

static const struct {
    const char *problem;
    OperationId operation;
    FaultCode code;
    const char *body;
    const char *pointer;
} REFUSED[] = {
    {"line-cover", OPERATION_TESTS, FAULT_INVALID_VALUE, "{'level':'hard'}", "/level"},
    {"uni-value", OPERATION_TESTS, FAULT_INVALID_VALUE, "{'min_value':10001}", "/min_value"},
    {"line-cover", OPERATION_TESTS, FAULT_INVALID_VALUE, "{'count':0}", "/count"},
    {"line-cover", OPERATION_TESTS, FAULT_INVALID_VALUE, "{'max_rows':0}", "/max_rows"},
    {"line-cover", OPERATION_TESTS, FAULT_INVALID_VALUE, "{'max_cols':20000}", "/max_cols"},
    {"line-cover", OPERATION_TESTS, FAULT_UNKNOWN_FIELD, "{'max_x':5}", "/max_x"},
    {"uni-value", OPERATION_TESTS, FAULT_INVALID_VALUE, "{'max_value':0}", "/max_value"},
    {"uni-value", OPERATION_TESTS, FAULT_INVALID_VALUE, "{'max_x':0}", "/max_x"},
    {"uni-value", OPERATION_GENERATE, FAULT_UNKNOWN_FIELD, "{'density':5}", "/density"},
    {"uni-value", OPERATION_GENERATE, FAULT_CANNOT_GENERATE, "{'min_value':5,'max_value':4}",
     "_value"},
    {"line-cover", OPERATION_GENERATE, FAULT_INVALID_VALUE, "{'density':101}", "/density"},
    {"line-cover", OPERATION_GENERATE, FAULT_CANNOT_GENERATE, "{'density':5,'family':'full'}",
     "/density"},
    {"line-cover", OPERATION_GENERATE, FAULT_CANNOT_GENERATE, "{'density':0,'difficulty':'hard'}",
     "/difficulty"},
    {"line-cover", OPERATION_CHECK, FAULT_INVALID_VALUE, "{'grid':[[0]],'answer':'1\\n1\\n'}",
     "/answer"},
};

START_TEST(a_bad_field_is_named) {
    const Phrase body = requoted(REFUSED[_i].body);
    Answer answer = exchange((Ask){
        .problem = REFUSED[_i].problem, .operation = REFUSED[_i].operation, .body = body.text});
    ck_assert_msg(answer.fault.code == REFUSED[_i].code &&
                      strstr(answer.fault.pointer, REFUSED[_i].pointer),
                  "%.300s", answer.body);
    answer_free(&answer);
}
END_TEST

START_TEST(a_suite_stays_within_the_servers_cells) {
    ApiLimits limits = USUAL_LIMITS;
    limits.max_cells = 100;
    Ask ask = {.problem = "line-cover", .operation = OPERATION_TESTS, .limits = &limits};
    Answer answer = exchange(ask);
    ck_assert_int_eq(answer.fault.code, FAULT_TOO_MANY_CELLS);
    answer_free(&answer);
    ask.query = "max_cells=100";
    cJSON_Delete(exchange_json(ask));
}
END_TEST

START_TEST(generate_takes_its_numbers) {
    cJSON *values = post("uni-value", OPERATION_GENERATE,
                         "{\"seed\":1,\"x\":7,\"min_value\":-90,\"max_value\":-20}");
    require(integer_at(member(values, "instance"), "x") == 7);
    for (const cJSON *row = member(member(values, "instance"), "grid")->child; row;
         row = row->next) {
        for (const cJSON *cell = row->child; cell; cell = cell->next) {
            require(integer_of(cell) >= -90 && integer_of(cell) <= -20);
        }
    }
    cJSON *bits =
        post("adjacent-ones", OPERATION_GENERATE, "{\"rows\":1,\"cols\":3,\"density\":100}");
    cJSON *full = cJSON_Parse("{\"grid\":[[1,1,1]]}");
    require(cJSON_Compare(member(bits, "instance"), full, true));
    cJSON_Delete(values);
    cJSON_Delete(bits);
    cJSON_Delete(full);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, solve_and_check_take_each_test_as_it_is, SUITES);
    tcase_add_loop_test(tests, the_seed_decides_the_suite, 0, (int)problem_count());
    tcase_add_loop_test(tests, a_suite_goes_up_to_its_level, 0, 3);
    tcase_add_loop_test(tests, only_line_cover_is_advised_to_list_its_holes, 0,
                        (int)problem_count());
    tcase_add_test(tests, a_count_is_an_upper_bound);
    add_table_test(tests, a_bad_field_is_named, REFUSED);
    tcase_add_test(tests, a_suite_stays_within_the_servers_cells);
    tcase_add_test(tests, generate_takes_its_numbers);
}

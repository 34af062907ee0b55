/* The operation `code`. tests/exercises/drivers.sh runs what it returns. */
#include "exercises/languages.h"
#include "tests/support/reply.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

/* Before Java 18, javac refuses other characters unless the locale is UTF-8. */
static bool is_ascii(const char *text) {
    while (*text && (unsigned char)*text < 0x80) {
        text++;
    }
    return !*text;
}

static void require_text(const char *problem, const char *query, const char *expected) {
    Answer answer = exchange((Ask){.problem = problem,
                                   .operation = OPERATION_CODE,
                                   .body = "",
                                   .query = query,
                                   .wants_text = true});
    require(answer.status == 200 && strcmp(answer.body, expected) == 0);
    answer_free(&answer);
}

START_TEST(every_problem_has_code_in_every_language) {
    const char *problem = problem_at((size_t)_i / LANGUAGE_COUNT)->id;
    const char *language = LANGUAGES[_i % LANGUAGE_COUNT].id;
    cJSON *code = post(problem, OPERATION_CODE, "{\"language\":\"%s\",\"include\":[\"solutions\"]}",
                       language);
    const char *function = string_at(code, "function_name");
    const char *starter = string_at(code, "starter"), *suffix = string_at(code, "suffix");
    require(says(code, "language", language));
    require(strstr(starter, function) && strstr(suffix, function));
    require(suffix[0] == '\n' && !strstr(suffix, "FUNCTION") && !strstr(suffix, "ARGUMENTS"));
    require(is_ascii(string_at(code, "prefix")) && is_ascii(starter) && is_ascii(suffix));

    const cJSON *solutions = member(code, "solutions");
    for (const cJSON *solution = solutions->child; solution; solution = solution->next) {
        const char *text = string_at(solution, "code");
        require(strstr(text, function) && is_ascii(text));
    }
    const cJSON *best = item_of(solutions, length_of(solutions) - 1);
    require(says(best, "level", "contest"));

    require_text(problem, phrase("language=%s", language).text, starter);
    require_text(problem, phrase("language=%s&include=solutions", language).text,
                 string_at(best, "code"));
    cJSON_Delete(code);
}
END_TEST

START_TEST(solutions_come_only_when_asked_for) {
    cJSON *code = post("uni-value", OPERATION_CODE, "{\"language\":\"python\"}");
    require(!cJSON_HasObjectItem(code, "solutions"));
    require(strstr(string_at(code, "starter"),
                   "class Solution:\n"
                   "    def minOperations(self, grid: List[List[int]], x: int) -> int:\n"));
    cJSON_Delete(code);
}
END_TEST

static const struct {
    const char *body;
    FaultCode code;
    const char *detail;
} REFUSALS[] = {
    {"", FAULT_MISSING_FIELD, "python, java, cpp, javascript"},
    {"{'language':'c++'}", FAULT_INVALID_VALUE, "python, java, cpp, javascript"},
    {"{'language':3}", FAULT_INVALID_VALUE, "language is 3"},
    {"{'language':'cpp','include':['proof']}", FAULT_INVALID_VALUE, "solutions"},
    {"{'language':'cpp','include':true}", FAULT_INVALID_VALUE, "[\"solutions\"]"},
    {"{'language':'cpp','source':'int main() {}'}", FAULT_UNKNOWN_FIELD, "source"},
};

START_TEST(a_refusal_says_what_is_allowed) {
    Answer answer = exchange((Ask){.problem = "line-cover",
                                   .operation = OPERATION_CODE,
                                   .body = requoted(REFUSALS[_i].body).text});
    ck_assert_int_eq(answer.fault.code, REFUSALS[_i].code);
    ck_assert_ptr_nonnull(strstr(answer.fault.detail.text, REFUSALS[_i].detail));
    answer_free(&answer);
}
END_TEST

START_TEST(an_item_of_a_batch_needs_the_permit_for_code) {
    const Phrase body = requoted(
        "{'requests':[{'problem':'uni-value','operation':'code','body':{'language':'java'}}]}");
    const unsigned forbidden = _i ? 1U << OPERATION_CODE : 1U << OPERATION_TESTS;
    cJSON *reply = exchange_json(
        (Ask){.operation = OPERATION_BATCH, .body = body.text, .forbidden = forbidden});
    ck_assert_int_eq(integer_at(item_of(member(reply, "results"), 0), "status"), _i ? 401 : 200);
    cJSON_Delete(reply);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_problem_has_code_in_every_language, 0,
                        (int)problem_count() * LANGUAGE_COUNT);
    tcase_add_test(tests, solutions_come_only_when_asked_for);
    add_table_test(tests, a_refusal_says_what_is_allowed, REFUSALS);
    tcase_add_loop_test(tests, an_item_of_a_batch_needs_the_permit_for_code, 0, 2);
}

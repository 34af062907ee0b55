/* check names exactly the wrong methods that give a wrong answer, each as the catalogue has it. */
#include <inttypes.h>
#include <stdlib.h>

#include "api/problems/common/problem.h"
#include "api/problems/uni_value/uni_value.h"
#include "tests/support/methods.h"
#include "tests/support/reply.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

enum { MAX_MISTAKES = 8 };

/* Submits what each method gives, and a number that none of them is likely to. */
static void check_instance(const Problem *problem, const cJSON *instance) {
    const Exercise *exercise = problem->exercise;
    const int64_t answer = naive_result(problem->id, instance, NULL);
    int64_t results[MAX_MISTAKES + 1];
    for (size_t i = 0; i < exercise->mistake_count; i++) {
        results[i] = naive_result(problem->id, instance, exercise->mistakes[i].id);
    }
    results[exercise->mistake_count] = answer + 3;

    char *text = cJSON_PrintUnformatted(instance);
    for (size_t tried = 0; tried <= exercise->mistake_count; tried++) {
        const int64_t claimed = results[tried];
        cJSON *reply =
            post(problem->id, OPERATION_CHECK, "{\"answer\":%" PRId64 ",%s", claimed, text + 1);
        require(says(reply, "verdict", claimed == answer ? "optimal" : "wrong_answer"));
        require(llabs(claimed) == llabs(answer) || !mentions(string_at(reply, "detail"), answer));
        for (size_t i = 0; i < exercise->mistake_count; i++) {
            require(lists_id(member(reply, "mistakes"), exercise->mistakes[i].id) ==
                    (claimed != answer && results[i] == claimed));
        }
        cJSON_Delete(reply);
    }
    cJSON_free(text);
}

static void check_generated(const Problem *problem, Phrase options) {
    cJSON *reply = post(problem->id, OPERATION_GENERATE, "{%s}", options.text);
    check_instance(problem, member(reply, "instance"));
    cJSON_Delete(reply);
}

START_TEST(mistakes_follow_their_definitions) {
    const Problem *problem = problem_at((size_t)_i);
    const Exercise *exercise = problem->exercise;
    for (uint32_t seed = 0; seed < 250; seed++) {
        check_generated(problem, phrase("\"seed\":%u,\"rows\":%u,\"cols\":%u", seed, 3 + seed % 7,
                                        3 + seed / 7 % 7));
    }
    for (size_t i = 0; i < 4 * exercise->family_count; i++) {
        check_generated(problem,
                        phrase("\"seed\":%zu,\"family\":\"%s\"", i, exercise->families[i / 4].id));
    }
}
END_TEST

START_TEST(a_mean_between_two_targets_takes_the_lower) {
    for (int first = -9; first <= 9; first += 3) {
        for (int last = -30; last <= 30; last += 3) {
            cJSON *instance =
                cJSON_Parse(phrase("{\"grid\":[[%d,0,0],[-3,3,%d]],\"x\":3}", first, last).text);
            check_instance(&UNI_VALUE, instance);
            cJSON_Delete(instance);
        }
    }
}
END_TEST

static const struct {
    const char *problem, *members, *named;
} NAMED[] = {
    {"uni-value", "\"grid\":[[2,4],[6,8]],\"x\":2,\"answer\":8", "no-division"},
    {"uni-value", "\"grid\":[[2,4],[6,8]],\"x\":2,\"answer\":8,\"target\":5", "no-division"},
    {"uni-value", "\"grid\":[[1,2],[3,4]],\"x\":2,\"answer\":1", "no-remainder-check"},
    /* The distances add up to 2^54 - 2, which no answer can be, and must not wrap into one. */
    {"uni-value",
     "\"grid\":[[-9007199254740991,9007199254740991]],\"x\":9007199254740991,\"answer\":-2", ""},
    {"line-cover", "\"grid\":[\"100\",\"011\",\"011\"],\"answer\":3",
     "one-direction, wrong-polarity"},
    {"line-cover", "\"grid\":[\"011\",\"100\",\"100\"],\"hole\":1,\"answer\":3",
     "one-direction, wrong-polarity"},
    {"line-cover", "\"rows\":3,\"cols\":3,\"holes\":[[0,1],[0,2],[1,0],[2,0]],\"answer\":3",
     "one-direction"},
    {"line-cover", "\"rows\":9,\"cols\":9,\"holes\":[[8,1],[2,7],[2,1],[2,1]],\"answer\":1",
     "no-augmenting"},
    {"line-cover", "\"rows\":1,\"cols\":1,\"holes\":[],\"answer\":1", ""},
};

START_TEST(mistakes_are_named_in_every_form) {
    cJSON *reply = post(NAMED[_i].problem, OPERATION_CHECK, "{%s}", NAMED[_i].members);
    Phrase named = {""};
    for (const cJSON *mistake = member(reply, "mistakes")->child; mistake;
         mistake = mistake->next) {
        require(string_at(mistake, "detail"));
        phrase_list(&named, string_at(mistake, "id"));
    }
    require(cJSON_IsFalse(member(reply, "correct")) && strcmp(named.text, NAMED[_i].named) == 0);
    cJSON_Delete(reply);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, mistakes_follow_their_definitions, 0, (int)problem_count());
    tcase_add_test(tests, a_mean_between_two_targets_takes_the_lower);
    add_table_test(tests, mistakes_are_named_in_every_form, NAMED);
}

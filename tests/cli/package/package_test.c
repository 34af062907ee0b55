/* A problem package: its files, and its input validator as a judge would build it. */
#include <string.h>

#include "api/problems/problems.h"
#include "solvers/base/common.h"
#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#define BUILD_VALIDATOR "cc -o validate p/input_validators/validate/*.c"

static void assert_succeeds(Run run) {
    ck_assert_msg(run.status == 0, "%.300s%.300s", run.out, run.err);
}

START_TEST(a_package_is_whole_and_its_tests_are_valid) {
    const Problem *problem = problem_at((size_t)_i);
    assert_succeeds(shell("gridsolve package %s p --seed=s && " BUILD_VALIDATOR, problem->id));
    ck_assert_ptr_nonnull(strstr(shell("cat p/problem.yaml").out, problem->entry->title));
    ck_assert_ptr_nonnull(
        strstr(shell("cat p/problem_statement/problem.en.tex").out, problem->entry->statement));
    assert_succeeds(
        shell("cd p; ls data/sample/01-sample.in data/secret/*.desc submissions/accepted/*.c "
              "submissions/wrong_answer/*.c submissions/time_limit_exceeded/*.c"));
    assert_succeeds(
        shell("for test in p/data/*/*.in; do ./validate <$test; [ $? = 42 ] && "
              "gridsolve check %s $test --answer=\"$(cat ${test%%.in}.ans)\" || exit 1; done",
              problem->id));
    assert_succeeds(shell("gridsolve package %s again --seed=s && diff -r p again", problem->id));
}
END_TEST

START_TEST(the_validator_holds_the_chosen_limits_to_the_byte) {
    static const struct {
        const char *input;
        int status;
    } INPUTS[] = {
        {"2 2 3\\n-5 9\\n0 0\\n", 42},
        {"1 3 1\\n1 1 1\\n", 42},
        {"3 1 1\\n1\\n1\\n1\\n", 43},
        {"1 4 1\\n1 1 1 1\\n", 43},
        {"2 3 1\\n1 1 1\\n1 1 1\\n", 43},
        {"1 1 4\\n1\\n", 43},
        {"1 1 0\\n1\\n", 43},
        {"1 1 1\\n-6\\n", 43},
        {"1 1 1\\n10\\n", 43},
        {"1 1 1\\n01\\n", 43},
        {"1 1 1\\n-0\\n", 43},
        {"1 1 1\\n1", 43},
        {"1 1 1\\n1\\n\\n", 43},
        {"1 1 1\\r\\n1\\r\\n", 43},
        {"1 2 1\\n1  1\\n", 43},
        {"1 1 1\\n18446744073709551617\\n", 43},
        {"", 43},
    };
    assert_succeeds(shell("gridsolve package uni-value p --max-rows=2 --max-cols=3 --max-cells=4 "
                          "--min-value=-5 --max-value=9 --max-x=3 && " BUILD_VALIDATOR));
    for (size_t i = 0; i < COUNT_OF(INPUTS); i++) {
        ck_assert_msg(shell("printf '%s' | ./validate", INPUTS[i].input).status == INPUTS[i].status,
                      "%s", INPUTS[i].input);
    }
    ck_assert_ptr_nonnull(
        strstr(shell("cat p/problem_statement/*").out, "$-5 \\le \\mathrm{cell} \\le 9$"));
    ck_assert_str_eq(shell("ls p/submissions").out, "accepted\n");
}
END_TEST

START_TEST(it_writes_only_to_an_empty_folder) {
    assert_succeeds(shell(
        "mkdir empty used; touch used/.mine file; gridsolve package line-cover empty --count=3"));
    const char *refused[] = {"used", "file",          "file/below",   "''",
                             "",     "new --count=0", "new --count=1"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        ck_assert_msg(shell("gridsolve package line-cover %s", refused[i]).status == 2, "%s",
                      refused[i]);
    }
    ck_assert_str_eq(shell("ls -A used; ls").out, ".mine\nempty\nfile\nused\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, shell_set_up, shell_tear_down);
    tcase_add_loop_test(tests, a_package_is_whole_and_its_tests_are_valid, 0, (int)problem_count());
    tcase_add_test(tests, the_validator_holds_the_chosen_limits_to_the_byte);
    tcase_add_test(tests, it_writes_only_to_an_empty_folder);
}

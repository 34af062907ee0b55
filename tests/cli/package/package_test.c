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

static void assert_has(const char *file, const char *text) {
    ck_assert_msg(strstr(shell("cat %s", file).out, text), "%s lacks %s", file, text);
}

START_TEST(a_package_is_whole_and_its_tests_are_valid) {
    const Problem *problem = problem_at((size_t)_i);
    assert_succeeds(shell("gridsolve package %s p --seed=s && " BUILD_VALIDATOR, problem->id));
    assert_has("p/problem.yaml", problem->entry->title);
    assert_has("p/domjudge-problem.ini", "timelimit = 2\n");
    assert_has("p/problem_statement/problem.en.tex", problem->entry->statement);
    assert_has("p/problem_statement/problem.md", problem->entry->statement);
    assert_has("p/problem_statement/problem.txt", problem->entry->statement);
    ck_assert_str_eq(shell("find p -type f -exec tail -q -c 1 {} + | tr -d '\\n'").out, "");
    ck_assert_str_eq(shell("grep -rlE '^(//[-+]|#include \")' p/submissions").out, "");
    assert_succeeds(
        shell("cd p; ls data/sample/01-sample.in data/secret/*.desc submissions/accepted/*.c "
              "submissions/accepted/main.py submissions/accepted/Main.java "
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
}
END_TEST

START_TEST(the_statements_give_the_chosen_limits_and_the_samples) {
    assert_succeeds(shell("gridsolve package uni-value p --max-rows=3 --max-cols=4 --max-cells=7 "
                          "--min-value=-5 --max-value=9 --max-x=2"));
    assert_has("p/problem_statement/problem.en.tex",
               "\\item $1 \\le \\mathrm{ROWS} \\le 3$\n"
               "\\item $1 \\le \\mathrm{COLS} \\le 4$\n"
               "\\item $1 \\le \\mathrm{ROWS \\cdot COLS} \\le 7$\n"
               "\\item $1 \\le \\mathrm{X} \\le 2$\n"
               "\\item $-5 \\le \\mathrm{cell} \\le 9$\n");
    assert_has("p/problem_statement/problem.md",
               "- 1 <= ROWS <= 3\n- 1 <= COLS <= 4\n- 1 <= ROWS * COLS <= 7\n- 1 <= X <= 2\n"
               "- -5 <= cell <= 9\n");
    assert_succeeds(shell("sed -n 's/^    //p' p/problem_statement/problem.md > shown; "
                          "for test in p/data/sample/*.in; do cat $test ${test%%.in}.ans; done | "
                          "cmp - shown"));
}
END_TEST

START_TEST(only_a_standard_suite_judges_the_wrong_and_slow_programs) {
    static const struct {
        const char *flags;
        bool is_standard;
    } SUITES[] = {{"--count=20", true},
                  {"--count=19", false},
                  {"--max-cells=99999", false},
                  {"--max-x=9", false}};
    for (size_t i = 0; i < COUNT_OF(SUITES); i++) {
        const Run run = shell("gridsolve package uni-value p%zu %s && ls p%zu/submissions", i,
                              SUITES[i].flags, i);
        ck_assert_str_eq(run.out, SUITES[i].is_standard
                                      ? "accepted\ntime_limit_exceeded\nwrong_answer\n"
                                      : "accepted\n");
    }
    assert_succeeds(shell("ls p1/unjudged/wrong_answer/mean.c"));
}
END_TEST

START_TEST(kuhn_is_accepted_at_textbook_and_too_slow_at_contest) {
    assert_succeeds(shell("gridsolve package adjacent-ones t --level=textbook && "
                          "gridsolve package adjacent-ones c && ls t/submissions/accepted/kuhn.c "
                          "c/submissions/time_limit_exceeded/kuhn.c "
                          "t/unjudged/wrong_answer/few_phases.c"));
    assert_has("t/submissions/accepted/main.py", "Kuhn");
    assert_has("c/submissions/accepted/main.py", "Hopcroft-Karp");
}
END_TEST

START_TEST(java_is_left_out_if_an_int_is_too_small) {
    assert_succeeds(shell("gridsolve package uni-value p --max-value=30000 --count=5 && "
                          "cd p/submissions/accepted && [ -e main.py ] && [ ! -e Main.java ]"));
}
END_TEST

START_TEST(the_seed_cannot_add_a_setting) {
    assert_succeeds(shell("gridsolve package line-cover p --count=3 --seed='a\u2028type: x'"));
    assert_has("p/README.txt", "a\u2028type: x");
    ck_assert_ptr_null(strstr(shell("cat p/problem.yaml").out, "type: x"));
}
END_TEST

START_TEST(it_warns_of_a_name_that_kattis_refuses) {
    ck_assert_str_eq(shell("gridsolve package line-cover My-Course/week3/ --count=3").err, "");
    const Run run = shell("gridsolve package line-cover line-cover --count=3");
    assert_succeeds(run);
    ck_assert_ptr_nonnull(strstr(run.err, "\"line-cover\""));
}
END_TEST

/* A limit on the size of files makes a write fail halfway, and sends a signal too. */
START_TEST(a_failure_leaves_nothing_behind) {
    const Run run = shell("mkdir empty; ulimit -c 0; ulimit -f 20; trap '' XFSZ; "
                          "gridsolve package uni-value empty");
    ck_assert_int_eq(run.status, 2);
    ck_assert_ptr_nonnull(strstr(run.err, "File too large"));
    ck_assert_int_gt(
        shell("ulimit -c 0; ulimit -f 20; gridsolve package uni-value new/p; exit $?").status, 128);
    ck_assert_str_eq(shell("find *").out, "empty\n");
}
END_TEST

START_TEST(it_writes_only_to_an_empty_folder) {
    assert_succeeds(shell(
        "mkdir empty used; touch used/.mine file; gridsolve package line-cover empty --count=3"));
    const char *refused[] = {"used",          "file",          "file/below", "''",        "",
                             "new --count=0", "new --count=1", "new --text", "new --json"};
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
    tcase_add_test(tests, the_statements_give_the_chosen_limits_and_the_samples);
    tcase_add_test(tests, only_a_standard_suite_judges_the_wrong_and_slow_programs);
    tcase_add_test(tests, kuhn_is_accepted_at_textbook_and_too_slow_at_contest);
    tcase_add_test(tests, java_is_left_out_if_an_int_is_too_small);
    tcase_add_test(tests, the_seed_cannot_add_a_setting);
    tcase_add_test(tests, it_warns_of_a_name_that_kattis_refuses);
    tcase_add_test(tests, a_failure_leaves_nothing_behind);
    tcase_add_test(tests, it_writes_only_to_an_empty_folder);
}

/* A package files its programs by what they get at its level. cli/judge/submissions_test.c checks
 * the level `contest`. */
#include "api/problems/problems.h"
#include "exercises/level.h"
#include "tests/cli/shell.h"
#include "tests/support/suite.h"

/* Only time can judge the slow programs, so they are not run here. */
START_TEST(below_contest_each_program_gets_the_verdict_of_its_folder) {
    const char *problem = problem_at((size_t)_i / LEVEL_CONTEST)->id;
    const Run made = shell("gridsolve package %s p --seed=s --count=20 --level=%s", problem,
                           LEVEL_NAMES[_i % LEVEL_CONTEST]);
    ck_assert_int_eq(made.status, 0);
    const Run run = shell(
        "passes() { program=$(echo " SUBMISSION_PROGRAMS "/%s/*/$(basename $1 .c)); "
        "  for test in p/data/*/*.in; do read -r answer < ${test%%.in}.ans; "
        "  [ \"$($program < $test)\" = $answer ] || return; "
        "done; }; "
        "for c in p/submissions/accepted/*.c; do passes $c || { echo $c; exit 1; }; done; "
        "for c in p/submissions/wrong_answer/*.c; do ! passes $c || { echo $c; exit 1; }; done",
        problem);
    ck_assert_msg(run.status == 0, "%.300s%.300s", run.out, run.err);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, shell_set_up, shell_tear_down);
    tcase_add_loop_test(tests, below_contest_each_program_gets_the_verdict_of_its_folder, 0,
                        (int)problem_count() * LEVEL_CONTEST);
}

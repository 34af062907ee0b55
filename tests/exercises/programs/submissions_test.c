/* The default suites tell the right example submissions from the wrong ones. The slow ones are left
 * to bench/suite_strength.c, since only time can judge them. */
#include "solvers/base/common.h"
#include "tests/exercises/programs/judge.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

/* Only there to end a program that hangs. */
enum { CPU_LIMIT_S = 30 };

/* The first test that the program fails, which must be by a wrong answer, or NULL. */
static const SuiteTest *first_failure(const char *program, const JudgedSuite *suite,
                                      const char *seed) {
    for (size_t i = 0; i < suite->count; i++) {
        const SuiteTest *test = &suite->tests[i].test;
        name_case("%s on seed %s, up to %s", program, seed, test->name);
        const Outcome outcome = judge_run(program, &suite->tests[i], CPU_LIMIT_S).outcome;
        if (outcome != ACCEPTED) {
            require(outcome == WRONG_ANSWER);
            return test;
        }
    }
    return NULL;
}

START_TEST(right_programs_pass_every_test) {
    const JudgedProblem *problem = &JUDGED_PROBLEMS[_i];
    JudgedSuite suite = judge_open(problem, "week-3", SUITE_MAX_TESTS);
    glob_t programs = judge_find_programs(SUBMISSION_PROGRAMS, problem, ACCEPTED);
    require(programs.gl_pathc >= 3);
    for (size_t i = 0; i < programs.gl_pathc; i++) {
        require(!first_failure(programs.gl_pathv[i], &suite, "week-3"));
    }
    globfree(&programs);
    judge_close(&suite);
}
END_TEST

START_TEST(twenty_tests_fail_every_wrong_program_and_most_on_a_small_grid) {
    static const char *const SEEDS[] = {"", "7", "ada"};
    const JudgedProblem *problem = &JUDGED_PROBLEMS[_i];
    glob_t programs = judge_find_programs(SUBMISSION_PROGRAMS, problem, WRONG_ANSWER);
    require(programs.gl_pathc >= 12);
    for (size_t n = 0; n < COUNT_OF(SEEDS); n++) {
        JudgedSuite suite = judge_open(problem, SEEDS[n], 20);
        size_t readable = 0;
        for (size_t i = 0; i < programs.gl_pathc; i++) {
            const SuiteTest *failure = first_failure(programs.gl_pathv[i], &suite, SEEDS[n]);
            require(failure);
            readable += failure->rows * failure->cols <= READABLE_CELLS;
        }
        name_case("%s on seed %s, with %zu small failures", problem->id, SEEDS[n], readable);
        require(5 * readable >= 4 * programs.gl_pathc);
        judge_close(&suite);
    }
    globfree(&programs);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, right_programs_pass_every_test, 0, JUDGED_PROBLEM_COUNT);
    tcase_add_loop_test(tests, twenty_tests_fail_every_wrong_program_and_most_on_a_small_grid, 0,
                        JUDGED_PROBLEM_COUNT);
}

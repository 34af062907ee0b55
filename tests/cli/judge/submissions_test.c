/* The default suites tell the right example submissions from the wrong ones. The slow ones are left
 * to suite_strength.c, since only time can judge them. */
#include "tests/cli/judge/submissions.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

/* Only there to end a program that hangs. */
enum { CPU_LIMIT_MS = 30000 };

static Tests suite_of(const Problem *problem, const char *seed, const char *count) {
    Arguments arguments = {.problem = problem};
    add_field(&arguments, "seed", seed);
    add_field(&arguments, "count", count);
    return open_suite(&arguments);
}

/* The first test that the program fails, which must be by a wrong answer, or NULL. */
static const Test *first_failure(char *program, const Tests *suite) {
    for (const Test *test = suite->tests; test < suite->tests + suite->count; test++) {
        name_case("%s on seed %s, up to %s", program, suite->seed, test->name);
        const Outcome outcome = try_submission(program, test, CPU_LIMIT_MS)->outcome;
        if (outcome != OUTCOME_ACCEPTED) {
            require(outcome == OUTCOME_WRONG_ANSWER);
            return test;
        }
    }
    return NULL;
}

START_TEST(right_programs_pass_every_test) {
    const Problem *problem = problem_at((size_t)_i);
    Tests suite = suite_of(problem, "week-3", NULL);
    glob_t programs = find_submissions(SUBMISSION_PROGRAMS, problem, OUTCOME_ACCEPTED);
    require(programs.gl_pathc >= 3);
    for (size_t i = 0; i < programs.gl_pathc; i++) {
        require(!first_failure(programs.gl_pathv[i], &suite));
    }
    globfree(&programs);
    tests_close(&suite);
}
END_TEST

START_TEST(twenty_tests_fail_every_wrong_program_and_most_on_a_small_grid) {
    static const char *const SEEDS[] = {"", "7", "ada"};
    const Problem *problem = problem_at((size_t)_i);
    glob_t programs = find_submissions(SUBMISSION_PROGRAMS, problem, OUTCOME_WRONG_ANSWER);
    require(programs.gl_pathc >= 12);
    for (size_t n = 0; n < COUNT_OF(SEEDS); n++) {
        Tests suite = suite_of(problem, SEEDS[n], "20");
        size_t readable = 0;
        for (size_t i = 0; i < programs.gl_pathc; i++) {
            const Test *failure = first_failure(programs.gl_pathv[i], &suite);
            require(failure);
            readable += failure->rows * failure->cols <= READABLE_CELLS;
        }
        name_case("%s on seed %s, with %zu small failures", problem->id, SEEDS[n], readable);
        require(5 * readable >= 4 * programs.gl_pathc);
        tests_close(&suite);
    }
    globfree(&programs);
}
END_TEST

void add_tests(TCase *tests) {
    const int problems = (int)problem_count();
    tcase_add_loop_test(tests, right_programs_pass_every_test, 0, problems);
    tcase_add_loop_test(tests, twenty_tests_fail_every_wrong_program_and_most_on_a_small_grid, 0,
                        problems);
}

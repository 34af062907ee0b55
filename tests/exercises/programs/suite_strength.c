/* Usage: suite-strength SEEDS COUNT first|every [OUTCOME [FOLDER]]
 *
 * Judges the example submissions on the default suites of seeds 1 to SEEDS, with 2 s of CPU for
 * each test, and prints a table. `first` stops a program at its first failure. `every` goes on, to
 * show that it never fails in another way. OUTCOME picks one folder of programs, or `all`, and
 * FOLDER has other programs, as PROBLEM/OUTCOME/NAME. The exit status is 1 if any program earns
 * another outcome than its folder's. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "tests/exercises/programs/judge.h"

enum { CPU_LIMIT_S = 2, MAX_PROGRAMS = 256 };

typedef struct {
    unsigned seeds, count;
    bool runs_every_test;
    const char *outcome, *folder;
} Settings;

/* One program's results over all seeds. */
typedef struct {
    char *path;
    Outcome expected;
    unsigned as_expected, readable;
    double slowest_pass_s;
    SuiteTest largest_first_failure;
} Record;

static void judge_program(Record *record, const JudgedSuite *suite, bool runs_every_test) {
    const SuiteTest *first_failure = NULL;
    bool failed_otherwise = false;
    for (size_t i = 0; i < suite->count && (runs_every_test || !first_failure); i++) {
        const Run run = judge_run(record->path, &suite->tests[i], CPU_LIMIT_S);
        if (run.outcome != TIME_LIMIT_EXCEEDED && run.cpu_s > record->slowest_pass_s) {
            record->slowest_pass_s = run.cpu_s;
        }
        if (run.outcome != ACCEPTED) {
            first_failure = first_failure ? first_failure : &suite->tests[i].test;
            failed_otherwise |= run.outcome != record->expected;
        }
    }
    record->as_expected += !failed_otherwise && (first_failure || record->expected == ACCEPTED);
    if (first_failure) {
        const uint32_t cells = first_failure->rows * first_failure->cols;
        SuiteTest *largest = &record->largest_first_failure;
        record->readable += cells <= READABLE_CELLS;
        *largest = cells > largest->rows * largest->cols ? *first_failure : *largest;
    }
}

static size_t find_programs(const Settings *settings, const JudgedProblem *problem,
                            Record *records) {
    size_t count = 0;
    for (Outcome outcome = ACCEPTED; outcome < OUTCOME_COUNT; outcome++) {
        if (strcmp(settings->outcome, "all") == 0 ||
            strcmp(settings->outcome, OUTCOME_NAMES[outcome]) == 0) {
            glob_t found = judge_find_programs(settings->folder, problem, outcome);
            for (size_t i = 0; i < found.gl_pathc && count < MAX_PROGRAMS; i++) {
                records[count++] = (Record){.path = strdup(found.gl_pathv[i]), .expected = outcome};
            }
            globfree(&found);
        }
    }
    return count;
}

static bool measure(const Settings *settings, const JudgedProblem *problem) {
    Record records[MAX_PROGRAMS];
    const size_t count = find_programs(settings, problem, records);
    clock_t slowest = 0;
    size_t tests = 0;
    size_t bytes = 0;
    for (unsigned n = 1; n <= settings->seeds; n++) {
        char seed[16];
        snprintf(seed, sizeof seed, "%u", n);
        const clock_t start = clock();
        JudgedSuite suite = judge_open(problem, seed, settings->count);
        const clock_t taken = clock() - start;
        slowest = taken > slowest ? taken : slowest;
        tests = suite.count;
        bytes = suite.bytes;
        for (size_t i = 0; i < count; i++) {
            judge_program(&records[i], &suite, settings->runs_every_test);
        }
        judge_close(&suite);
    }
    printf(
        "\n## %s\n\n%zu tests and %.1f MB, made, solved and printed in at most %.2f s of CPU.\n\n",
        problem->id, tests, (double)bytes / 1e6, (double)slowest / CLOCKS_PER_SEC);
    printf("| program | expected | seeds as expected | first failing on at most %d cells | largest "
           "first "
           "failure | slowest finish, s |\n|---|---|--:|--:|---|--:|\n",
           READABLE_CELLS);
    bool all_as_expected = true;
    for (Record *record = records; record < records + count; record++) {
        printf("| %s | %s | %u | %u | %s | %.2f |\n", strrchr(record->path, '/') + 1,
               OUTCOME_NAMES[record->expected], record->as_expected, record->readable,
               record->largest_first_failure.name, record->slowest_pass_s);
        all_as_expected &= record->as_expected == settings->seeds;
        free(record->path);
    }
    fflush(stdout);
    return all_as_expected;
}

int main(int argc, char **argv) {
    const Settings settings = {
        .seeds = argc > 3 ? (unsigned)strtoul(argv[1], NULL, 10) : 0,
        .count = argc > 3 ? (unsigned)strtoul(argv[2], NULL, 10) : 0,
        .runs_every_test = argc > 3 && strcmp(argv[3], "every") == 0,
        .outcome = argc > 4 ? argv[4] : "all",
        .folder = argc > 5 ? argv[5] : SUBMISSION_PROGRAMS,
    };
    if (settings.seeds == 0 || settings.count == 0 || settings.count > SUITE_MAX_TESTS) {
        fputs("usage: suite-strength SEEDS COUNT first|every [OUTCOME [FOLDER]]\n", stderr);
        return 2;
    }
    bool all_as_expected = true;
    for (size_t i = 0; i < JUDGED_PROBLEM_COUNT; i++) {
        all_as_expected &= measure(&settings, &JUDGED_PROBLEMS[i]);
    }
    return all_as_expected ? 0 : 1;
}

/* Usage: suite-strength SEEDS COUNT first|every [LEVEL [OUTCOME [FOLDER]]]
 *
 * Judges the example submissions on the suites of seeds 1 to SEEDS, with 2 s of CPU for each test,
 * and prints a table. COUNT and LEVEL are the fields of `tests`. `first` stops a program at its
 * first failure. `every` goes on, to show that it never fails in another way. OUTCOME picks one
 * folder of programs, or `all`, and FOLDER has other programs, as PROBLEM/OUTCOME/NAME.
 *
 * The exit status is 1 if any program earns another outcome than its folder's. The folders are
 * named for the level `contest`, so at a lower level some slow programs are meant to pass. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "tests/cli/judge/submissions.h"

enum { CPU_LIMIT_MS = 2000, MAX_PROGRAMS = 256 };

typedef struct {
    unsigned seeds;
    bool runs_every_test;
    const char *count, *level, *outcome, *folder;
} Settings;

/* One program's results over all seeds. */
typedef struct {
    char *path;
    uint64_t slowest_finish_ms;
    Outcome expected;
    unsigned as_expected, readable;
    uint32_t largest_failure_cells; /* Among its first failures. */
    Phrase largest_failure;
} Record;

static void judge_program(Record *record, const Tests *suite, bool runs_every_test) {
    const Test *first_failure = NULL;
    bool failed_otherwise = false;
    for (size_t i = 0; i < suite->count && (runs_every_test || !first_failure); i++) {
        const Trial *trial = try_submission(record->path, &suite->tests[i], CPU_LIMIT_MS);
        const uint64_t cpu_ms = trial->execution.cpu_ms;
        if (trial->outcome != OUTCOME_TIME_LIMIT && cpu_ms > record->slowest_finish_ms) {
            record->slowest_finish_ms = cpu_ms;
        }
        if (trial->outcome != OUTCOME_ACCEPTED) {
            first_failure = first_failure ? first_failure : &suite->tests[i];
            failed_otherwise |= trial->outcome != record->expected;
        }
    }
    record->as_expected +=
        !failed_otherwise && (first_failure || record->expected == OUTCOME_ACCEPTED);
    const uint32_t cells = first_failure ? first_failure->rows * first_failure->cols : 0;
    record->readable += first_failure && cells <= READABLE_CELLS;
    if (cells > record->largest_failure_cells) {
        record->largest_failure_cells = cells;
        record->largest_failure = phrase("%s", first_failure->name);
    }
}

static size_t find_programs(const Settings *settings, const Problem *problem, Record *records) {
    size_t count = 0;
    for (Outcome outcome = 0; outcome < OUTCOME_NONE; outcome++) {
        if (strcmp(settings->outcome, "all") == 0 ||
            strcmp(settings->outcome, OUTCOME_NAMES[outcome]) == 0) {
            glob_t found = find_submissions(settings->folder, problem, outcome);
            for (size_t i = 0; i < found.gl_pathc && count < MAX_PROGRAMS; i++) {
                records[count++] = (Record){.path = strdup(found.gl_pathv[i]), .expected = outcome};
            }
            globfree(&found);
        }
    }
    return count;
}

static bool measure(const Settings *settings, const Problem *problem) {
    Record records[MAX_PROGRAMS];
    const size_t count = find_programs(settings, problem, records);
    clock_t slowest = 0;
    size_t tests = 0;
    size_t bytes = 0;
    for (unsigned n = 1; n <= settings->seeds; n++) {
        const Phrase seed = phrase("%u", n);
        Arguments arguments = {.problem = problem};
        add_field(&arguments, "seed", seed.text);
        add_field(&arguments, "count", settings->count);
        add_field(&arguments, "level", settings->level);
        const clock_t start = clock();
        Tests suite = open_suite(&arguments);
        const clock_t taken = clock() - start;
        slowest = taken > slowest ? taken : slowest;
        tests = suite.count;
        bytes = 0;
        for (size_t i = 0; i < suite.count; i++) {
            bytes += strlen(suite.tests[i].input);
        }
        for (size_t i = 0; i < count; i++) {
            judge_program(&records[i], &suite, settings->runs_every_test);
        }
        tests_close(&suite);
    }
    printf("\n## %s\n\n%zu tests and %.1f MB, made, printed and read in at most %.2f s of CPU.\n\n",
           problem->id, tests, (double)bytes / 1e6, (double)slowest / CLOCKS_PER_SEC);
    printf("| program | expected | seeds as expected | first failing on at most %d cells | largest "
           "first failure | slowest finish, s |\n|---|---|--:|--:|---|--:|\n",
           READABLE_CELLS);
    bool all_as_expected = true;
    for (Record *record = records; record < records + count; record++) {
        printf("| %s | %s | %u | %u | %s | %.2f |\n", strrchr(record->path, '/') + 1,
               OUTCOME_NAMES[record->expected], record->as_expected, record->readable,
               record->largest_failure.text, (double)record->slowest_finish_ms / 1000);
        all_as_expected &= record->as_expected == settings->seeds;
        free(record->path);
    }
    fflush(stdout);
    return all_as_expected;
}

int main(int argc, char **argv) {
    const Settings settings = {
        .seeds = argc > 3 ? (unsigned)strtoul(argv[1], NULL, 10) : 0,
        .count = argc > 3 ? argv[2] : NULL,
        .runs_every_test = argc > 3 && strcmp(argv[3], "every") == 0,
        .level = argc > 4 ? argv[4] : NULL,
        .outcome = argc > 5 ? argv[5] : "all",
        .folder = argc > 6 ? argv[6] : SUBMISSION_PROGRAMS,
    };
    if (settings.seeds == 0) {
        fputs("usage: suite-strength SEEDS COUNT first|every [LEVEL [OUTCOME [FOLDER]]]\n", stderr);
        return 2;
    }
    bool all_as_expected = true;
    for (size_t i = 0; i < problem_count(); i++) {
        all_as_expected &= measure(&settings, problem_at(i));
    }
    return all_as_expected ? 0 : 1;
}

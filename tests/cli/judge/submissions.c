#include "tests/cli/judge/submissions.h"

#include <stdlib.h>

#include "cli/common/report.h"

void add_field(Arguments *arguments, const char *name, const char *value) {
    if (value) {
        arguments->fields[arguments->field_count++] = (ApiParameter){name, value};
    }
}

Tests open_suite(const Arguments *arguments) {
    Tests suite;
    Phrase error;
    if (!tests_open(&suite, arguments, &error)) {
        exit(report(EXIT_USAGE, error));
    }
    return suite;
}

glob_t find_submissions(const char *folder, const Problem *problem, Outcome outcome) {
    const Phrase pattern = phrase("%s/%s/%s/*", folder, problem->id, OUTCOME_NAMES[outcome]);
    glob_t found = {0};
    const int status = glob(pattern.text, 0, NULL, &found);
    if (status != 0 && status != GLOB_NOMATCH) {
        exit(report(EXIT_USAGE, phrase("cannot list %s", pattern.text)));
    }
    return found;
}

const Trial *try_submission(char *path, const Test *test, uint64_t cpu_limit_ms) {
    enum { MEMORY_LIMIT_MIB = 1024 };
    static Trial trial;
    const Launch program = {.command = (char *[]){path, NULL},
                            .limits = trial_limits(cpu_limit_ms, MEMORY_LIMIT_MIB)};
    trial_run(&trial, program, span_of(test->input), test->answer);
    if (trial.outcome == OUTCOME_NONE) {
        exit(report(EXIT_USAGE, phrase("cannot run %s: %s", path, strerror(trial.execution.code))));
    }
    return &trial;
}

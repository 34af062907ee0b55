/* All that judging has found out, for the reports to tell. */
#pragma once

#include "cli/judge/failure.h"
#include "cli/judge/options.h"

typedef struct {
    size_t tests, passed;
    uint64_t slowest_ms; /* Of the tests passed. */
} LevelScore;

typedef struct {
    const JudgeOptions *options;
    const char *seed;
    bool is_function;

    Outcome verdict;    /* That of a wrong answer if one was found, or else of the first failure. */
    Level failed_level; /* All before it were passed. LEVEL_COUNT if nothing failed. */
    LevelScore scores[LEVEL_COUNT];
    Failure failure;     /* It has no test if nothing failed, or if the file does not compile. */
    Buffer out, err;     /* What the failing run or the compiler wrote, as printable lines. */
    bool is_in_driver;   /* The compiler's error, or the crash, lies in the driver. */
    Phrase left_running; /* The name of a process that outlived the program, or empty. */
} JudgeResult;

/* Above the level asked for, a program may be too slow, or crash, but it may never be wrong. */
static inline bool result_is_pass(const JudgeResult *result) {
    return result->failed_level > result->options->level && result->verdict != OUTCOME_WRONG_ANSWER;
}

static inline size_t result_tests_passed(const JudgeResult *result) {
    size_t passed = 0;
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        passed += result->scores[level].passed;
    }
    return passed;
}

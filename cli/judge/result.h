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

    Outcome verdict;    /* That of the first failure, at whatever level. */
    Level failed_level; /* All before it were passed. LEVEL_COUNT if nothing failed. */
    LevelScore scores[LEVEL_COUNT];
    Failure failure;     /* It has no test if nothing failed, or if the file does not compile. */
    Buffer out, err;     /* What the failing run or the compiler wrote, as printable lines. */
    bool is_in_driver;   /* The compiler blames a line of the driver. */
    Phrase left_running; /* The name of a process that outlived the program, or empty. */
} JudgeResult;

/* A program may be too slow for a higher level than the one asked for, but never wrong. */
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

/* A contest's judge, for measuring the suites on programs of our own. */
#pragma once

#include <glob.h>
#include <stdio.h>

#include "exercises/suite.h"

/* A failure on at most this many cells is one that a learner can read. */
enum { READABLE_CELLS = 100 };

typedef struct {
    const char *id;
    const Exercise *exercise;
    void (*print)(FILE *out, const void *instance);
} JudgedProblem;

enum { JUDGED_PROBLEM_COUNT = 3 };
extern const JudgedProblem JUDGED_PROBLEMS[JUDGED_PROBLEM_COUNT];

typedef struct {
    SuiteTest test; /* Without its instance. */
    FILE *input;
    int64_t answer;
} JudgedTest;

typedef struct {
    JudgedTest tests[SUITE_MAX_TESTS];
    size_t count;
    size_t bytes; /* Of all inputs. */
} JudgedSuite;

/* Writes out the suite for the default limits. These functions abort if the system fails them. */
JudgedSuite judge_open(const JudgedProblem *problem, const char *seed, size_t count);
void judge_close(JudgedSuite *suite);

typedef enum { ACCEPTED, WRONG_ANSWER, TIME_LIMIT_EXCEEDED, RUN_TIME_ERROR, OUTCOME_COUNT } Outcome;

/* As a Kattis package names its folders of submissions. */
extern const char *const OUTCOME_NAMES[OUTCOME_COUNT];

/* The programs in FOLDER/PROBLEM/OUTCOME/. The caller frees them with globfree. */
glob_t judge_find_programs(const char *folder, const JudgedProblem *problem, Outcome outcome);

typedef struct {
    Outcome outcome;
    double cpu_s;
} Run;

Run judge_run(const char *program, const JudgedTest *test, unsigned cpu_limit_s);

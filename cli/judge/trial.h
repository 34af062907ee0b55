/* One run of a program on one input, and how it went. */
#pragma once

#include "cli/run/run.h"

typedef enum {
    OUTCOME_ACCEPTED,
    OUTCOME_WRONG_ANSWER,
    OUTCOME_TIME_LIMIT,
    OUTCOME_RUN_TIME_ERROR,
    OUTCOME_STACK_OVERFLOW,
    OUTCOME_IDLE_LIMIT,
    OUTCOME_MEMORY_LIMIT,
    OUTCOME_OUTPUT_LIMIT,
    OUTCOME_COMPILE_ERROR,
    OUTCOME_NONE, /* The program could not be started, or its run was cancelled. */
} Outcome;

/* As in --json. Kattis has the same names for the first four. */
extern const char *const OUTCOME_NAMES[OUTCOME_NONE];

typedef struct {
    Outcome outcome;
    Execution execution;
} Trial;

/* The limits of a test that has so much CPU time and memory. */
RunLimits trial_limits(uint64_t cpu_ms, uint64_t memory_mib);

/* Runs the program on the input. `answer` is what it should print. */
void trial_run(Trial *trial, Launch program, Span input, int64_t answer);

static inline bool trial_has_crashed(const Trial *trial) {
    return trial->outcome == OUTCOME_RUN_TIME_ERROR || trial->outcome == OUTCOME_STACK_OVERFLOW;
}

/* Whether the program printed one integer in its usual form, and only white space besides. */
bool trial_printed_number(const Trial *trial, int64_t *number);

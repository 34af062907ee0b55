#include "cli/judge/trial.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>

#include "solvers/base/common.h"

const char *const OUTCOME_NAMES[OUTCOME_NONE] = {
    [OUTCOME_ACCEPTED] = "accepted",
    [OUTCOME_WRONG_ANSWER] = "wrong_answer",
    [OUTCOME_TIME_LIMIT] = "time_limit_exceeded",
    [OUTCOME_RUN_TIME_ERROR] = "run_time_error",
    [OUTCOME_STACK_OVERFLOW] = "stack_overflow",
    [OUTCOME_IDLE_LIMIT] = "idle_limit_exceeded",
    [OUTCOME_MEMORY_LIMIT] = "memory_limit_exceeded",
    [OUTCOME_OUTPUT_LIMIT] = "output_limit_exceeded",
    [OUTCOME_COMPILE_ERROR] = "compile_error",
};

/* What runtimes write to stderr when they die for want of stack or memory. */
static const struct {
    const char *message;
    Outcome outcome;
} LAST_WORDS[] = {
    {"RecursionError", OUTCOME_STACK_OVERFLOW},
    {"StackOverflowError", OUTCOME_STACK_OVERFLOW},
    {"Maximum call stack size exceeded", OUTCOME_STACK_OVERFLOW},
    {"stack overflow", OUTCOME_STACK_OVERFLOW},
    {"MemoryError", OUTCOME_MEMORY_LIMIT},
    {"std::bad_alloc", OUTCOME_MEMORY_LIMIT},
    {"out of memory", OUTCOME_MEMORY_LIMIT},
};

RunLimits trial_limits(uint64_t cpu_ms, uint64_t memory_mib) {
    /* The extra second is for a runtime that has to be read from a slow disk. The output has room
     * for printing the largest grid twice. */
    return (RunLimits){.cpu_ms = cpu_ms,
                       .idle_ms = cpu_ms + 1000,
                       .memory_bytes = memory_mib << 20,
                       .output_bytes = 8 << 20};
}

static Outcome classify_crash(const Execution *execution) {
    /* A native program dies without a word, but its stack was last seen on its way to the limit. */
    if (execution->end == RUN_SIGNALLED && execution->code == SIGSEGV &&
        execution->stack_bytes > RUN_STACK_BYTES / 8) {
        return OUTCOME_STACK_OVERFLOW;
    }
    for (size_t i = 0; i < COUNT_OF(LAST_WORDS); i++) {
        if (span_contains(capture_text(&execution->err), LAST_WORDS[i].message)) {
            return LAST_WORDS[i].outcome;
        }
    }
    return OUTCOME_RUN_TIME_ERROR;
}

static Outcome classify(const Trial *trial, int64_t answer) {
    static const Outcome OF_END[] = {
        [RUN_NOT_STARTED] = OUTCOME_NONE,         [RUN_CANCELLED] = OUTCOME_NONE,
        [RUN_OVER_CPU] = OUTCOME_TIME_LIMIT,      [RUN_OVER_IDLE] = OUTCOME_IDLE_LIMIT,
        [RUN_OVER_MEMORY] = OUTCOME_MEMORY_LIMIT, [RUN_OVER_OUTPUT] = OUTCOME_OUTPUT_LIMIT,
    };
    const Execution *execution = &trial->execution;
    if (execution->end != RUN_EXITED && execution->end != RUN_SIGNALLED) {
        return OF_END[execution->end];
    }
    /* Python and Java exit with status 0 after an exception in any thread but the main one. */
    const bool has_lost_thread =
        execution->out.total == 0 &&
        span_contains(capture_text(&execution->err), "Exception in thread");
    if (execution->code != 0 || has_lost_thread) {
        return classify_crash(execution);
    }
    int64_t number = 0;
    return trial_printed_number(trial, &number) && number == answer ? OUTCOME_ACCEPTED
                                                                    : OUTCOME_WRONG_ANSWER;
}

void trial_run(Trial *trial, Launch program, Span input, int64_t answer) {
    program.input = input;
    run_program(&program, &trial->execution);
    trial->outcome = classify(trial, answer);
}

bool trial_printed_number(const Trial *trial, int64_t *number) {
    const Span printed = span_trim(capture_text(&trial->execution.out));
    *number = strtoll(excerpt(printed.at, span_size(printed)).text, NULL, 10);
    return span_equals(printed, span_of(phrase("%" PRId64, *number).text));
}

/* A test that a program failed, turned into something that its author can learn from. */
#pragma once

#include "cli/judge/input.h"
#include "cli/judge/tests.h"
#include "cli/judge/trial.h"

typedef struct {
    const Test *test;

    /* Shrinking replaces these. */
    Input input; /* heap_context() owns its cells. */
    Buffer text; /* The input, as the program read it. */
    int64_t answer;
    Trial trial;

    bool is_shrunk;
    bool is_minimal;   /* Shrinking got to its end in time. */
    size_t crash_line; /* In the learner's file, if the crash's own message has none; or 0. */
    cJSON *mistakes;   /* Those that give the wrong answer, as `check` lists them. May be NULL. */
} Failure;

/* Takes a failure whose test and trial are set. It shrinks a wrong answer or a crash, for ten
 * seconds at most, and looks for the mistakes that would explain a wrong number. False if memory
 * runs out. */
bool failure_examine(Failure *failure, const Problem *problem, const Tests *suite, Launch program);

/* Appends the solution of the failure's input, as `solve --text` draws it. */
void failure_draw(const Failure *failure, const Problem *problem, Buffer *out);

void failure_free(Failure *failure);

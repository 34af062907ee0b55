/* The tests that a program is judged on, as the operation `tests` gives them. */
#pragma once

#include <cjson/cJSON.h>

#include "api/base/span.h"
#include "cli/common/arguments.h"
#include "exercises/level.h"
#include "exercises/suite.h"

typedef struct {
    const char *name, *purpose, *input;
    uint32_t rows, cols;
    int64_t answer;
    Level level;
} Test;

typedef struct {
    Test tests[SUITE_MAX_TESTS]; /* By level, and within a level from small to large. */
    size_t count;
    const char *seed;
    SuiteLimits limits;
    cJSON *reply; /* It owns all the strings. */
} Tests;

/* The arguments have a problem, and any fields of `tests`. */
bool tests_open(Tests *suite, const Arguments *arguments, Phrase *error);
void tests_close(Tests *suite);

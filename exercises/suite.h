/* A suite of tests for judging programs, made one test at a time.
 *
 * The same seed and limits give the same tests within a release, and a smaller count or a lower
 * level gives a subset of them. Every test stays within the limits, no two are equal, and every
 * answer is within ±INTEGER_MAX. There is always a sample; tight limits or a low level may leave
 * fewer tests than were asked for.
 *
 *     const TestSuite *suite = suite_open(context, exercise, seed, &limits, count);
 *     for (size_t i = 0; suite && i < suite_count(suite); i++) {
 *         Mark scratch = context_mark(context);
 *         SuiteTest test;
 *         if (!suite_test(context, suite, i, &test)) ...
 *         context_rewind(context, scratch);
 *     }
 */
#pragma once

#include "exercises/suite_plan.h"

enum { SUITE_MAX_TESTS = 50 };

typedef struct {
    char name[40];       /* Such as "01-sample". Names sort in the suite's order. */
    const char *purpose; /* Static. */
    bool sample;
    Level level; /* The lowest that includes it. */
    uint32_t rows, cols;
    const void *instance; /* Of the exercise's type. A line-cover grid has 0 for a hole. */
} SuiteTest;

typedef struct TestSuite TestSuite;

/* Chooses the strongest `count` tests, from 1 to SUITE_MAX_TESTS. suite_limits_complete must have
 * found the limits valid. Beyond some tens of kilobytes, memory holds one instance at a time: a
 * byte a cell for a 0/1 grid, and eight for integers. The context owns the result. */
const TestSuite *suite_open(Context *context, const Exercise *exercise, const char *seed,
                            const SuiteLimits *limits, size_t count);

size_t suite_count(const TestSuite *suite);

/* Samples come first, and then the tests by ascending number of cells, and by level on a tie. */
bool suite_test(Context *context, const TestSuite *suite, size_t index, SuiteTest *test);

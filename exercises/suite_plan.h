/* A problem's part of its test suite: the default limits, and a recipe for each test. */
#pragma once

#include "exercises/exercise.h"
#include "exercises/suite_limits.h"

typedef struct {
    const char *slug; /* Lower-case words and hyphens. Only samples share one. */
    const char *purpose;
    bool sample;
    TestSize size;
    Fill *fill;
    const void *detail; /* Whatever else the plan's `build` needs. */
} Recipe;

struct SuitePlan {
    SuiteLimits defaults;
    bool has_values; /* Whether min_value, max_value and max_x apply. */

    /* The first is a sample that any limits allow. The rest go from the strongest down. */
    const Recipe *recipes;
    size_t recipe_count;

    /* Gives the candidate its cells, fills them, and returns the instance. Returns NULL if it has
     * halted, or if the limits leave the recipe nothing to test. */
    const void *(*build)(Candidate *candidate, const Recipe *recipe, const SuiteLimits *limits);
};

/* A problem's part of its test suite: the limits, and a recipe for each test. */
#pragma once

#include "exercises/exercise.h"
#include "exercises/suite_limits.h"

typedef struct {
    const char *slug; /* Lower-case words and hyphens. Only samples share one. */
    const char *purpose;
    bool sample;
    Level level; /* At its full size under the default limits. */
    TestSize size;
    Fill *fill;
    const void *detail; /* Whatever else the plan's `build` needs. */
} Recipe;

/* A limit that only some problems have, such as max_x. It is a field of `tests`. */
typedef struct {
    const char *name;
    int64_t least;         /* It may be set to any number from here to INTEGER_MAX. */
    bool is_floor_of_next; /* It must not be above the limit that follows it. */
} OwnLimit;

/* What a test may hold. Its first line is ROWS COLS, and then the parameter if there is one. */
typedef struct {
    const char *parameter; /* Its name in the statement, such as "X", or NULL. */
    ValueRange parameter_values;
    ValueRange cell_values;
    int64_t plainest_cell; /* The value that matters least: a 0, or a cell that is no hole. */
} InputRanges;

struct SuitePlan {
    SuiteLimits defaults;
    OwnLimit own_limits[MAX_OWN_LIMITS];
    size_t own_limit_count;
    InputRanges (*ranges)(const SuiteLimits *limits);

    /* A test of at most so many cells belongs to that level, even if its recipe names a higher one.
     * Tight limits make a hard test small, and a small test is easy. */
    uint32_t easy_cells[LEVEL_CONTEST];

    /* The first is a sample that any limits allow. The rest go from the strongest down. */
    const Recipe *recipes;
    size_t recipe_count;

    /* Gives the candidate its cells, fills them, and returns the instance. Returns NULL if it has
     * halted, or if the limits leave the recipe nothing to test. */
    const void *(*build)(Candidate *candidate, const Recipe *recipe, const SuiteLimits *limits);
};

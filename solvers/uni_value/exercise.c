#include "solvers/uni_value/exercise.h"

#include <stdlib.h>

#include "solvers/uni_value/uni_value.h"

__extension__ typedef __int128 SignedTotal;

static int64_t as_result(Total total) {
    return total > (Total)INTEGER_MAX ? NO_RESULT : (int64_t)total;
}

/* What a method answers once it knows that the grid is possible. */
typedef Total Count(Context *context, const UniValueInstance *instance,
                    const UniValueSolution *solution);

static bool unless_impossible(Context *context, const UniValueInstance *instance, Count *count,
                              int64_t *result) {
    UniValueSolution solution;
    if (!uni_value_solve(context, instance, &solution)) {
        return false;
    }
    *result = solution.possible ? as_result(count(context, instance, &solution)) : -1;
    return !context->halt;
}

static Total steps_to(Context *context, const UniValueInstance *instance, int64_t target) {
    const uint64_t x = (uint64_t)instance->x;
    return uni_value_distance(context, &instance->grid, target) / x;
}

static Total count_to_median(Context *context, const UniValueInstance *instance,
                             const UniValueSolution *solution) {
    (void)context, (void)instance;
    return solution->steps;
}

static Total count_to_mean(Context *context, const UniValueInstance *instance,
                           const UniValueSolution *solution) {
    SignedTotal excess = 0;
    for (size_t i = 0, size = int_grid_size(&instance->grid); i < size && context_step(context, i);
         i++) {
        excess += instance->grid.cells[i] - solution->target;
    }
    /* The mean is excess / count above the median: round that to whole steps, halves down. */
    SignedTotal count = (SignedTotal)solution->below + solution->equal + solution->above;
    SignedTotal twice = 2 * (excess / instance->x) + count - 1;
    SignedTotal steps = twice / (2 * count) - (twice % (2 * count) < 0);
    return steps_to(context, instance, solution->target + (int64_t)steps * instance->x);
}

static Total count_to_middle_cell(Context *context, const UniValueInstance *instance,
                                  const UniValueSolution *solution) {
    (void)solution;
    return steps_to(context, instance, instance->grid.cells[int_grid_size(&instance->grid) / 2]);
}

static Total count_distance(Context *context, const UniValueInstance *instance,
                            const UniValueSolution *solution) {
    return uni_value_distance(context, &instance->grid, solution->target);
}

static bool answer(Context *context, const void *instance, int64_t *result) {
    return unless_impossible(context, instance, count_to_median, result);
}

static bool mean_target(Context *context, const void *instance, int64_t *result) {
    return unless_impossible(context, instance, count_to_mean, result);
}

static bool unsorted_median(Context *context, const void *instance, int64_t *result) {
    return unless_impossible(context, instance, count_to_middle_cell, result);
}

static bool no_division(Context *context, const void *instance, int64_t *result) {
    return unless_impossible(context, instance, count_distance, result);
}

static bool no_remainder_check(Context *context, const void *given, int64_t *result) {
    const UniValueInstance *instance = given;
    UniValueSolution solution;
    if (!uni_value_solve(context, instance, &solution)) {
        return false;
    }
    const int64_t middle = uni_value_max_target(context, instance, &solution);
    Total total = 0;
    for (size_t i = 0; i < int_grid_size(&instance->grid) && context_step(context, i); i++) {
        total += (uint64_t)llabs((instance->grid.cells[i] - middle) / instance->x);
    }
    *result = as_result(total);
    return !context->halt;
}

enum { NO_REMAINDER_CHECK, MEAN_TARGET, UNSORTED_MEDIAN, NO_DIVISION };

static const Mistake MISTAKES[] = {
    [NO_REMAINDER_CHECK] =
        {.id = "no-remainder-check",
         .method = "Never answer -1. Sort the n cells, take number n/2 (from 0, rounded down), and "
                   "add up each cell's distance from it divided by x, each rounded down.",
         .remark = "This is what you get if you count steps without asking whether every cell can "
                   "reach the target. A step never changes a cell's remainder modulo x.",
         .run = no_remainder_check},
    [MEAN_TARGET] =
        {.id = "mean-target",
         .method = "Check the remainders, then count the steps to the reachable value nearest the "
                   "mean, the lower on a tie.",
         .remark = "This is what you get if you take the mean. A few far cells pull the mean "
                   "toward them, and all the other cells pay for it.",
         .run = mean_target},
    [UNSORTED_MEDIAN] =
        {.id = "unsorted-median",
         .method = "Check the remainders, then count the steps to cell number n/2 (from 0, rounded "
                   "down) in reading order.",
         .remark = "This is what you get if you take the middle cell without sorting first.",
         .run = unsorted_median},
    [NO_DIVISION] = {.id = "no-division",
                     .method =
                         "Check the remainders, then add up the cells' distances from the median.",
                     .remark =
                         "This is what you get if you add up distances rather than steps. One step "
                         "covers a distance of x.",
                     .run = no_division},
};

/* A family gives each cell a level, and `make` turns that into base + level · x. */

static size_t cell_count(const Candidate *candidate) {
    return (size_t)candidate->rows * candidate->cols;
}

/* Most cells are low and a few lie far above, which parts the mean from the median. */
static void fill_random(const Candidate *candidate) {
    uint32_t spread = 4U << candidate->difficulty;
    for (size_t i = 0; i < cell_count(candidate); i++) {
        bool far = prng_chance(candidate->prng, 20);
        candidate->values[i] = prng_below(candidate->prng, far ? 3 * spread : spread);
    }
}

static void fill_equal(const Candidate *candidate) {
    uint32_t level = prng_below(candidate->prng, 10);
    for (size_t i = 0; i < cell_count(candidate); i++) {
        candidate->values[i] = level;
    }
}

static void fill_sorted(const Candidate *candidate) {
    for (size_t i = 0; i < cell_count(candidate); i++) {
        candidate->values[i] = (int64_t)i;
    }
}

static void fill_organ_pipe(const Candidate *candidate) {
    for (size_t i = 0, last = cell_count(candidate) - 1; i <= last; i++) {
        candidate->values[i] = (int64_t)(i < last - i ? i : last - i);
    }
}

static void fill_negative(const Candidate *candidate) {
    fill_random(candidate);
    for (size_t i = 0; i < cell_count(candidate); i++) {
        candidate->values[i] -= 3 << candidate->difficulty;
    }
}

static void fill_wide(const Candidate *candidate) {
    for (size_t i = 0; i < cell_count(candidate); i++) {
        candidate->values[i] = prng_below(candidate->prng, UINT32_C(4000000000));
    }
}

enum { RANDOM, IMPOSSIBLE };

static const Family FAMILIES[] = {
    [RANDOM] = {.id = "random",
                .shape = "Small positive cells with a few far above. Unless it is hard, about one "
                         "grid in six is impossible.",
                .fill = fill_random},
    [IMPOSSIBLE] = {.id = "impossible",
                    .shape = "As random, with one cell of another remainder.",
                    .fill = fill_random},
    {.id = "all-equal",
     .shape = "Every cell is the same, which makes a simple quickselect quadratic.",
     .fill = fill_equal},
    {.id = "sorted",
     .shape = "Cells rise in reading order, which defeats a first or last pivot.",
     .fill = fill_sorted},
    {.id = "organ-pipe",
     .shape = "Cells rise and then fall, which defeats a median-of-three pivot.",
     .fill = fill_organ_pipe},
    {.id = "negative",
     .shape = "Cells of both signs, for languages whose % keeps the sign.",
     .fill = fill_negative},
    {.id = "wide", .shape = "Cells and answers that overflow 32 bits.", .fill = fill_wide},
    {.id = "one-row", .shape = "A single random row.", .rows = 1, .fill = fill_random},
    {.id = "one-column", .shape = "A single random column.", .cols = 1, .fill = fill_random},
};

static bool wants_stray_cell(const Candidate *candidate) {
    if (candidate->family == &FAMILIES[IMPOSSIBLE] ||
        candidate->to_defeat == &MISTAKES[NO_REMAINDER_CHECK]) {
        return true;
    }
    return candidate->family == &FAMILIES[RANDOM] && !candidate->to_defeat &&
           prng_below(candidate->prng, 6) == 0;
}

static const void *make(Context *context, Candidate *candidate) {
    UniValueInstance *instance = context_alloc(context, 1, sizeof *instance);
    candidate->values = context_alloc(context, cell_count(candidate), sizeof(int64_t));
    if (!instance || !candidate->values) {
        return NULL;
    }
    candidate->family->fill(candidate);
    uint32_t x = prng_between(candidate->prng, 2, 4 + 2 * candidate->difficulty);
    uint32_t base = prng_between(candidate->prng, 1, x);
    for (size_t i = 0; i < cell_count(candidate); i++) {
        candidate->values[i] = base + candidate->values[i] * x;
    }
    if (wants_stray_cell(candidate)) {
        uint32_t stray = prng_below(candidate->prng, candidate->rows * candidate->cols);
        candidate->values[stray] += prng_between(candidate->prng, 1, x - 1);
    }
    *instance = (UniValueInstance){
        .grid = {.rows = candidate->rows, .cols = candidate->cols, .cells = candidate->values},
        .x = x};
    return instance;
}

const Exercise UNI_VALUE_EXERCISE = {
    .answer = answer,
    .mistakes = MISTAKES,
    .mistake_count = COUNT_OF(MISTAKES),
    .greedy = &MISTAKES[MEAN_TARGET],
    .families = FAMILIES,
    .family_count = COUNT_OF(FAMILIES),
    .sides = {[EASY] = {2, 3}, [MEDIUM] = {3, 4}, [HARD] = {5, 6}},
    .make = make,
};

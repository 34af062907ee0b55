#include "exercises/uni_value/mistakes.h"

#include <stdlib.h>

#include "solvers/base/common.h"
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

bool uni_value_answer(Context *context, const void *instance, int64_t *result) {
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

static bool overflow_32(Context *context, const void *instance, int64_t *result) {
    UniValueSolution solution;
    if (!uni_value_solve(context, instance, &solution)) {
        return false;
    }
    const int64_t low_bits = (uint32_t)solution.steps;
    const int64_t wrapped = low_bits > INT32_MAX ? low_bits - (INT64_C(1) << 32) : low_bits;
    *result = solution.possible ? wrapped : -1;
    return true;
}

static bool signed_remainder(Context *context, const void *given, int64_t *result) {
    const UniValueInstance *instance = given;
    const int64_t *cells = instance->grid.cells;
    for (size_t i = 0; i < int_grid_size(&instance->grid) && context_step(context, i); i++) {
        if (cells[i] % instance->x != cells[0] % instance->x) {
            *result = -1;
            return true;
        }
    }
    return uni_value_answer(context, instance, result);
}

const Mistake UNI_VALUE_MISTAKES[] = {
    [NO_REMAINDER_CHECK] =
        {.id = "no-remainder-check",
         .method = "Never answer -1. Sort the n cells, take number n/2 (from 0, rounded down), and "
                   "add up each cell's distance from it divided by x, each rounded down.",
         .remark = "This is what you get if you count steps without asking whether every cell can "
                   "reach the target. Two cells can meet only if they differ by a multiple of x.",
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
    [OVERFLOW_32] =
        {.id = "overflow-32",
         .method = "Check the remainders, then add up the steps to the median in a signed 32-bit "
                   "integer that wraps round.",
         .remark = "This is what you get if the total overflows 32 bits. Add up the steps in a "
                   "64-bit integer.",
         .run = overflow_32},
    [SIGNED_REMAINDER] =
        {.id = "signed-remainder",
         .method = "Answer -1 unless cell % x is the same for every cell, where % keeps the cell's "
                   "sign as in C. Otherwise count the steps to the median.",
         .remark = "This is what you get if you compare remainders with a % that keeps the sign: "
                   "-1 % 3 is -1 and 2 % 3 is 2, yet the two are one step apart. Test whether x "
                   "divides the difference of two cells.",
         .run = signed_remainder},
};

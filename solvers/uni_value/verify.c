#include "solvers/uni_value/verify.h"

#include <stdlib.h>

bool uni_value_find_stuck_cell(Context *context, const UniValueInstance *instance, int64_t target,
                               bool *found, size_t *index) {
    *found = false;
    for (size_t i = 0, size = int_grid_size(&instance->grid); i < size; i++) {
        if ((instance->grid.cells[i] - target) % instance->x != 0) {
            *found = true;
            *index = i;
            break;
        }
        if (!context_step(context, i)) {
            return false;
        }
    }
    return true;
}

/* The quotient, if x divides `distance`. A guess in floating point that multiplies back is right,
 * and much quicker to get than a division. */
static inline int64_t divide(int64_t distance, int64_t x, double reciprocal, int64_t *remainders) {
    const int64_t guess = (int64_t)((double)distance * reciprocal + 0.5);
    if (guess * x == distance) {
        return guess;
    }
    *remainders |= distance % x;
    return distance / x;
}

bool uni_value_verify(Context *context, const UniValueInstance *instance,
                      const UniValueSolution *solution, bool *proven) {
    const int64_t *cells = instance->grid.cells;
    const size_t size = int_grid_size(&instance->grid);
    const int64_t x = instance->x;
    if (!solution->possible) {
        *proven = solution->stray < size && (cells[solution->stray] - cells[0]) % x != 0;
        return true;
    }
    uint64_t steps = 0;
    uint64_t carries = 0;
    size_t below = 0;
    size_t above = 0;
    int64_t remainders = 0;
    const double reciprocal = 1 / (double)x;
    for (size_t i = 0; i < size;) {
        if (!context_spend(context, stride_end(i, size) - i)) {
            return false;
        }
        for (size_t end = stride_end(i, size); i < end; i++) {
            const int64_t difference = cells[i] - solution->target;
            const uint64_t own = (uint64_t)divide(llabs(difference), x, reciprocal, &remainders);
            steps += own;
            carries += steps < own;
            below += difference < 0;
            above += difference > 0;
        }
    }
    *proven = remainders == 0 && ((Total)carries << 64 | steps) == solution->steps &&
              below == solution->below && above == solution->above &&
              below + above + solution->equal == size && 2 * below < size && 2 * above <= size;
    return true;
}

bool uni_value_verify_max_target(Context *context, const UniValueInstance *instance, int64_t target,
                                 bool *proven) {
    const size_t size = int_grid_size(&instance->grid);
    size_t below = 0;
    size_t above = 0;
    for (size_t i = 0; i < size && context_step(context, i); i++) {
        below += instance->grid.cells[i] < target;
        above += instance->grid.cells[i] > target;
    }
    *proven = 2 * below <= size && 2 * above < size;
    return !context->halt;
}

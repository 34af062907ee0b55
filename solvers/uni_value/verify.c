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

bool uni_value_verify(Context *context, const UniValueInstance *instance,
                      const UniValueSolution *solution, bool *proven) {
    const int64_t *cells = instance->grid.cells;
    const size_t size = int_grid_size(&instance->grid);
    const int64_t x = instance->x;
    if (!solution->possible) {
        *proven = solution->stray < size && (cells[solution->stray] - cells[0]) % x != 0;
        return true;
    }
    Total steps = 0;
    size_t below = 0;
    size_t above = 0;
    int64_t left_over = 0;
    for (size_t i = 0; i < size; i++) {
        int64_t difference = cells[i] - solution->target;
        steps += (uint64_t)llabs(difference / x);
        left_over |= difference % x;
        below += difference < 0;
        above += difference > 0;
        if (!context_step(context, i)) {
            return false;
        }
    }
    *proven = left_over == 0 && steps == solution->steps && below == solution->below &&
              above == solution->above && below + above + solution->equal == size &&
              2 * below < size && 2 * above <= size;
    return true;
}

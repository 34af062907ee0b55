#include "solvers/cover/shapes.h"

#include <string.h>

void shape_scatter(const Draft *draft, uint32_t percent) {
    Prng prng = *draft->prng;
    for (size_t i = 0, size = (size_t)draft->rows * draft->cols; i < size; i++) {
        draft->marks[i] = prng_chance(&prng, percent);
    }
    *draft->prng = prng;
}

void shape_full(const Draft *draft) {
    memset(draft->marks, 1, (size_t)draft->rows * draft->cols);
}

void shape_nearly_full(const Draft *draft) {
    shape_scatter(draft, prng_between(draft->prng, 90, 97));
}

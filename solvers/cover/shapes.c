#include "solvers/cover/shapes.h"

#include <string.h>

void shape_scatter(const Candidate *candidate, uint32_t percent) {
    Prng prng = *candidate->prng;
    for (size_t i = 0, size = (size_t)candidate->rows * candidate->cols; i < size; i++) {
        candidate->marks[i] = prng_chance(&prng, percent);
    }
    *candidate->prng = prng;
}

void shape_full(const Candidate *candidate) {
    memset(candidate->marks, 1, (size_t)candidate->rows * candidate->cols);
}

void shape_nearly_full(const Candidate *candidate) {
    shape_scatter(candidate, prng_between(candidate->prng, 90, 97));
}

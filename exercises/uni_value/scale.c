#include "exercises/uni_value/scale.h"

#include "solvers/base/common.h"

bool pattern_allocate(Candidate *candidate) {
    candidate->values =
        context_alloc(candidate->context, candidate_size(candidate), sizeof(int64_t));
    return candidate->values != NULL;
}

const UniValueInstance *pattern_instance(const Candidate *candidate) {
    UniValueInstance *instance = context_alloc(candidate->context, 1, sizeof *instance);
    if (instance) {
        *instance = (UniValueInstance){
            .grid = {.rows = candidate->rows, .cols = candidate->cols, .cells = candidate->values},
            .x = candidate->scale.x};
    }
    return instance;
}

static int64_t clamp(int64_t value, int64_t low, int64_t high) {
    return value < low ? low : value > high ? high : value;
}

/* The steps to a median are at most the span of the levels for every two cells. */
Scale scale_within(ValueRange range, int64_t x, size_t cells, Keep keep) {
    const int64_t room = (range.high - range.low) / x;
    const int64_t top = min_i64(room, INTEGER_MAX / max_i64((int64_t)cells / 2, 1));
    Scale scale = {.base = range.low, .x = x, .top = top, .ceiling = range.high};
    if (keep == KEEP_HIGHEST) {
        scale.base = range.high - top * x;
    } else if (keep == KEEP_NEAR_ZERO) {
        scale.base += clamp(-range.low / x - top / 2, 0, room - top) * x;
    }
    return scale;
}

int64_t draw_up_to(Prng *prng, int64_t most) {
    const uint64_t drawn = prng_next(prng);
    return most > 0 ? (int64_t)(drawn % ((uint64_t)most + 1)) : 0;
}

size_t draw_cell(const Candidate *candidate) {
    return prng_below(candidate->prng, candidate->rows * candidate->cols);
}

int64_t value_at(const Candidate *candidate, int64_t level) {
    const Scale *scale = &candidate->scale;
    return scale->base + clamp(level, 0, scale->top) * scale->x;
}

void swap_cells(const Candidate *candidate, size_t i, size_t j) {
    const int64_t value = candidate->values[i];
    candidate->values[i] = candidate->values[j];
    candidate->values[j] = value;
}

void shuffle_cells(const Candidate *candidate) {
    for (size_t i = 1; is_filled(candidate) && is_cell(candidate, i); i++) {
        swap_cells(candidate, i, prng_below(candidate->prng, (uint32_t)i + 1));
    }
}

void scatter_levels(const Candidate *candidate, int64_t low, int64_t high) {
    for (size_t i = 0; is_cell(candidate, i); i++) {
        candidate->values[i] = value_at(candidate, low + draw_up_to(candidate->prng, high - low));
    }
}

int64_t value_of_rank(const Candidate *candidate, size_t rank, size_t last) {
    const int64_t top = candidate->scale.top;
    const int64_t parts = max_i64((int64_t)last, 1);
    return value_at(candidate, top / parts * (int64_t)rank + top % parts * (int64_t)rank / parts);
}

bool scale_allows_strays(Scale scale) {
    return scale.x > 1 && scale.ceiling > scale.base;
}

int64_t draw_offset(const Candidate *candidate) {
    const Scale *scale = &candidate->scale;
    const int64_t most = max_i64(min_i64(scale->x - 1, scale->ceiling - scale->base), 1);
    const int64_t offset = 1 + draw_up_to(candidate->prng, most - 1);
    return scale->x % 2 == 0 && most > 1 ? max_i64(offset - offset % 2, 2) : offset;
}

void displace_cell(const Candidate *candidate, size_t index, int64_t offset) {
    const Scale *scale = &candidate->scale;
    if (is_filled(candidate) && scale_allows_strays(*scale)) {
        int64_t *value = &candidate->values[index];
        *value += min_i64(offset, scale->ceiling - scale->base);
        *value -= *value > scale->ceiling ? scale->x : 0;
    }
}

#include "exercises/uni_value/patterns.h"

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

static size_t draw_cell(const Candidate *candidate) {
    return prng_below(candidate->prng, candidate->rows * candidate->cols);
}

static int64_t value_at(const Candidate *candidate, int64_t level) {
    const Scale *scale = &candidate->scale;
    return scale->base + clamp(level, 0, scale->top) * scale->x;
}

static void swap(const Candidate *candidate, size_t i, size_t j) {
    const int64_t value = candidate->values[i];
    candidate->values[i] = candidate->values[j];
    candidate->values[j] = value;
}

/* Each loop over the cells goes on while this holds. */
static bool is_cell(const Candidate *candidate, size_t i) {
    return i < candidate_size(candidate) && context_step(candidate->context, i);
}

/* False if the context has halted, and then some cells may never have been written. */
static bool is_filled(const Candidate *candidate) {
    return !candidate->context->halt;
}

static void shuffle(const Candidate *candidate) {
    for (size_t i = 1; is_filled(candidate) && is_cell(candidate, i); i++) {
        swap(candidate, i, prng_below(candidate->prng, (uint32_t)i + 1));
    }
}

static void scatter(const Candidate *candidate, int64_t low, int64_t high) {
    for (size_t i = 0; is_cell(candidate, i); i++) {
        candidate->values[i] = value_at(candidate, low + draw_up_to(candidate->prng, high - low));
    }
}

void pattern_uniform(const Candidate *candidate) {
    const size_t size = candidate_size(candidate);
    scatter(candidate, 0, candidate->scale.top);
    const size_t lowest = draw_cell(candidate);
    const size_t gap = 1 + prng_below(candidate->prng, (uint32_t)size - 1);
    candidate->values[(lowest + gap) % size] = value_at(candidate, candidate->scale.top);
    candidate->values[lowest] = value_at(candidate, 0);
}

void pattern_skewed(const Candidate *candidate) {
    for (size_t i = 0; is_cell(candidate, i); i++) {
        const bool far = prng_chance(candidate->prng, 20);
        const int64_t most = far ? candidate->scale.top : (candidate->scale.top + 2) / 3;
        candidate->values[i] = value_at(candidate, draw_up_to(candidate->prng, most));
    }
}

void pattern_equal(const Candidate *candidate) {
    const int64_t value = value_at(candidate, draw_up_to(candidate->prng, candidate->scale.top));
    for (size_t i = 0; is_cell(candidate, i); i++) {
        candidate->values[i] = value;
    }
}

void pattern_two_values(const Candidate *candidate) {
    for (size_t i = 0; is_cell(candidate, i); i++) {
        const bool is_low = i < candidate_size(candidate) / 2;
        candidate->values[i] = value_at(candidate, is_low ? 0 : candidate->scale.top);
    }
    shuffle(candidate);
}

/* The value of a rank from 0 to `last`, with the ranks spread evenly over the scale. */
static int64_t value_of_rank(const Candidate *candidate, size_t rank, size_t last) {
    const int64_t top = candidate->scale.top;
    const int64_t parts = max_i64((int64_t)last, 1);
    return value_at(candidate, top / parts * (int64_t)rank + top % parts * (int64_t)rank / parts);
}

void pattern_rising(const Candidate *candidate) {
    for (size_t i = 0; is_cell(candidate, i); i++) {
        candidate->values[i] = value_of_rank(candidate, i, candidate_size(candidate) - 1);
    }
}

void pattern_falling(const Candidate *candidate) {
    pattern_rising(candidate);
    pattern_invert(candidate);
}

void pattern_organ_pipe(const Candidate *candidate) {
    const size_t last = candidate_size(candidate) - 1;
    for (size_t i = 0; is_cell(candidate, i); i++) {
        candidate->values[i] = value_of_rank(candidate, i < last - i ? i : last - i, last / 2);
    }
}

/* The first and the middle cell are the two smallest, and again after each partition. */
void pattern_median_of_three_killer(const Candidate *candidate) {
    const size_t size = candidate_size(candidate);
    const size_t half = size / 2;
    for (size_t i = 0; is_cell(candidate, i); i++) {
        const size_t rank = i >= half ? 2 * (i - half) + 1 : i % 2 ? half + i - 1 : i;
        candidate->values[i] = value_of_rank(candidate, rank, size - 1);
    }
}

void pattern_invert(const Candidate *candidate) {
    const int64_t sum = value_at(candidate, 0) + value_at(candidate, candidate->scale.top);
    for (size_t i = 0; is_filled(candidate) && is_cell(candidate, i); i++) {
        candidate->values[i] = sum - candidate->values[i];
    }
}

/* Whether the cell is a median of the `count` cells at first, first + step, and so on. */
static bool is_median_of_line(const Candidate *candidate, size_t cell, size_t first, size_t step,
                              size_t count) {
    size_t below = 0;
    size_t above = 0;
    for (size_t i = 0; i < count && context_step(candidate->context, i); i++) {
        below += candidate->values[first + i * step] < candidate->values[cell];
        above += candidate->values[first + i * step] > candidate->values[cell];
    }
    return count > 2 && below <= count / 2 && above <= count / 2;
}

/* Whether a program that never sorts the whole grid could still pick this cell. */
static bool is_prominent(const Candidate *candidate, size_t index) {
    const size_t size = candidate_size(candidate);
    const uint32_t rows = candidate->rows;
    const uint32_t cols = candidate->cols;
    const Cell cell = cell_at(index, cols);
    return index == 0 || index == size - 1 || index == size / 2 || index == (size - 1) / 2 ||
           (rows > 1 && cols > 1 &&
            (is_median_of_line(candidate, index, index - cell.col, 1, cols) ||
             is_median_of_line(candidate, index, cell.col, cols, rows)));
}

/* In sorted order: many cells at level 0, then one each at a few low levels with the medians among
 * them, then cells far above. Returns where the lower median lies. */
static size_t plant_median_trap(const Candidate *candidate) {
    enum { MAX_MOVES = 12 };
    const size_t size = candidate_size(candidate);
    const size_t middle = (size - 1) / 2;
    const int64_t top = candidate->scale.top;
    const int64_t median = min_i64(2 + draw_up_to(candidate->prng, top / 12), top / 2);
    for (size_t i = 0; is_cell(candidate, i); i++) {
        int64_t level = 0;
        if (i > middle + 2 || i == size - 1) {
            level = top - draw_up_to(candidate->prng, top / 2);
        } else if (i + 1 >= middle) {
            level = median + (int64_t)i - (int64_t)middle;
        }
        candidate->values[i] = value_at(candidate, level);
    }
    const int64_t value = is_filled(candidate) ? candidate->values[middle] : 0;
    shuffle(candidate);
    size_t place = 0;
    while (is_filled(candidate) && is_cell(candidate, place) && candidate->values[place] != value) {
        place++;
    }
    for (int n = 0; n < MAX_MOVES && is_filled(candidate) && is_prominent(candidate, place); n++) {
        const size_t other = draw_cell(candidate);
        swap(candidate, place, other);
        place = other;
    }
    return place;
}

void pattern_median_trap(const Candidate *candidate) {
    plant_median_trap(candidate);
}

bool scale_allows_strays(Scale scale) {
    return scale.x > 1 && scale.ceiling > scale.base;
}

/* Where x is even so is the offset, if it can be, so that comparing parities finds nothing. */
static int64_t draw_offset(const Candidate *candidate) {
    const Scale *scale = &candidate->scale;
    const int64_t most = max_i64(min_i64(scale->x - 1, scale->ceiling - scale->base), 1);
    const int64_t offset = 1 + draw_up_to(candidate->prng, most - 1);
    return scale->x % 2 == 0 && most > 1 ? max_i64(offset - offset % 2, 2) : offset;
}

/* Adds an offset below x, and takes a step back if that passes the ceiling. */
static void displace(const Candidate *candidate, size_t index, int64_t offset) {
    const Scale *scale = &candidate->scale;
    if (is_filled(candidate) && scale_allows_strays(*scale)) {
        int64_t *value = &candidate->values[index];
        *value += min_i64(offset, scale->ceiling - scale->base);
        *value -= *value > scale->ceiling ? scale->x : 0;
    }
}

void pattern_add_stray(const Candidate *candidate, size_t index) {
    displace(candidate, index, draw_offset(candidate));
}

void pattern_one_stray(const Candidate *candidate) {
    pattern_skewed(candidate);
    pattern_add_stray(candidate, draw_cell(candidate));
}

void pattern_stray_first(const Candidate *candidate) {
    scatter(candidate, 1, candidate->scale.top);
    candidate->values[0] = value_at(candidate, 0);
    pattern_add_stray(candidate, 0);
}

void pattern_stray_last(const Candidate *candidate) {
    const size_t last = candidate_size(candidate) - 1;
    scatter(candidate, 0, candidate->scale.top - 1);
    candidate->values[last] = value_at(candidate, candidate->scale.top - 1);
    pattern_add_stray(candidate, last);
}

void pattern_stray_median(const Candidate *candidate) {
    pattern_add_stray(candidate, plant_median_trap(candidate));
}

/* Both lie just above the smallest cell, away from the first row and column. */
void pattern_stray_pair(const Candidate *candidate) {
    const size_t size = candidate_size(candidate);
    if (size < 5) {
        pattern_stray_last(candidate);
        return;
    }
    scatter(candidate, 1, candidate->scale.top);
    const size_t inner =
        candidate->rows > 2 && candidate->cols > 3 ? candidate->cols + 1 : size / 2;
    const int64_t offset = draw_offset(candidate);
    candidate->values[inner] = value_at(candidate, 0);
    candidate->values[inner + 1] = value_at(candidate, 0);
    candidate->values[size - 1] = value_at(candidate, 0);
    displace(candidate, inner, offset);
    displace(candidate, inner + 1, candidate->scale.x - offset);
}

static void displace_line(const Candidate *candidate, bool is_row) {
    const size_t cols = candidate->cols;
    scatter(candidate, 0, candidate->scale.top);
    const int64_t offset = draw_offset(candidate);
    for (size_t i = 0; i < (is_row ? cols : candidate->rows) && context_step(candidate->context, i);
         i++) {
        displace(candidate, is_row ? candidate->rows / 2 * cols + i : i * cols + cols / 2, offset);
    }
}

void pattern_stray_row(const Candidate *candidate) {
    displace_line(candidate, candidate->rows > 1);
}

void pattern_stray_column(const Candidate *candidate) {
    displace_line(candidate, candidate->cols == 1);
}

void pattern_any_remainders(const Candidate *candidate) {
    pattern_stray_last(candidate);
    for (size_t i = 2; is_cell(candidate, i); i++) {
        displace(candidate, i - 1, draw_up_to(candidate->prng, candidate->scale.x - 1));
    }
}

void pattern_stray_negatives(const Candidate *candidate) {
    const int64_t x = candidate->scale.x;
    const int64_t remainder = (candidate->scale.base % x + x) % x;
    pattern_uniform(candidate);
    for (size_t i = 0; is_filled(candidate) && is_cell(candidate, i); i++) {
        if (candidate->values[i] < 0) {
            displace(candidate, i, 2 * (x - remainder) % x);
        }
    }
}

#include "exercises/uni_value/frozen_fills.h"

#include "solvers/base/common.h"

void pattern_uniform(const Candidate *candidate) {
    const size_t size = candidate_size(candidate);
    scatter_levels(candidate, 0, candidate->scale.top);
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
    shuffle_cells(candidate);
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
 * them, then cells far above. */
size_t plant_median_trap(const Candidate *candidate) {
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
    shuffle_cells(candidate);
    size_t place = 0;
    while (is_filled(candidate) && is_cell(candidate, place) && candidate->values[place] != value) {
        place++;
    }
    for (int n = 0; n < MAX_MOVES && is_filled(candidate) && is_prominent(candidate, place); n++) {
        const size_t other = draw_cell(candidate);
        swap_cells(candidate, place, other);
        place = other;
    }
    return place;
}

void pattern_median_trap(const Candidate *candidate) {
    plant_median_trap(candidate);
}

void pattern_add_stray(const Candidate *candidate, size_t index) {
    displace_cell(candidate, index, draw_offset(candidate));
}

void pattern_one_stray(const Candidate *candidate) {
    pattern_skewed(candidate);
    pattern_add_stray(candidate, draw_cell(candidate));
}

void pattern_stray_last(const Candidate *candidate) {
    const size_t last = candidate_size(candidate) - 1;
    scatter_levels(candidate, 0, candidate->scale.top - 1);
    candidate->values[last] = value_at(candidate, candidate->scale.top - 1);
    pattern_add_stray(candidate, last);
}

/* Both lie just above the smallest cell, away from the first row and column. */
void pattern_stray_pair(const Candidate *candidate) {
    const size_t size = candidate_size(candidate);
    if (size < 5) {
        pattern_stray_last(candidate);
        return;
    }
    scatter_levels(candidate, 1, candidate->scale.top);
    const size_t inner =
        candidate->rows > 2 && candidate->cols > 3 ? candidate->cols + 1 : size / 2;
    const int64_t offset = draw_offset(candidate);
    candidate->values[inner] = value_at(candidate, 0);
    candidate->values[inner + 1] = value_at(candidate, 0);
    candidate->values[size - 1] = value_at(candidate, 0);
    displace_cell(candidate, inner, offset);
    displace_cell(candidate, inner + 1, candidate->scale.x - offset);
}

static void displace_line(const Candidate *candidate, bool is_row) {
    const size_t cols = candidate->cols;
    scatter_levels(candidate, 0, candidate->scale.top);
    const int64_t offset = draw_offset(candidate);
    for (size_t i = 0; i < (is_row ? cols : candidate->rows) && context_step(candidate->context, i);
         i++) {
        displace_cell(candidate, is_row ? candidate->rows / 2 * cols + i : i * cols + cols / 2,
                      offset);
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
        displace_cell(candidate, i - 1, draw_up_to(candidate->prng, candidate->scale.x - 1));
    }
}

#include "exercises/uni_value/suite_fills.h"

#include "exercises/uni_value/frozen_fills.h"

static int64_t common_remainder(const Candidate *candidate) {
    const int64_t x = candidate->scale.x;
    return (candidate->scale.base % x + x) % x;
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

void pattern_mostly_lowest(const Candidate *candidate) {
    scatter_levels(candidate, 1, candidate->scale.top);
    for (size_t i = 0; 10 * i < 7 * candidate_size(candidate) && is_cell(candidate, i); i++) {
        candidate->values[i] = value_at(candidate, 0);
    }
    shuffle_cells(candidate);
}

/* A program that rounds each cell / x then errs the same way on all of them, so nothing cancels. */
void pattern_odd_steps(const Candidate *candidate) {
    const int64_t level = draw_up_to(candidate->prng, candidate->scale.top - 1);
    for (size_t i = 0; is_cell(candidate, i); i++) {
        candidate->values[i] = value_at(candidate, level + (int64_t)(i % 3 == 1));
    }
}

void pattern_stray_first(const Candidate *candidate) {
    scatter_levels(candidate, 1, candidate->scale.top);
    candidate->values[0] = value_at(candidate, 0);
    pattern_add_stray(candidate, 0);
}

void pattern_stray_median(const Candidate *candidate) {
    pattern_add_stray(candidate, plant_median_trap(candidate));
}

/* Fills a possible grid whose first cell is the least. The next `count` cells lie two levels
 * higher, to be made strays, and the rest higher still. */
static void make_room_for_strays(const Candidate *candidate, size_t count) {
    scatter_levels(candidate, 4, candidate->scale.top);
    for (size_t i = 0; i <= count && is_cell(candidate, i); i++) {
        candidate->values[i] = value_at(candidate, i == 0 ? 0 : 2);
    }
}

void pattern_balanced_strays(const Candidate *candidate) {
    enum { STRAYS = 4 };
    make_room_for_strays(candidate, STRAYS);
    for (size_t i = 1; i <= STRAYS && is_cell(candidate, i); i++) {
        displace_cell(candidate, i, i % 2 ? 1 : candidate->scale.x - 1);
    }
}

static void hide_stray(const Candidate *candidate, int64_t offset) {
    make_room_for_strays(candidate, 1);
    if (candidate_size(candidate) > 1) {
        displace_cell(candidate, 1, offset % candidate->scale.x);
    }
}

void pattern_stray_multiple(const Candidate *candidate) {
    hide_stray(candidate, candidate->scale.x - common_remainder(candidate));
}

void pattern_stray_opposite(const Candidate *candidate) {
    hide_stray(candidate, 2 * (candidate->scale.x - common_remainder(candidate)));
}

void pattern_stray_by_one(const Candidate *candidate) {
    hide_stray(candidate, 1);
}

void pattern_stray_by_256(const Candidate *candidate) {
    hide_stray(candidate, 256);
}

void pattern_stray_negatives(const Candidate *candidate) {
    const int64_t x = candidate->scale.x;
    const int64_t remainder = common_remainder(candidate);
    pattern_uniform(candidate);
    for (size_t i = 0; is_filled(candidate) && is_cell(candidate, i); i++) {
        if (candidate->values[i] < 0) {
            displace_cell(candidate, i, 2 * (x - remainder) % x);
        }
    }
}

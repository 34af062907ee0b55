/* The families of generator 1. Like its fills, they never change.
 *
 * A grid is filled in one of two ways, and clients' seeds depend on which. If no option is given, a
 * family in LEVEL_FILLS draws its levels first and x afterwards. In every other case the options
 * decide the scale first, and the family's pattern fills it. */
#include "exercises/uni_value/exercise.h"

#include "exercises/uni_value/frozen_fills.h"
#include "exercises/uni_value/mistakes.h"
#include "exercises/uni_value/plan.h"
#include "solvers/base/common.h"

/* Most cells are low and a few lie far above, which parts the mean from the median. */
static void fill_random(const Candidate *candidate) {
    uint32_t spread = 4U << candidate->difficulty;
    for (size_t i = 0; i < candidate_size(candidate); i++) {
        bool far = prng_chance(candidate->prng, 20);
        candidate->values[i] = prng_below(candidate->prng, far ? 3 * spread : spread);
    }
}

static void fill_equal(const Candidate *candidate) {
    uint32_t level = prng_below(candidate->prng, 10);
    for (size_t i = 0; i < candidate_size(candidate); i++) {
        candidate->values[i] = level;
    }
}

static void fill_sorted(const Candidate *candidate) {
    for (size_t i = 0; i < candidate_size(candidate); i++) {
        candidate->values[i] = (int64_t)i;
    }
}

static void fill_organ_pipe(const Candidate *candidate) {
    for (size_t i = 0, last = candidate_size(candidate) - 1; i <= last; i++) {
        candidate->values[i] = (int64_t)(i < last - i ? i : last - i);
    }
}

static void fill_negative(const Candidate *candidate) {
    fill_random(candidate);
    for (size_t i = 0; i < candidate_size(candidate); i++) {
        candidate->values[i] -= 3 << candidate->difficulty;
    }
}

static void fill_wide(const Candidate *candidate) {
    for (size_t i = 0; i < candidate_size(candidate); i++) {
        candidate->values[i] = prng_below(candidate->prng, UINT32_C(4000000000));
    }
}

enum {
    RANDOM,
    IMPOSSIBLE,
    ALL_EQUAL,
    SORTED,
    ORGAN_PIPE,
    NEGATIVE,
    WIDE,
    ONE_ROW,
    ONE_COLUMN,
    VARIED,
    TRAPS,
    REVERSED,
    TWO_VALUES,
    IMPOSSIBLE_LAST,
    IMPOSSIBLE_PAIR,
    IMPOSSIBLE_ROW,
    IMPOSSIBLE_COLUMN,
    IMPOSSIBLE_MIXED,
};

static Fill *const LEVEL_FILLS[] = {
    [RANDOM] = fill_random, [IMPOSSIBLE] = fill_random,     [ALL_EQUAL] = fill_equal,
    [SORTED] = fill_sorted, [ORGAN_PIPE] = fill_organ_pipe, [NEGATIVE] = fill_negative,
    [WIDE] = fill_wide,     [ONE_ROW] = fill_random,        [ONE_COLUMN] = fill_random,
};

static const Family FAMILIES[] = {
    [RANDOM] = {.id = "random",
                .shape = "Small positive cells with a few far above. Unless it is hard, about one "
                         "grid in six is impossible.",
                .fill = pattern_skewed},
    [IMPOSSIBLE] = {.id = "impossible",
                    .shape = "As random, with one cell of another remainder.",
                    .fill = pattern_one_stray},
    [ALL_EQUAL] = {.id = "all-equal",
                   .shape = "Every cell is the same, which makes a simple quickselect quadratic.",
                   .fill = pattern_equal},
    [SORTED] = {.id = "sorted",
                .shape = "Cells rise in reading order, which defeats a first or last pivot.",
                .fill = pattern_rising},
    [ORGAN_PIPE] = {.id = "organ-pipe",
                    .shape = "Cells rise and then fall, which defeats a median-of-three pivot.",
                    .fill = pattern_organ_pipe},
    [NEGATIVE] = {.id = "negative",
                  .shape = "Cells of both signs, for languages whose % keeps the sign.",
                  .fill = pattern_uniform},
    [WIDE] = {.id = "wide",
              .shape = "Cells and answers that overflow 32 bits.",
              .fill = pattern_uniform},
    [ONE_ROW] = {.id = "one-row",
                 .shape = "A single random row.",
                 .rows = 1,
                 .fill = pattern_skewed},
    [ONE_COLUMN] = {.id = "one-column",
                    .shape = "A single random column.",
                    .cols = 1,
                    .fill = pattern_skewed},
    [VARIED] = {.id = "varied",
                .shape = "Cells spread evenly from 1 to 10,000, and x is often 1.",
                .fill = pattern_uniform},
    [TRAPS] = {.id = "traps",
               .shape = "The median is not the mean, the midrange, the mode, or the median of the "
                        "distinct values.",
               .fill = pattern_median_trap},
    [REVERSED] = {.id = "reversed",
                  .shape = "Cells fall in reading order, the worst case of insertion sort.",
                  .fill = pattern_falling},
    [TWO_VALUES] =
        {.id = "two-values",
         .shape = "Half of the cells are lowest and half highest: the largest answer there can be.",
         .fill = pattern_two_values},
    [IMPOSSIBLE_LAST] = {.id = "impossible-last",
                         .shape =
                             "Only the last cell, which is the largest, has another remainder.",
                         .fill = pattern_stray_last},
    [IMPOSSIBLE_PAIR] = {.id = "impossible-pair",
                         .shape = "Two cells have other remainders, which cancel in the total.",
                         .fill = pattern_stray_pair},
    [IMPOSSIBLE_ROW] = {.id = "impossible-row",
                        .shape =
                            "One whole row has another remainder, so each row alone is possible.",
                        .fill = pattern_stray_row},
    [IMPOSSIBLE_COLUMN] =
        {.id = "impossible-column",
         .shape = "One whole column has another remainder, so each column alone is possible.",
         .fill = pattern_stray_column},
    [IMPOSSIBLE_MIXED] = {.id = "impossible-mixed",
                          .shape = "The cells have remainders of every kind.",
                          .fill = pattern_any_remainders},
};

static bool is_impossible(const Family *family) {
    return family == &FAMILIES[IMPOSSIBLE] ||
           (family >= &FAMILIES[IMPOSSIBLE_LAST] && family <= &FAMILIES[IMPOSSIBLE_MIXED]);
}

static bool must_defeat(const Candidate *candidate, size_t mistake) {
    return candidate->to_defeat == &UNI_VALUE_MISTAKES[mistake];
}

static int64_t given_or(Option option, int64_t otherwise) {
    return option.given ? option.value : otherwise;
}

static Conflict find_conflict(const Family *family, const Option options[OPTION_COUNT]) {
    const Option min = options[OPTION_MIN_VALUE];
    const int64_t low = given_or(min, -INTEGER_MAX);
    const int64_t high = given_or(options[OPTION_MAX_VALUE], INTEGER_MAX);
    if (low > high) {
        return (Conflict){OPTION_MIN_VALUE, "it is above max_value"};
    }
    if (is_impossible(family) && given_or(options[OPTION_X], 0) == 1) {
        return (Conflict){OPTION_X, "with an x of 1, no grid is impossible"};
    }
    if (is_impossible(family) && low == high) {
        return (Conflict){min.given ? OPTION_MIN_VALUE : OPTION_MAX_VALUE,
                          "with only one value, no grid is impossible"};
    }
    if (family == &FAMILIES[NEGATIVE] && (low >= 0 || high <= 0)) {
        return (Conflict){low >= 0 ? OPTION_MIN_VALUE : OPTION_MAX_VALUE,
                          "this family has cells of both signs"};
    }
    if (family == &FAMILIES[WIDE] && high <= INT32_MAX && given_or(min, 1) >= INT32_MIN) {
        return (Conflict){OPTION_MAX_VALUE, "this family has cells beyond 32 bits"};
    }
    return (Conflict){0};
}

static bool wants_stray_cell(const Candidate *candidate) {
    if (is_impossible(candidate->family) || must_defeat(candidate, NO_REMAINDER_CHECK)) {
        return true;
    }
    return candidate->family == &FAMILIES[RANDOM] && !candidate->to_defeat &&
           prng_below(candidate->prng, 6) == 0;
}

static uint32_t draw_small_x(const Candidate *candidate) {
    return prng_between(candidate->prng, 2, 4 + 2 * candidate->difficulty);
}

static void fill_levels_first(Candidate *candidate) {
    LEVEL_FILLS[candidate->family - FAMILIES](candidate);
    uint32_t x = draw_small_x(candidate);
    uint32_t base = prng_between(candidate->prng, 1, x);
    for (size_t i = 0; i < candidate_size(candidate); i++) {
        candidate->values[i] = base + candidate->values[i] * x;
    }
    if (wants_stray_cell(candidate)) {
        uint32_t stray = prng_below(candidate->prng, candidate->rows * candidate->cols);
        candidate->values[stray] += prng_between(candidate->prng, 1, x - 1);
    }
    candidate->scale.x = x;
}

/* A drawn x leaves a few steps between the bounds, if that is possible. */
static int64_t choose_x(const Candidate *candidate, bool has_stray) {
    const Option *options = candidate->options;
    const int64_t span =
        given_or(options[OPTION_MAX_VALUE], INTEGER_MAX) - given_or(options[OPTION_MIN_VALUE], 1);
    int64_t x = draw_small_x(candidate);
    if (candidate->family == &FAMILIES[VARIED] && prng_chance(candidate->prng, 50)) {
        x = 1;
    }
    x = span < 0 ? x : min_i64(x, span / 4);
    return given_or(options[OPTION_X], max_i64(x, has_stray ? 2 : 1));
}

/* How far apart the bounds are unless both are given. */
static int64_t default_span(const Candidate *candidate, int64_t x) {
    int64_t steps = max_i64(12 << candidate->difficulty, (int64_t)candidate_size(candidate));
    if (candidate->family == &FAMILIES[WIDE] || must_defeat(candidate, OVERFLOW_32)) {
        steps = INT64_C(1) << 34;
    } else if (candidate->family == &FAMILIES[VARIED]) {
        steps = max_i64(10000 / x - 1, 1);
    }
    return min_i64(steps, INTEGER_MAX / x) * x;
}

static ValueRange choose_range(const Candidate *candidate, int64_t x) {
    const Option min = candidate->options[OPTION_MIN_VALUE];
    const Option max = candidate->options[OPTION_MAX_VALUE];
    const bool has_both_signs =
        candidate->family == &FAMILIES[NEGATIVE] || must_defeat(candidate, SIGNED_REMAINDER);
    const int64_t span = default_span(candidate, x);
    int64_t low = 1 + draw_up_to(candidate->prng, x - 1);
    low -= has_both_signs ? (span / x + 1) / 2 * x : 0;
    const int64_t high =
        given_or(max, min_i64(max_i64(low, given_or(min, low)) + span, INTEGER_MAX));
    if (low >= high) {
        low = high > 1 ? 1 : max_i64(high - span, -INTEGER_MAX);
    }
    return (ValueRange){given_or(min, low), high};
}

static void fill_scale_first(Candidate *candidate) {
    const bool has_stray = wants_stray_cell(candidate);
    const int64_t x = choose_x(candidate, has_stray);
    candidate->scale =
        scale_within(choose_range(candidate, x), x, candidate_size(candidate), KEEP_NEAR_ZERO);
    candidate->family->fill(candidate);
    if (has_stray && !is_impossible(candidate->family)) {
        pattern_add_stray(candidate,
                          prng_below(candidate->prng, candidate->rows * candidate->cols));
    }
}

static bool needs_scale(const Candidate *candidate) {
    const Option *options = candidate->options;
    return candidate->family >= &FAMILIES[COUNT_OF(LEVEL_FILLS)] || options[OPTION_X].given ||
           options[OPTION_MIN_VALUE].given || options[OPTION_MAX_VALUE].given ||
           must_defeat(candidate, OVERFLOW_32) || must_defeat(candidate, SIGNED_REMAINDER);
}

static const void *make(Candidate *candidate) {
    if (!pattern_allocate(candidate)) {
        return NULL;
    }
    if (needs_scale(candidate)) {
        fill_scale_first(candidate);
    } else {
        fill_levels_first(candidate);
    }
    return pattern_instance(candidate);
}

const Exercise UNI_VALUE_EXERCISE = {
    .answer = uni_value_answer,
    .mistakes = UNI_VALUE_MISTAKES,
    .mistake_count = UNI_VALUE_MISTAKE_COUNT,
    .greedy = &UNI_VALUE_MISTAKES[MEAN_TARGET],
    .families = FAMILIES,
    .family_count = COUNT_OF(FAMILIES),
    .sides = {[EASY] = {2, 3}, [MEDIUM] = {3, 4}, [HARD] = {5, 6}},
    .takes = {[OPTION_X] = true, [OPTION_MIN_VALUE] = true, [OPTION_MAX_VALUE] = true},
    .find_conflict = find_conflict,
    .make = make,
    .suite = &UNI_VALUE_PLAN,
};

#include "exercises/uni_value/plan.h"

#include "exercises/uni_value/frozen_fills.h"
#include "exercises/uni_value/suite_fills.h"
#include "solvers/base/common.h"

/* Which of the allowed values a test has. */
typedef enum {
    SAMPLE_VALUES, /* From 2 to 8. These two move to where the limits have values. */
    SMALL_VALUES,  /* Up to three digits. */
    FROM_MIN,
    UP_TO_MAX,
    ONLY_MIN,
    BOTH_SIGNS, /* Small ones. These two are left out where the limits have no such values. */
    NEGATIVE_VALUES,
} Values;

typedef enum {
    X_ODD,  /* 3, 5 or 7. */
    X_EVEN, /* 4, 6 or 8. */
    X_ONE,
    X_TWO,
    X_LARGE, /* With up to a few hundred steps between the lowest value and the highest. */
    X_HUGE,  /* With four or five. */
    X_SPAN,  /* With one step between them. */
    X_MAX,
} Step;

/* The remainder that the cells leave. */
typedef enum {
    REMAINDER_USUAL, /* For small values, from 1 to below x / 2. For others, as their range gives
                        it. */
    REMAINDER_ZERO,
    REMAINDER_HALF,
    REMAINDER_LARGEST,
} Remainder;

typedef struct {
    Values values;
    Step step;
    Remainder remainder;
    bool impossible;
    bool inverted;
} Detail;

enum { SMALL_SPAN = 180, FEWEST_STEPS = 8 };

static ValueRange choose_range(const SuiteLimits *limits, Values values) {
    const int64_t min = limits->own[UNI_VALUE_MIN_VALUE];
    const int64_t max = limits->own[UNI_VALUE_MAX_VALUE];
    if (values == SAMPLE_VALUES || values == SMALL_VALUES) {
        const ValueRange wanted =
            values == SAMPLE_VALUES ? (ValueRange){2, 8} : (ValueRange){1, SMALL_SPAN};
        const int64_t span = wanted.high - wanted.low;
        const int64_t low = max_i64(min, min_i64(wanted.low, max - span));
        return (ValueRange){low, min_i64(low + span, max)};
    }
    if (values == BOTH_SIGNS) {
        return (ValueRange){max_i64(min, -SMALL_SPAN / 3), min_i64(max, SMALL_SPAN / 3)};
    }
    if (values == NEGATIVE_VALUES) {
        const int64_t high = min_i64(max, -1);
        return (ValueRange){max_i64(min, high - SMALL_SPAN), high};
    }
    return (ValueRange){min, values == ONLY_MIN ? min : max};
}

static int64_t choose_x(Prng *prng, const SuiteLimits *limits, const Detail *detail, int64_t span) {
    int64_t x = 1;
    if (detail->step == X_ODD || detail->step == X_EVEN) {
        x = (detail->step == X_ODD ? 3 : 4) + 2 * (int64_t)prng_below(prng, 3);
        x = x * FEWEST_STEPS <= span ? x : min_i64(detail->step == X_ODD ? 3 : 4, span / 2);
    } else if (detail->step == X_LARGE) {
        x = span / prng_between(prng, 20, 300);
    } else if (detail->step == X_HUGE) {
        x = span / 5 + draw_up_to(prng, span / 20);
    } else if (detail->step == X_TWO) {
        x = 2;
    } else if (detail->step != X_ONE) {
        x = detail->step == X_SPAN ? span : limits->own[UNI_VALUE_MAX_X];
    }
    /* The sign of a remainder shows from an x of 2 on. */
    const bool needs_remainders = detail->impossible || detail->values == BOTH_SIGNS;
    return min_i64(max_i64(x, needs_remainders ? 2 : 1), limits->own[UNI_VALUE_MAX_X]);
}

/* Raises the low end to that remainder, unless that loses the last step or the last negative value.
 */
static ValueRange with_remainder(ValueRange range, int64_t x, int64_t remainder) {
    const int64_t low = range.low + ((remainder - range.low) % x + x) % x;
    if (low + x <= range.high && (low < 0) == (range.low < 0)) {
        range.low = low;
    }
    return range;
}

/* Tight limits may leave no room for one. */
static bool has_stray(const Candidate *candidate) {
    for (size_t i = 1; i < candidate_size(candidate) && context_step(candidate->context, i); i++) {
        if ((candidate->values[i] - candidate->values[0]) % candidate->scale.x != 0) {
            return true;
        }
    }
    return false;
}

static const void *build(Candidate *candidate, const Recipe *recipe, const SuiteLimits *limits) {
    const Detail *detail = recipe->detail;
    ValueRange range = choose_range(limits, detail->values);
    if (range.low > range.high ||
        (detail->values == BOTH_SIGNS && (range.low >= 0 || range.high < 0))) {
        return NULL;
    }
    const int64_t x = choose_x(candidate->prng, limits, detail, range.high - range.low);
    if (detail->remainder != REMAINDER_USUAL) {
        const int64_t remainders[] = {[REMAINDER_HALF] = x / 2, [REMAINDER_LARGEST] = x - 1};
        range = with_remainder(range, x, remainders[detail->remainder]);
    } else if (detail->values == SMALL_VALUES || detail->values >= BOTH_SIGNS) {
        /* A remainder of 0 would hide several mistakes. */
        range =
            with_remainder(range, x, 1 + draw_up_to(candidate->prng, max_i64((x - 1) / 2, 1) - 1));
    }
    const size_t size = candidate_size(candidate);
    candidate->scale =
        scale_within(range, x, size, detail->values == UP_TO_MAX ? KEEP_HIGHEST : KEEP_LOWEST);
    if (!pattern_allocate(candidate)) {
        return NULL;
    }
    recipe->fill(candidate);
    if (detail->inverted) {
        pattern_invert(candidate);
    }
    const UniValueInstance *instance = pattern_instance(candidate);
    return instance && (!detail->impossible || has_stray(candidate)) ? instance : NULL;
}

static InputRanges ranges(const SuiteLimits *limits) {
    const ValueRange cells = {limits->own[UNI_VALUE_MIN_VALUE], limits->own[UNI_VALUE_MAX_VALUE]};
    return (InputRanges){.parameter = "X",
                         .parameter_values = {1, limits->own[UNI_VALUE_MAX_X]},
                         .cell_values = cells,
                         .plainest_cell = min_i64(max_i64(0, cells.low), cells.high)};
}

static const Recipe RECIPES[] = {
    {.slug = "sample",
     .purpose = "A first example.",
     .sample = true,
     .size = {.rows = 2, .cols = 2},
     .fill = pattern_rising,
     .detail = &(const Detail){.values = SAMPLE_VALUES, .step = X_TWO}},
    {.slug = "median-odd",
     .purpose = "An odd number of cells, where only the median is a best target: not the mean, the "
                "mode or a neighbour of the median.",
     .size = {.rows = 3, .cols = 5},
     .fill = pattern_median_trap,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_ODD}},
    {.slug = "impossible-balanced",
     .purpose =
         "Four cells have other remainders, which cancel in a sum, a mean or an exclusive or.",
     .size = {.rows = 3, .cols = 4},
     .fill = pattern_balanced_strays,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_ODD, .impossible = true}},
    {.slug = "sorted",
     .purpose = "The most columns, in rising order: slow for quadratic methods, and for a first or "
                "last pivot.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = ANY_SIDE, .rule = SIZE_WIDEST},
     .fill = pattern_rising,
     .detail = &(const Detail){.values = FROM_MIN, .step = X_ONE}},
    {.slug = "median-even",
     .purpose = "An even number of cells, where the average of the middle two cannot be reached.",
     .size = {.rows = 4, .cols = 3},
     .fill = pattern_median_trap,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_EVEN, .inverted = true}},
    {.slug = "both-signs",
     .purpose = "Cells of both signs, for a % or a division that keeps the sign.",
     .size = {.rows = 2, .cols = 4},
     .fill = pattern_uniform,
     .detail = &(const Detail){.values = BOTH_SIGNS, .step = X_ODD}},
    {.slug = "largest-answer",
     .purpose = "The most cells, half of them lowest and half highest: the largest total.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rule = SIZE_LARGEST},
     .fill = pattern_two_values,
     .detail = &(const Detail){.values = FROM_MIN, .step = X_ONE}},
    {.slug = "impossible-last",
     .purpose = "Only the last cell, which is the largest, has another remainder.",
     .size = {.rows = 3, .cols = 3},
     .fill = pattern_stray_last,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_EVEN, .impossible = true}},
    {.slug = "one-cell",
     .purpose = "A single cell, with every limit at its lowest.",
     .size = {.rows = 1, .cols = 1},
     .fill = pattern_equal,
     .detail = &(const Detail){.values = ONLY_MIN, .step = X_ONE}},
    {.slug = "organ-pipe",
     .purpose =
         "The most rows, rising and then falling: slow for a middle or median-of-three pivot.",
     .level = LEVEL_CONTEST,
     .size = {.cols = ANY_SIDE, .rule = SIZE_TALLEST},
     .fill = pattern_organ_pipe,
     .detail = &(const Detail){.values = UP_TO_MAX, .step = X_ONE}},
    {.slug = "impossible-row",
     .purpose = "One whole row has another remainder, so each row alone is possible.",
     .size = {.rows = 4, .cols = 3},
     .fill = pattern_stray_row,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_ODD, .impossible = true}},
    {.slug = "extremes",
     .purpose = "Only the lowest and the highest value, with the highest as the median.",
     .size = {.rows = 7, .cols = 9},
     .fill = pattern_two_values,
     .detail = &(const Detail){.values = UP_TO_MAX, .step = X_ONE}},
    {.slug = "all-equal",
     .purpose = "The most cells, all equal, with the largest x: slow for a "
                "partition that ignores equal cells.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rule = SIZE_LARGEST},
     .fill = pattern_equal,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_MAX}},
    {.slug = "least-target",
     .purpose = "The least cell is the only best target.",
     .size = {.rows = 1, .cols = 5},
     .fill = pattern_mostly_lowest,
     .detail = &(const Detail){.values = FROM_MIN, .step = X_LARGE}},
    {.slug = "half-remainder",
     .purpose = "Every cell lies halfway between two multiples of x, for a division that rounds.",
     .size = {.rows = 2, .cols = 2},
     .fill = pattern_odd_steps,
     .detail =
         &(const Detail){.values = SMALL_VALUES, .step = X_EVEN, .remainder = REMAINDER_HALF}},
    {.slug = "large-remainder",
     .purpose = "The common remainder is just below a large x.",
     .size = {.rows = 2, .cols = 3},
     .fill = pattern_uniform,
     .detail = &(const Detail){.values = FROM_MIN, .step = X_HUGE, .remainder = REMAINDER_LARGEST}},
    {.slug = "impossible-first",
     .purpose = "Only the first cell, which is the smallest, has another remainder.",
     .size = {.rows = 3, .cols = 2},
     .fill = pattern_stray_first,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_ODD, .impossible = true}},
    {.slug = "large-random",
     .purpose = "A large grid with many different values.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = ANY_SIDE, .cols = ANY_SIDE},
     .fill = pattern_uniform,
     .detail = &(const Detail){.values = FROM_MIN, .step = X_ONE}},
    {.slug = "impossible-column",
     .purpose = "One whole column has another remainder, so each column alone is possible.",
     .size = {.rows = 3, .cols = 4},
     .fill = pattern_stray_column,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_EVEN, .impossible = true}},
    {.slug = "impossible-signs",
     .purpose = "The absolute values share a remainder, but the cells do not.",
     .size = {.rows = 2, .cols = 3},
     .fill = pattern_stray_negatives,
     .detail = &(const Detail){.values = BOTH_SIGNS, .step = X_ODD, .impossible = true}},
    {.slug = "impossible-median",
     .purpose = "Only the median has another remainder.",
     .size = {.rows = 3, .cols = 3},
     .fill = pattern_stray_median,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_ODD, .impossible = true}},
    {.slug = "impossible-large",
     .purpose = "In the largest grid, only the last cell has another remainder.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rule = SIZE_LARGEST},
     .fill = pattern_stray_last,
     .detail = &(const Detail){.values = FROM_MIN, .step = X_LARGE, .impossible = true}},
    {.slug = "equal-cells",
     .purpose = "Equal cells need no steps, even if x does not divide them.",
     .size = {.rows = 2, .cols = 3},
     .fill = pattern_equal,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_ODD}},
    {.slug = "large-step",
     .purpose = "Random cells from the whole range, many steps of a large x apart.",
     .size = {.rows = 9, .cols = 11},
     .fill = pattern_uniform,
     .detail = &(const Detail){.values = UP_TO_MAX, .step = X_LARGE}},
    {.slug = "largest-x",
     .purpose = "The largest x, and cells that are not a whole number of steps apart.",
     .size = {.rows = 1, .cols = 2},
     .fill = pattern_stray_last,
     .detail = &(const Detail){.values = FROM_MIN, .step = X_MAX, .impossible = true}},
    {.slug = "sample",
     .purpose = "An example that is impossible.",
     .sample = true,
     .size = {.rows = 2, .cols = 2},
     .fill = pattern_any_remainders,
     .detail = &(const Detail){.values = SAMPLE_VALUES, .step = X_TWO, .impossible = true}},
    {.slug = "impossible-pair",
     .purpose = "Two cells have other remainders, which cancel in the total.",
     .size = {.rows = 3, .cols = 4},
     .fill = pattern_stray_pair,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_EVEN, .impossible = true}},
    {.slug = "greatest-target",
     .purpose = "The greatest cell is the only best target.",
     .size = {.rows = 2, .cols = 2},
     .fill = pattern_mostly_lowest,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_ODD, .inverted = true}},
    {.slug = "impossible-multiple",
     .purpose = "One cell is a multiple of x, so the greatest remainder is the common one.",
     .size = {.rows = 2, .cols = 3},
     .fill = pattern_stray_multiple,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_ODD, .impossible = true}},
    {.slug = "impossible-multiples",
     .purpose =
         "All cells but the last are multiples of x, so the least remainder is the common one.",
     .size = {.rows = 2, .cols = 2},
     .fill = pattern_stray_last,
     .detail = &(const Detail){.values = SMALL_VALUES,
                               .step = X_ODD,
                               .remainder = REMAINDER_ZERO,
                               .impossible = true}},
    {.slug = "impossible-opposite",
     .purpose = "One cell lies as far below a multiple of x as the others lie above one.",
     .size = {.rows = 3, .cols = 2},
     .fill = pattern_stray_opposite,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_ODD, .impossible = true}},
    {.slug = "impossible-by-one",
     .purpose = "With a large x, one cell is off by only 1.",
     .size = {.rows = 2, .cols = 3},
     .fill = pattern_stray_by_one,
     .detail = &(const Detail){.values = FROM_MIN, .step = X_HUGE, .impossible = true}},
    {.slug = "impossible-by-256",
     .purpose = "Two remainders differ by 256, so they are equal in a byte.",
     .size = {.rows = 3, .cols = 2},
     .fill = pattern_stray_by_256,
     .detail = &(const Detail){.values = FROM_MIN, .step = X_HUGE, .impossible = true}},
    {.slug = "impossible-gap",
     .purpose = "Two cells lie more than x apart, but not a whole number of steps.",
     .size = {.rows = 1, .cols = 2},
     .fill = pattern_stray_first,
     .detail = &(const Detail){.values = FROM_MIN, .step = X_ODD, .impossible = true}},
    {.slug = "common-value",
     .purpose = "Most cells of the largest grid are equal, more of them than 16 bits can count.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rule = SIZE_LARGEST},
     .fill = pattern_mostly_lowest,
     .detail = &(const Detail){.values = FROM_MIN, .step = X_ONE}},
    {.slug = "reversed",
     .purpose = "The most cells, in falling order: the worst case of insertion sort.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rule = SIZE_LARGEST},
     .fill = pattern_falling,
     .detail = &(const Detail){.values = UP_TO_MAX, .step = X_ONE}},
    {.slug = "all-negative",
     .purpose = "Every cell is negative.",
     .size = {.rows = 3, .cols = 3},
     .fill = pattern_median_trap,
     .detail = &(const Detail){.values = NEGATIVE_VALUES, .step = X_ODD}},
    {.slug = "one-step",
     .purpose = "Two cells, as far apart as one step can be.",
     .size = {.rows = 2, .cols = 1},
     .fill = pattern_falling,
     .detail = &(const Detail){.values = FROM_MIN, .step = X_SPAN}},
    {.slug = "one-row",
     .purpose = "A single row.",
     .size = {.rows = 1, .cols = 7},
     .fill = pattern_median_trap,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_ODD, .inverted = true}},
    {.slug = "one-column",
     .purpose = "A single column.",
     .size = {.rows = 8, .cols = 1},
     .fill = pattern_median_trap,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_ODD}},
    {.slug = "steps-of-one",
     .purpose = "With an x of 1, every grid is possible.",
     .size = {.rows = 5, .cols = 5},
     .fill = pattern_median_trap,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_ONE}},
    {.slug = "median-of-three",
     .purpose = "An order that is slow for the median of the first, middle and last cell as pivot.",
     .level = LEVEL_CONTEST,
     .size = {.rule = SIZE_LARGEST},
     .fill = pattern_median_of_three_killer,
     .detail = &(const Detail){.values = FROM_MIN, .step = X_ONE}},
    {.slug = "two-values",
     .purpose = "Two values equally often, so that both are best targets.",
     .size = {.rows = 2, .cols = 2},
     .fill = pattern_two_values,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_EVEN}},
    {.slug = "lone-cell",
     .purpose = "A single cell needs no steps, whatever it holds.",
     .size = {.rows = 1, .cols = 1},
     .fill = pattern_falling,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_ODD}},
    {.slug = "impossible-mixed",
     .purpose = "The cells have remainders of every kind.",
     .size = {.rows = 5, .cols = 4},
     .fill = pattern_any_remainders,
     .detail = &(const Detail){.values = SMALL_VALUES, .step = X_ODD, .impossible = true}},
    {.slug = "impossible-one",
     .purpose = "One cell somewhere has another remainder.",
     .size = {.rows = 10, .cols = 10},
     .fill = pattern_one_stray,
     .detail = &(const Detail){.values = FROM_MIN, .step = X_LARGE, .impossible = true}},
    {.slug = "skewed",
     .purpose = "Most cells are low, and a few lie far above.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 25, .cols = 41},
     .fill = pattern_skewed,
     .detail = &(const Detail){.values = FROM_MIN, .step = X_ODD}},
    {.slug = "few-values",
     .purpose = "A large grid with few different values, most of them high.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = ANY_SIDE, .cols = ANY_SIDE},
     .fill = pattern_skewed,
     .detail = &(const Detail){.values = UP_TO_MAX, .step = X_LARGE, .inverted = true}},
    {.slug = "impossible-hidden",
     .purpose = "In a larger grid, two cells have other remainders, which cancel in the total.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 60, .cols = 50},
     .fill = pattern_stray_pair,
     .detail = &(const Detail){.values = FROM_MIN, .step = X_EVEN, .impossible = true}},
    {.slug = "one-row-random",
     .purpose = "A long random row.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 1, .cols = 1001},
     .fill = pattern_uniform,
     .detail = &(const Detail){.values = UP_TO_MAX, .step = X_EVEN}},
};

const SuitePlan UNI_VALUE_PLAN = {
    .defaults =
        {.max_cells = 100000,
         .own =
             {[UNI_VALUE_MIN_VALUE] = 1, [UNI_VALUE_MAX_VALUE] = 10000, [UNI_VALUE_MAX_X] = 10000},
         .level = LEVEL_CONTEST},
    .own_limits = {[UNI_VALUE_MIN_VALUE] = {.name = "min_value",
                                            .least = -INTEGER_MAX,
                                            .is_floor_of_next = true},
                   [UNI_VALUE_MAX_VALUE] = {.name = "max_value", .least = -INTEGER_MAX},
                   [UNI_VALUE_MAX_X] = {.name = "max_x", .least = 1}},
    .own_limit_count = UNI_VALUE_LIMIT_COUNT,
    .ranges = ranges,
    .easy_cells = {[LEVEL_CORRECT] = 400, [LEVEL_TEXTBOOK] = 2000},
    .recipes = RECIPES,
    .recipe_count = COUNT_OF(RECIPES),
    .build = build,
};

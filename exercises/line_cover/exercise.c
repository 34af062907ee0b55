/* The families of generator 1. Like its fills, they never change. */
#include "exercises/line_cover/exercise.h"

#include "exercises/cover/shapes.h"
#include "exercises/line_cover/frozen_fills.h"
#include "exercises/line_cover/mistakes.h"
#include "exercises/line_cover/plan.h"
#include "solvers/base/common.h"

/* In a wide grid, `line` is the row and `place` the column. In a tall grid it is the reverse. */
static uint8_t *mark_at(const Candidate *candidate, size_t line, size_t place) {
    return candidate->rows <= candidate->cols ? &candidate->marks[line * candidate->cols + place]
                                              : &candidate->marks[place * candidate->cols + line];
}

/* Plants three lines with two holes each, and clears the rest of the seven lines that these holes
 * touch:
 *
 *     ##..
 *     #.#.
 *     #..#
 *
 * The greedy method lays a board on the first column, and then still needs three more. */
static void plant_greedy_trap(const Candidate *candidate) {
    enum { LEGS = 3 };
    const uint32_t shorter = min_u32(candidate->rows, candidate->cols);
    const uint32_t longer = max_u32(candidate->rows, candidate->cols);
    if (shorter < LEGS || longer <= LEGS) {
        return;
    }
    const uint32_t first_line = prng_below(candidate->prng, shorter - LEGS + 1);
    const uint32_t shared = prng_below(candidate->prng, longer - LEGS);
    for (uint32_t line = 0; line < shorter; line++) {
        const bool is_leg = line >= first_line && line < first_line + LEGS;
        for (uint32_t place = is_leg ? 0 : shared; place <= (is_leg ? longer - 1 : shared + LEGS);
             place++) {
            *mark_at(candidate, line, place) =
                is_leg && (place == shared || place == shared + 1 + line - first_line);
        }
    }
}

/* With a line of the shorter side intact, fewer boards cover the holes than the intact cells. */
static void clear_a_line(const Candidate *candidate) {
    const uint32_t line = prng_below(candidate->prng, min_u32(candidate->rows, candidate->cols));
    for (uint32_t place = 0; place < max_u32(candidate->rows, candidate->cols); place++) {
        *mark_at(candidate, line, place) = 0;
    }
}

/* On a grid only a few lines thick, random draws seldom defeat these two methods. */
static void plant_counterexample(const Candidate *candidate) {
    if (candidate->may_construct && candidate->to_defeat == &LINE_COVER_MISTAKES[GREEDY_LINE]) {
        plant_greedy_trap(candidate);
    } else if (candidate->may_construct &&
               candidate->to_defeat == &LINE_COVER_MISTAKES[WRONG_POLARITY]) {
        clear_a_line(candidate);
    }
}

/* Two or three holes for each line of the shorter side. In a long grid they keep to a few evenly
 * spaced lines of the longer side, since otherwise no two holes would share one of those. */
static void fill_random(const Candidate *candidate) {
    uint32_t shorter = min_u32(candidate->rows, candidate->cols);
    uint32_t rows = min_u32(candidate->rows, shorter + 2);
    uint32_t cols = min_u32(candidate->cols, shorter + 2);
    for (uint32_t n = prng_between(candidate->prng, 2 * shorter, 3 * shorter); n > 0; n--) {
        uint32_t row = prng_below(candidate->prng, rows) * candidate->rows / rows;
        uint32_t col = prng_below(candidate->prng, cols) * candidate->cols / cols;
        candidate->marks[(size_t)row * candidate->cols + col] = 1;
    }
    plant_counterexample(candidate);
}

static void fill_half(const Candidate *candidate) {
    shape_scatter(candidate, 50);
    plant_counterexample(candidate);
}

static const Family FAMILIES[] = {
    {.id = "random",
     .shape = "Two or three holes for each line of the shorter side.",
     .takes_density = true,
     .fill = fill_random},
    {.id = "full", .shape = "Every cell is a hole.", .fill = shape_full},
    {.id = "nearly-full",
     .shape = "From 90 to 97 cells in 100 are holes.",
     .fill = shape_nearly_full},
    {.id = "snake",
     .shape = "A staircase of holes with one augmenting path through all its rows, as deep as a "
              "recursive search can go.",
     .fill = holes_snake},
    {.id = "triangle",
     .shape = "The upper left half is holes. Each row displaces all earlier ones, so plain Kuhn "
              "takes cubic time.",
     .fill = holes_triangle},
    {.id = "one-row",
     .shape = "A single row, half of it holes.",
     .rows = 1,
     .takes_density = true,
     .fill = fill_half},
    {.id = "one-column",
     .shape = "A single column, half of it holes.",
     .cols = 1,
     .takes_density = true,
     .fill = fill_half},
    {.id = "empty", .shape = "There are no holes.", .fill = shape_empty},
    {.id = "traps",
     .shape = "Small traps along the diagonal, for greedy rules and for searches that never clear "
              "their marks.",
     .fill = holes_traps},
    {.id = "dead-ends",
     .shape = "Ladders of dead ends beside long augmenting paths. At 500×500, "
              "Hopcroft-Karp takes exponential time unless it marks the lines that failed.",
     .fill = holes_dead_ends},
    {.id = "staircases",
     .shape = "Staircases of every length, each of which takes Hopcroft-Karp another phase.",
     .fill = holes_staircases},
    {.id = "cross",
     .shape = "The holes lie in a few rows and a few columns, so that most searches fail.",
     .fill = holes_cross},
    {.id = "hidden-matching",
     .shape = "A shuffled band of holes in which nearly every greedy choice must be undone.",
     .fill = holes_hidden_matching},
};

static const void *make(Candidate *candidate) {
    if (!shape_allocate(candidate)) {
        return NULL;
    }
    if (!shape_at_density(candidate)) {
        candidate->family->fill(candidate);
    }
    return holes_instance(candidate);
}

const Exercise LINE_COVER_EXERCISE = {
    .answer = line_cover_answer,
    .mistakes = LINE_COVER_MISTAKES,
    .mistake_count = LINE_COVER_MISTAKE_COUNT,
    .naive = &LINE_COVER_MISTAKES[ONE_DIRECTION],
    .greedy = &LINE_COVER_MISTAKES[GREEDY_LINE],
    .families = FAMILIES,
    .family_count = COUNT_OF(FAMILIES),
    .sides = {[EASY] = {4, 6}, [MEDIUM] = {6, 9}, [HARD] = {9, 12}},
    .takes = {[OPTION_DENSITY] = true},
    .find_conflict = shape_find_conflict,
    .make = make,
    .suite = &LINE_COVER_PLAN,
};

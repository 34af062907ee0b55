#include "exercises/adjacent_ones/exercise.h"

#include "exercises/adjacent_ones/patterns.h"
#include "exercises/adjacent_ones/plan.h"
#include "exercises/cover/shapes.h"
#include "exercises/cover/wrong_methods.h"
#include "solvers/adjacent_ones/lattice.h"
#include "solvers/base/common.h"

static bool answer(Context *context, const void *instance, int64_t *result) {
    Mark scratch = context_mark(context);
    Lattice lattice;
    lattice_init(&lattice, instance);
    bool finished = lattice.graph.form->match(context, &lattice.graph);
    *result = lattice.graph.matching_size;
    context_rewind(context, scratch);
    return finished;
}

static bool smaller_colour(Context *context, const void *instance, int64_t *result) {
    const BitGrid *grid = instance;
    uint32_t ones[2] = {0, 0};
    for (uint32_t row = 0; row < grid->rows; row++) {
        for (uint32_t col = 0; col < grid->cols; col++) {
            ones[(row + col) % 2] += grid->cells[(size_t)row * grid->cols + col];
        }
        if (!context_spend(context, grid->cols)) {
            return false;
        }
    }
    *result = min_u32(ones[0], ones[1]);
    return true;
}

static bool greedy_degree(Context *context, const void *instance, int64_t *result) {
    Lattice lattice;
    lattice_init(&lattice, instance);
    return cover_greedily(context, &lattice.graph, result);
}

static bool no_augmenting(Context *context, const void *instance, int64_t *result) {
    Lattice lattice;
    lattice_init(&lattice, instance);
    return match_without_augmenting(context, &lattice.graph, result);
}

static bool double_counted(Context *context, const void *instance, int64_t *result) {
    bool finished = answer(context, instance, result);
    *result *= 2;
    return finished;
}

enum { SMALLER_COLOUR, GREEDY_DEGREE, NO_AUGMENTING, DOUBLE_COUNTED };

static const Mistake MISTAKES[] = {
    [SMALLER_COLOUR] =
        {.id = "smaller-colour",
         .method = "Count the 1s whose row + col is even and those whose row + col is odd, lone 1s "
                   "included, and answer the smaller count.",
         .remark = "This is what you get if you flip every 1 of the rarer chessboard colour. That "
                   "works, but different parts of the grid may call for different colours.",
         .run = smaller_colour},
    [GREEDY_DEGREE] =
        {.id = "greedy-degree",
         .method = "Flip the 1 with the most neighbouring 1s, the first in reading order on a tie, "
                   "until no two 1s are adjacent.",
         .remark = "This is what you get if you always flip the 1 with the most neighbours. Its "
                   "neighbours may each need flipping anyway, and then that flip was wasted.",
         .run = greedy_degree},
    [NO_AUGMENTING] =
        {.id = "no-augmenting",
         .method = "In reading order, pair each 1 whose row + col is even with its first unpaired "
                   "neighbouring 1 (above, left, right, below), and count the pairs.",
         .remark = "This is what you get if you pair neighbours as they come and never undo a "
                   "pair. Look for augmenting paths: moving earlier pairs makes room for more.",
         .run = no_augmenting},
    [DOUBLE_COUNTED] =
        {.id = "double-counted",
         .method = "Count the cells of a maximum matching rather than its pairs: twice the answer.",
         .remark = "This is what you get if you count each matched pair from both of its ends. "
                   "Search from the cells of one colour only.",
         .run = double_counted},
};

static void fill_random(const Candidate *candidate) {
    shape_scatter(candidate, prng_between(candidate->prng, 60, 82));
}

static const Family FAMILIES[] = {
    {.id = "random",
     .shape = "From 60 to 82 cells in 100 are 1.",
     .takes_density = true,
     .fill = fill_random},
    {.id = "full", .shape = "Every cell is 1: the most edges there can be.", .fill = shape_full},
    {.id = "nearly-full",
     .shape = "From 90 to 97 cells in 100 are 1. Augmenting paths are long, and Kuhn's method is "
              "slow.",
     .fill = shape_nearly_full},
    {.id = "snake",
     .shape = "One path of 1s winds through the grid, as deep as a recursive search can go.",
     .fill = ones_snake},
    {.id = "one-row",
     .shape = "A single random row.",
     .rows = 1,
     .takes_density = true,
     .fill = fill_random},
    {.id = "one-column",
     .shape = "A single random column.",
     .cols = 1,
     .takes_density = true,
     .fill = fill_random},
    {.id = "empty", .shape = "No cell is 1.", .fill = shape_empty},
    {.id = "chessboard",
     .shape = "The 1s touch only at corners, so the answer is 0.",
     .fill = ones_chessboard},
    {.id = "traps",
     .shape = "Small traps side by side, for greedy rules and for searches that never clear their "
              "marks.",
     .fill = ones_traps},
    {.id = "dead-ends",
     .shape =
         "Diamonds of 1s that are all dead ends, inside rings with long augmenting paths. At "
         "300×300, Hopcroft-Karp takes exponential time unless it marks the cells that failed.",
     .fill = ones_dead_ends},
    {.id = "long-paths",
     .shape = "Two winding paths that differ only at their ends. A greedy start goes wrong all "
              "along one of them.",
     .fill = ones_long_paths},
    {.id = "surplus",
     .shape = "One colour has far more 1s than can be paired, and each search that fails crosses "
              "the grid.",
     .fill = ones_even_surplus},
};

static const void *make(Candidate *candidate) {
    if (!shape_allocate(candidate)) {
        return NULL;
    }
    if (!shape_at_density(candidate)) {
        candidate->family->fill(candidate);
    }
    return ones_instance(candidate);
}

const Exercise ADJACENT_ONES_EXERCISE = {
    .answer = answer,
    .mistakes = MISTAKES,
    .mistake_count = COUNT_OF(MISTAKES),
    .naive = &MISTAKES[SMALLER_COLOUR],
    .greedy = &MISTAKES[GREEDY_DEGREE],
    .families = FAMILIES,
    .family_count = COUNT_OF(FAMILIES),
    .sides = {[EASY] = {4, 5}, [MEDIUM] = {6, 7}, [HARD] = {8, 10}},
    .takes = {[OPTION_DENSITY] = true},
    .find_conflict = shape_find_conflict,
    .make = make,
    .suite = &ADJACENT_ONES_PLAN,
};

/* The families of generator 1. Like its fills, they never change. */
#include "exercises/adjacent_ones/exercise.h"

#include "exercises/adjacent_ones/frozen_fills.h"
#include "exercises/adjacent_ones/mistakes.h"
#include "exercises/adjacent_ones/plan.h"
#include "exercises/cover/shapes.h"
#include "solvers/base/common.h"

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
    .answer = adjacent_ones_answer,
    .mistakes = ADJACENT_ONES_MISTAKES,
    .mistake_count = ADJACENT_ONES_MISTAKE_COUNT,
    .naive = &ADJACENT_ONES_MISTAKES[SMALLER_COLOUR],
    .greedy = &ADJACENT_ONES_MISTAKES[GREEDY_DEGREE],
    .families = FAMILIES,
    .family_count = COUNT_OF(FAMILIES),
    .sides = {[EASY] = {4, 5}, [MEDIUM] = {6, 7}, [HARD] = {8, 10}},
    .takes = {[OPTION_DENSITY] = true},
    .find_conflict = shape_find_conflict,
    .make = make,
    .suite = &ADJACENT_ONES_PLAN,
};

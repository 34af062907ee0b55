#include "solvers/adjacent_ones/exercise.h"

#include "solvers/adjacent_ones/lattice.h"
#include "solvers/cover/shapes.h"
#include "solvers/cover/wrong_methods.h"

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

/* Every other row is full, and a single 1 at alternate ends joins it to the next. */
static void fill_snake(const Candidate *candidate) {
    uint32_t turn = prng_below(candidate->prng, 2);
    for (uint32_t row = 0; row < candidate->rows; row++) {
        uint32_t joint = (row / 2 + turn) % 2 ? 0 : candidate->cols - 1;
        for (uint32_t col = 0; col < candidate->cols; col++) {
            candidate->marks[(size_t)row * candidate->cols + col] = row % 2 == 0 || col == joint;
        }
    }
}

static const Family FAMILIES[] = {
    {.id = "random", .shape = "From 60 to 82 cells in 100 are 1.", .fill = fill_random},
    {.id = "full", .shape = "Every cell is 1: the most edges there can be.", .fill = shape_full},
    {.id = "nearly-full",
     .shape = "From 90 to 97 cells in 100 are 1. Augmenting paths are long, and Kuhn's method is "
              "slow.",
     .fill = shape_nearly_full},
    {.id = "snake",
     .shape = "One path of 1s winds through the grid, as deep as a recursive search can go.",
     .fill = fill_snake},
    {.id = "one-row", .shape = "A single random row.", .rows = 1, .fill = fill_random},
    {.id = "one-column", .shape = "A single random column.", .cols = 1, .fill = fill_random},
};

static const void *make(Context *context, Candidate *candidate) {
    BitGrid *grid = context_alloc(context, 1, sizeof *grid);
    candidate->marks = context_alloc(context, candidate->rows, candidate->cols);
    if (!grid || !candidate->marks) {
        return NULL;
    }
    candidate->family->fill(candidate);
    *grid = (BitGrid){.rows = candidate->rows, .cols = candidate->cols, .cells = candidate->marks};
    return grid;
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
    .make = make,
};

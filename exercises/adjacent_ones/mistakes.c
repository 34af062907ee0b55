#include "exercises/adjacent_ones/mistakes.h"

#include "exercises/cover/wrong_methods.h"
#include "solvers/adjacent_ones/lattice.h"
#include "solvers/base/common.h"

bool adjacent_ones_answer(Context *context, const void *instance, int64_t *result) {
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
    bool finished = adjacent_ones_answer(context, instance, result);
    *result *= 2;
    return finished;
}

const Mistake ADJACENT_ONES_MISTAKES[] = {
    [SMALLER_COLOUR] =
        {.id = "smaller-colour",
         .method = "Count the 1s whose row + col is even and those whose row + col is odd, lone 1s "
                   "included, and answer the smaller count.",
         .remark = "This is what you get if you colour the grid like a chessboard, and flip every "
                   "1 of the rarer colour. That works, but different parts of the grid may call "
                   "for different colours.",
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
         .remark = "This is what you get if you count pairs of neighbouring 1s, making them as "
                   "they come and never undoing one. Moving earlier pairs, along what is called an "
                   "augmenting path, makes room for more.",
         .run = no_augmenting},
    [DOUBLE_COUNTED] =
        {.id = "double-counted",
         .method = "Count the cells of a maximum matching rather than its pairs: twice the answer.",
         .remark =
             "This is what you get if you pair up neighbouring 1s, and count each pair from both "
             "of its ends. Colour the grid like a chessboard, and search from one colour only.",
         .run = double_counted},
};

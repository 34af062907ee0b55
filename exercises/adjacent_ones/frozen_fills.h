/* The ways in which generator 1 fills an adjacent-ones grid. Clients keep their seeds, so what
 * these draw must never change. Suites use them too, but a fill that only a suite needs belongs in
 * plan.c. */
#pragma once

#include "exercises/cover/shapes.h"

/* The instance of a filled candidate, or NULL if the context has halted. */
const BitGrid *ones_instance(const Candidate *candidate);

/* Grids on which the heuristics of cover/heuristics.h fail in most scan orders. They were found by
 * simulated annealing on the score of trap_tally. */
enum {
    ONES_TINY_TRAP,
    ONES_SIMPLE_TRAP,
    ONES_SMALL_LEAF_TRAP,
    ONES_LEAF_TRAP,
    ONES_SEARCH_TRAP,
    ONES_MIXED_TRAP,
    ONES_TRAP_COUNT
};
extern const Picture ONES_TRAPS[ONES_TRAP_COUNT];

Fill ones_traps;
Fill ones_chessboard;
Fill ones_snake;
Fill ones_long_paths;
Fill ones_dead_ends;

/* More 1s of one colour than can be paired. A cell's colour is (row + col) % 2. */
void ones_surplus_of(const Candidate *candidate, uint32_t colour);
Fill ones_even_surplus;

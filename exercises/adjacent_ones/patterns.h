/* Fillings of an adjacent-ones grid, for the families and the suite. Those that a family uses are
 * part of generator 1, and so are the traps. */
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

/* The cells whose row + col is even, or odd, are the ones in surplus. */
Fill ones_even_surplus;
Fill ones_odd_surplus;

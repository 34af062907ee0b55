/* Fillings of a line-cover grid, for the families and the suite. Those that a family uses are part
 * of generator 1, and so are the traps. */
#pragma once

#include "exercises/cover/shapes.h"
#include "solvers/line_cover/line_cover.h"

/* Turns the marks of a filled candidate into 0s and the rest into 1s, and returns that instance, or
 * NULL if the context has halted. */
const LineCoverInstance *holes_instance(const Candidate *candidate);

/* Grids on which the heuristics of cover/heuristics.h fail in most scan orders. They were found by
 * simulated annealing on the score of trap_tally. */
enum {
    HOLES_TINY_TRAP,
    HOLES_SIMPLE_TRAP,
    HOLES_SMALL_LEAF_TRAP,
    HOLES_LEAF_TRAP,
    HOLES_SEARCH_TRAP,
    HOLES_MIXED_TRAP,
    HOLES_TRAP_COUNT
};
extern const Picture HOLES_TRAPS[HOLES_TRAP_COUNT];

Fill holes_traps;
Fill holes_snake;
Fill holes_triangle;
Fill holes_staircases;
Fill holes_dead_ends;
Fill holes_cross;
Fill holes_hidden_matching;

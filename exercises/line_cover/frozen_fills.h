/* The ways in which generator 1 fills a line-cover grid. Clients keep their seeds, so what these
 * draw must never change. Suites use them too, but a fill that only a suite needs belongs in
 * plan.c. */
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

/* The numbers below `count` in random order, or NULL if the context halts. */
uint32_t *shuffled_lines(const Candidate *candidate, uint32_t count);

Fill holes_traps;
Fill holes_snake;
Fill holes_triangle;
Fill holes_staircases;
Fill holes_dead_ends;
Fill holes_cross;
Fill holes_hidden_matching;

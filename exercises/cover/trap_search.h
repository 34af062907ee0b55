/* A seeded local search for small grids on which the heuristics go wrong, whatever order a program
 * scans the grid in. */
#pragma once

#include "exercises/cover/heuristics.h"
#include "exercises/cover/shapes.h"
#include "exercises/suite_plan.h"

enum { TRAP_MAX_CELLS = SMALL_MAX_VERTICES - 1 };

/* The orders in which programs see a problem's grid as a graph. */
typedef struct {
    uint32_t count;
    void (*build)(const Candidate *candidate, uint32_t order, SmallGraph *graph);
} ScanOrders;

typedef struct {
    const ScanOrders *orders;
    unsigned kinds;       /* Of heuristic to defeat. */
    const Picture *start; /* A good grid to start from. May be NULL. */
} TrapGoal;

/* Tries the heuristics on the candidate in each order, but stops once more than `most_right` have
 * been right. */
HeuristicTally trap_tally(const Candidate *candidate, const TrapGoal *goal, uint32_t most_right);

/* Fills a candidate of at most TRAP_MAX_CELLS. If the start fits, the result defeats at least as
 * many heuristics as it does. */
void trap_search(const Candidate *candidate, const TrapGoal *goal);

/* Gives the candidate its cells and fills them. A recipe has either a fill, or else a TrapGoal as
 * its detail. */
bool fill_from_recipe(Candidate *candidate, const Recipe *recipe);

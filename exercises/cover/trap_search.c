#include "exercises/cover/trap_search.h"

#include <assert.h>
#include <string.h>

/* A run of a heuristic takes a few microseconds. A search from a good start needs fewer, since it
 * only has to make each seed's grid differ. */
enum { RUNS_FROM_START = 6000, RUNS_FROM_SCRATCH = 12000, MAX_STEPS_PER_CELL = 40 };

HeuristicTally trap_tally(const Candidate *candidate, const TrapGoal *goal, uint32_t most_right) {
    HeuristicTally tally = {0};
    SmallGraph graph;
    uint32_t answer = 0;
    for (uint32_t order = 0; order < goal->orders->count && tally.right <= most_right; order++) {
        goal->orders->build(candidate, order, &graph);
        answer = order == 0 ? small_graph_answer(&graph) : answer;
        heuristics_try(&graph, goal->kinds, answer, &tally);
    }
    return tally;
}

/* Flips one or two cells at a time, and keeps the change unless more heuristics are then right. */
void trap_search(const Candidate *candidate, const TrapGoal *goal) {
    const uint32_t size = candidate->rows * candidate->cols;
    assert(size <= TRAP_MAX_CELLS);
    const bool has_start = goal->start && picture_rows(goal->start) <= candidate->rows &&
                           picture_cols(goal->start) <= candidate->cols;
    if (has_start) {
        shape_draw(candidate, goal->start, (Cell){0, 0}, UNTURNED);
    } else {
        shape_scatter(candidate, 55);
    }
    uint32_t fewest_right = trap_tally(candidate, goal, UINT32_MAX).right;
    const uint32_t max_runs = has_start ? RUNS_FROM_START : RUNS_FROM_SCRATCH;
    for (uint32_t step = 0, runs = 0; step < MAX_STEPS_PER_CELL * size && runs < max_runs; step++) {
        uint8_t before[TRAP_MAX_CELLS];
        memcpy(before, candidate->marks, size);
        for (uint32_t flips = prng_between(candidate->prng, 1, 2); flips > 0; flips--) {
            candidate->marks[prng_below(candidate->prng, size)] ^= 1;
        }
        const HeuristicTally tally = trap_tally(candidate, goal, fewest_right);
        if (tally.right <= fewest_right) {
            fewest_right = tally.right;
        } else {
            memcpy(candidate->marks, before, size);
        }
        runs += tally.run;
        if (!context_spend(candidate->context, (uint64_t)tally.run * size)) {
            return;
        }
    }
}

bool fill_from_recipe(Candidate *candidate, const Recipe *recipe) {
    if (!shape_allocate(candidate)) {
        return false;
    }
    if (recipe->fill) {
        recipe->fill(candidate);
    } else {
        trap_search(candidate, recipe->detail);
    }
    return true;
}

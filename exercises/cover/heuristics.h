/* The wrong methods that programs use for a least vertex cover, on graphs small enough to try them
 * all many times. Each breaks a tie by taking the first vertex, so reordering a graph imitates a
 * program that scans it in another order. Those of wrong_methods.h have one fixed order. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SMALL_MAX_VERTICES = 101 };

typedef struct {
    uint8_t count;
    bool is_left[SMALL_MAX_VERTICES]; /* The side from which a program searches. */
    uint8_t degree[SMALL_MAX_VERTICES];
    uint8_t neighbours[SMALL_MAX_VERTICES][SMALL_MAX_VERTICES];
} SmallGraph;

/* Kinds of heuristic. Several make a set, as its bits. */
enum {
    SIMPLE_GREEDY = 1, /* Highest degree first, first fit, or the smaller side of each component. */
    LEAF_GREEDY = 2,   /* Leaves or the lowest degree first, which is right on every tree. */
    FAULTY_SEARCH = 4, /* Augmenting paths with marks never cleared, or of bounded length. */
    ALL_HEURISTICS = SIMPLE_GREEDY | LEAF_GREEDY | FAULTY_SEARCH,
};

typedef struct {
    uint32_t run, right;
} HeuristicTally;

/* The size of a maximum matching. */
uint32_t small_graph_answer(const SmallGraph *graph);

/* Runs every heuristic of the given kinds, and adds to the tally. */
void heuristics_try(const SmallGraph *graph, unsigned kinds, uint32_t answer,
                    HeuristicTally *tally);

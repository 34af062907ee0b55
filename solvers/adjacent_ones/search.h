/* Breadth-first search along alternating paths: from a cell to each paired neighbour, and on to
 * that neighbour's mate. So it stays in one colour. Both the matcher and König's construction spend
 * most of their time here. */
#pragma once

#include "solvers/adjacent_ones/board.h"

/* Distances count in fours, which leaves room for a direction in the low bits. */
enum { DISTANCE_UNIT = 4 };
#define UNREACHED UINT32_C(0xfcfcfcfc)

/* What two neighbours of a cell add to the queue: the way to the mate of each that is paired. */
typedef struct {
    uint32_t offsets[2];
    size_t count;
} Onward;

typedef struct {
    const Board *board;
    Side colour;
    uint32_t *distance; /* By slot of that colour. */
    uint8_t *open; /* The other colour's mates, with WALL for each cell next to a visited one. */
    uint32_t *queue;
    size_t head, tail; /* The queue's cells before `head` have been visited. */
    uint32_t level;
    Onward across[WALL + 1][8], along[WALL + 1][8]; /* By the states of the two neighbours. */
} Search;

/* The context owns the arrays. */
bool search_init(Context *context, const Board *board, Side colour, Search *search);

/* Begins again, with nothing in the queue. The caller then adds the cells to start from. */
void search_reset(Search *search);

/* Visits the cells that are in the queue, which are one step further than the last. */
bool search_advance(Context *context, Search *search);

static inline bool search_is_over(const Search *search) {
    return search->head == search->tail;
}

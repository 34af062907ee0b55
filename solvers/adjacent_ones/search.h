/* Breadth-first search along alternating paths: from a cell to each paired neighbour, and on to
 * that neighbour's mate. So it stays in one colour. Both the matcher and König's construction spend
 * most of their time here.
 *
 * It has three gears, by how many cells a level has: branches for a few, a queue without branches
 * for many, and for a crowd the flood of flood.h. */
#pragma once

#include "solvers/adjacent_ones/board.h"

/* Distances count in fours, which leaves room for a direction in the low bits. */
enum { DISTANCE_UNIT = 4 };
#define UNREACHED UINT32_C(0xfcfcfcfc)

/* What two opposite neighbours of a cell add to the queue, by 8 × one's state + the other's. */
typedef struct {
    uint32_t offsets[8 * (WALL + 1)][2]; /* From the cell to the mate of each that is paired. */
    size_t counts[8 * (WALL + 1)];
} Onward;

typedef struct {
    const Board *board;
    Side colour;
    uint32_t *distance; /* By slot of that colour. */
    uint8_t *open; /* The other colour's mates, with WALL for each cell next to a visited one. */
    uint32_t *queue;
    size_t head, tail; /* The cells from `head` to `tail` are the next level. */
    uint32_t level;
    size_t cost; /* So far, in cells that the queue visits in the same time. */
    Onward sideways, upright;
} Search;

/* The context owns the arrays. */
bool search_init(Context *context, const Board *board, Side colour, Search *search);

/* Begins again, with nothing in the queue. The caller then adds the cells to start from. */
bool search_reset(Context *context, Search *search);

/* Visits one level of cells or, where levels are thin or crowded, many. */
bool search_advance(Context *context, Search *search);

static inline bool search_is_over(const Search *search) {
    return search->head == search->tail;
}

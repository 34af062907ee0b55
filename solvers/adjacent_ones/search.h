/* Breadth-first search along alternating paths: from a cell to each matched neighbour, and on to
 * that neighbour's mate. So it stays in one colour. Push-relabel takes its labels from the
 * distances. The matching need not be maximum, but its mates must agree.
 *
 * It picks one of three methods by the size of the frontier: a plain queue for a few cells, a queue
 * without branches for many, and for a large share of the grid the bit-parallel one of flood.h. */
#pragma once

#include "solvers/adjacent_ones/checkerboard.h"

/* Distances count in fours, which leaves room for a direction in the low bits. */
enum { DISTANCE_UNIT = 4 };
#define UNREACHED UINT32_C(0xfcfcfcfc)

/* What two opposite neighbours of a cell add to the queue, by 8 × one's state + the other's. */
typedef struct {
    uint32_t offsets[8 * (WALL + 1)][2]; /* From the cell to the mate of each that is matched. */
    size_t counts[8 * (WALL + 1)];
} Successors;

typedef struct {
    const Checkerboard *board;
    Side colour;
    uint32_t *distance; /* By slot of that colour. */
    uint8_t *open; /* The other colour's mates, with WALL for each cell next to a visited one. */
    uint32_t *queue;
    size_t head, tail; /* The cells from `head` to `tail` are the frontier. */
    uint32_t level;
    size_t cost; /* So far, in cells that the queue visits in the same time. */
    Successors horizontal, vertical;
} Search;

/* The context owns the arrays. */
bool search_init(Context *context, const Checkerboard *board, Side colour, Search *search);

/* Makes the searches after the next reset stay in this colour. */
void search_set_colour(Search *search, Side colour);

/* Begins again, with nothing in the queue. The caller then adds the cells to start from. */
bool search_reset(Context *context, Search *search);

/* Visits one level of cells or, where the frontier is very narrow or very wide, many. */
bool search_advance(Context *context, Search *search);

/* Visits exactly one level, with the queue without branches. */
bool search_visit_level(Context *context, Search *search);

static inline bool search_is_over(const Search *search) {
    return search->head == search->tail;
}

/* A grid as the matcher works on it: one byte a cell, which says where the cell's mate is.
 *
 * The grid lies inside a border of walls, so no step needs a bounds check; a 0 is a wall too. With
 * the border the width is odd, so the two colours alternate even across the ends of rows, and a
 * cell's colour, which is its Side, is the lowest bit of its position. Each colour has an array of
 * its own, since most loops read only one: that halves their cache lines and lets them vectorise.
 * The rest of the position is the cell's slot, its index in that array.
 */
#pragma once

#include "solvers/cover/bigraph.h"
#include "solvers/grid.h"

/* Opposite directions differ in the lowest bit. */
enum { TO_RIGHT, TO_LEFT, TO_BELOW, TO_ABOVE, UNMATCHED, WALL };

typedef struct {
    uint32_t rows, cols;
    size_t width;
    size_t slots;         /* In each colour's array. */
    uint8_t *mates[2];    /* By colour and slot. */
    ptrdiff_t step[2][4]; /* By colour and direction: from a slot to that of its neighbour. */
} Checkerboard;

/* Every 1 starts as UNMATCHED. The context owns the arrays. */
bool checkerboard_lay_out(Context *context, const BitGrid *grid, Checkerboard *board);

static inline size_t checkerboard_position(const Checkerboard *board, size_t row, size_t col) {
    return (row + 1) * board->width + col + 1;
}

/* The slots from here to checkerboard_end hold the grid, and all their neighbours are in the
 * arrays. */
static inline size_t checkerboard_begin(const Checkerboard *board) {
    return board->width / 2 + 1;
}

static inline size_t checkerboard_end(const Checkerboard *board) {
    return board->slots - checkerboard_begin(board);
}

/* Turn an array by cell into one for each colour by slot, and back. Splitting leaves the slots of
 * the border as they are. */
bool checkerboard_split(Context *context, const Checkerboard *board, const uint8_t *by_cell,
                        uint8_t *const by_slot[2]);
bool checkerboard_join(Context *context, const Checkerboard *board, uint8_t *const by_slot[2],
                       uint8_t *by_cell);

/* Writes the slots of a colour's unmatched cells, and one more of no meaning, and counts them. */
size_t checkerboard_list_unmatched(const Checkerboard *board, Side colour, uint32_t *slots);

/* Whether the mate of each matched cell points back at it. */
bool checkerboard_mates_agree(const Checkerboard *board);

/* Finds a maximum matching, and counts its pairs. */
bool checkerboard_match(Context *context, Checkerboard *board, uint32_t *pair_count);

/* A grid as the matcher works on it: one byte a cell, which says where the cell's mate is.
 *
 * The grid lies inside a border of walls, so no step needs a bounds check; a 0 is a wall too. With
 * the border the width is odd, so along the whole board the chessboard colours alternate, and a
 * cell's colour, which is its Side, is the lowest bit of its position. The rest of the position is
 * its slot. Each colour has an array of its own, since most loops read only one: that halves their
 * cache lines and lets them vectorise.
 */
#pragma once

#include "solvers/cover/bigraph.h"
#include "solvers/grid.h"

/* Opposite directions differ in the lowest bit. */
enum { TO_RIGHT, TO_LEFT, TO_BELOW, TO_ABOVE, UNPAIRED, WALL };

typedef struct {
    uint32_t rows, cols;
    size_t width;
    size_t slots;         /* In each colour's array. */
    uint8_t *mates[2];    /* By colour and slot. */
    ptrdiff_t step[2][4]; /* By colour and direction: from a slot to that of its neighbour. */
} Board;

/* Every 1 starts as UNPAIRED. The context owns the arrays. */
bool board_lay_out(Context *context, const BitGrid *grid, Board *board);

static inline size_t board_position(const Board *board, size_t row, size_t col) {
    return (row + 1) * board->width + col + 1;
}

/* The slots from here to board_end hold the grid, and all their neighbours are on the board. */
static inline size_t board_begin(const Board *board) {
    return board->width / 2 + 1;
}

static inline size_t board_end(const Board *board) {
    return board->slots - board_begin(board);
}

/* Turn an array by cell into one for each colour by slot, and back. Splitting leaves the slots of
 * the border as they are. */
bool board_split(Context *context, const Board *board, const uint8_t *by_cell,
                 uint8_t *const by_slot[2]);
bool board_join(Context *context, const Board *board, uint8_t *const by_slot[2], uint8_t *by_cell);

/* Writes the slots of a colour's unpaired cells, and one more of no meaning, and counts them. */
size_t board_list_unpaired(const Board *board, Side colour, uint32_t *slots);

/* Pairs as many cells as can be, and counts the pairs. */
bool board_match(Context *context, Board *board, uint32_t *pair_count);

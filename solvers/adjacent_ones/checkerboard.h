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

/* Marks that last only while the sweep or an aimed search is at work. A PARKED cell is unmatched,
 * but the sweep passes it over. CLOSED is added to a state, and keeps the search out. */
enum { PARKED = WALL + 1, CLOSED = 8 };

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

/* A cell's byte. The bytes after it are those of every second cell to its right. */
static inline uint8_t *checkerboard_state(const Checkerboard *board, size_t row, size_t col) {
    const size_t position = checkerboard_position(board, row, col);
    return board->mates[position % 2] + position / 2;
}

/* The slots from here to checkerboard_end hold the grid, and all their neighbours are in the
 * arrays. */
static inline size_t checkerboard_begin(const Checkerboard *board) {
    return board->width / 2 + 1;
}

static inline size_t checkerboard_end(const Checkerboard *board) {
    return board->slots - checkerboard_begin(board);
}

/* Cells of one colour. */
typedef struct {
    uint32_t *slots;
    size_t count;
} Cells;

/* Lists a colour's unmatched cells, in the order of their slots. The context owns the list. */
bool checkerboard_list_unmatched(Context *context, const Checkerboard *board, Side colour,
                                 Cells *cells);

/* Keeps, in their order, only the cells that are still UNMATCHED. */
void checkerboard_drop_matched(const Checkerboard *board, Side colour, Cells *cells);

uint32_t checkerboard_count_pairs(const Checkerboard *board);

/* Pairs cells[i] with its neighbour others[i], which lies in the direction, wherever both are
 * UNMATCHED. If `allowed` is not NULL, only where allowed[i] is 0xff rather than 0. */
static inline void checkerboard_pair_up(uint8_t *restrict cells, uint8_t *restrict others,
                                        const uint8_t *restrict allowed, size_t count,
                                        uint8_t direction) {
    for (size_t i = 0; i < count; i++) {
        /* As a mask, since GCC will not vectorise a store that looks conditional. */
        uint8_t both = (uint8_t) - ((cells[i] == UNMATCHED) & (others[i] == UNMATCHED));
        both &= allowed ? allowed[i] : 0xff;
        cells[i] ^= both & (UNMATCHED ^ direction);
        others[i] ^= both & (UNMATCHED ^ direction ^ 1);
    }
}

/* Finds a maximum matching, and counts its pairs. */
bool checkerboard_match(Context *context, Checkerboard *board, uint32_t *pair_count);

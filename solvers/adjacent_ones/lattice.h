/* The graph of a grid's 1s, in which cells that share a side are neighbours. A vertex is a cell's
 * index in the grid; no edge is ever stored. */
#pragma once

#include "solvers/cover/bigraph.h"
#include "solvers/grid.h"

/* What a cell of the board holds: where its mate is, if it has one. Opposite directions differ in
 * the lowest bit. */
enum { TO_RIGHT, TO_LEFT, TO_BELOW, TO_ABOVE, UNPAIRED, WALL };

typedef struct {
    Bigraph graph;
    BitGrid grid;

    /* The board is the grid inside a border of walls, so no step needs a bounds check; a 0 is a
     * wall too. Its width is odd, so a position's lowest bit is its chessboard colour, which is
     * its Side, and position / 2 numbers the cells of one colour. */
    uint8_t *board;
    uint32_t width;
    uint32_t board_size;
    uint32_t step[4]; /* By direction, modulo 2^32. */
} Lattice;

/* Borrows the grid's cells. The board is laid out when the lattice is matched. */
void lattice_init(Lattice *lattice, const BitGrid *grid);

/* The board position of a row's first cell. */
static inline uint32_t lattice_row_start(const Lattice *lattice, uint32_t row) {
    return (row + 1) * lattice->width + 1;
}

/* Pairs as many of the board's unpaired cells as can be. */
bool lattice_match_board(Context *context, Lattice *lattice);

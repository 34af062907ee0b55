/* The graph of a grid's 1s, in which cells that share a side are neighbours. A vertex is a cell's
 * index in the grid; no edge is ever stored. */
#pragma once

#include "solvers/adjacent_ones/checkerboard.h"

typedef struct {
    Bigraph graph;
    BitGrid grid;
    Checkerboard board; /* It is laid out when the lattice is matched. */
} Lattice;

/* Borrows the grid's cells. */
void lattice_init(Lattice *lattice, const BitGrid *grid);

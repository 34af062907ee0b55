/* Karp and Sipser's start for the checkerboard. */
#pragma once

#include "solvers/adjacent_ones/checkerboard.h"

/* Whether this start would save more than it costs, on a board that has no pair yet. */
bool karp_sipser_pays(const Checkerboard *board);

/* Finds a maximal matching, on a board that has no pair yet. */
bool karp_sipser_sweep(Context *context, Checkerboard *board);

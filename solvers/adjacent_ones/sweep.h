/* The start for nearly full grids: one sweep that follows a plan of the flow between the colours.
 */
#pragma once

#include "solvers/adjacent_ones/checkerboard.h"

/* Whether this start would save more than it costs, on a board that has no pair yet. */
bool sweep_pays(const Checkerboard *board);

/* Finds a matching, on a board that has no pair yet. */
bool sweep_match(Context *context, Checkerboard *board);

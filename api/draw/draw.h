/* Each problem's solution as a person reads it: the answer on the first line, and then a picture
 * with a legend, if the grid is small enough. The solutions have been verified. */
#pragma once

#include "api/buffer.h"
#include "solvers/adjacent_ones/adjacent_ones.h"
#include "solvers/line_cover/line_cover.h"
#include "solvers/uni_value/uni_value.h"

void draw_flips(Buffer *out, const BitGrid *grid, const AdjacentOnesSolution *solution);
void draw_boards(Buffer *out, const LineCoverInstance *instance, const LineCoverSolution *solution);

/* The number of steps is within INTEGER_MAX. */
void draw_moves(Buffer *out, const UniValueInstance *instance, const UniValueSolution *solution);

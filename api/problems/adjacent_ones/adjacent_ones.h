#pragma once

#include "api/problems/common/covers.h"
#include "solvers/adjacent_ones/adjacent_ones.h"

extern const Problem ADJACENT_ONES;
extern const Entry ADJACENT_ONES_ENTRY;

/* A verified solution as a person reads it: the answer, and a picture if the grid is small. */
void draw_flips(Buffer *out, const void *instance, const SolvedCover *solved);

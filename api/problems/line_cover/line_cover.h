#pragma once

#include "api/problems/common/covers.h"
#include "solvers/line_cover/line_cover.h"

extern const Problem LINE_COVER;
extern const Entry LINE_COVER_ENTRY;

/* A verified solution as a person reads it: the answer, and a picture if the grid is small. */
void draw_boards(Buffer *out, const void *given, const SolvedCover *solved);

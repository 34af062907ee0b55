#pragma once

#include "api/problems/common/problem.h"
#include "solvers/uni_value/uni_value.h"

extern const Problem UNI_VALUE;
extern const Entry UNI_VALUE_ENTRY;

/* A verified solution as a person reads it: the answer, and a picture if the grid is small. The
 * number of steps is within INTEGER_MAX. */
void draw_moves(Buffer *out, const UniValueInstance *instance, const UniValueSolution *solution);

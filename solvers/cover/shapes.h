/* Fillings that the families of both cover problems use. They are part of generator 1. */
#pragma once

#include "solvers/exercise.h"

/* Marks each cell with the given chance. */
void shape_scatter(const Candidate *candidate, uint32_t percent);

void shape_full(const Candidate *candidate);

/* From 90 to 97 cells in 100. */
void shape_nearly_full(const Candidate *candidate);

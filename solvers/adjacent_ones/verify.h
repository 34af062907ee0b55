/* Checks adjacent-ones solutions against the statement alone, sharing no logic with the solver.
 * Each check is linear and needs no memory. */
#pragma once

#include "solvers/adjacent_ones/adjacent_ones.h"

/* Looks for what is wrong with a set of flips, given by cell. Returns 1 and a flipped cell that is
 * 0, else 2 and two adjacent 1s that remain, else 0. */
size_t adjacent_ones_find_flaw(const BitGrid *grid, const uint8_t *flipped, Cell witness[2]);

/* Whether `answer` flips work and `answer` pairs are disjoint, which proves both optimal. */
bool adjacent_ones_verify(const BitGrid *grid, const AdjacentOnesSolution *solution);

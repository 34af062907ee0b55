/* Checks line-cover solutions against the statement alone, sharing no logic with the solver. Like
 * all that takes a context, these return false only if it halts. */
#pragma once

#include "solvers/line_cover/line_cover.h"

/* Sets *found, and *hole to the first hole that none of the lines covers. The lines lie within
 * the grid. */
bool line_cover_find_open_hole(Context *context, const LineCoverInstance *instance,
                               const Lines *lines, bool *found, Cell *hole);

/* Sets *proven if `answer` lines cover every hole and `answer` holes lie in distinct lines, which
 * proves both optimal. */
bool line_cover_verify(Context *context, const LineCoverInstance *instance,
                       const LineCoverSolution *solution, bool *proven);

/* Sets *proven if the instance is a list, and none of its holes lies in that row or column. */
bool line_cover_verify_empty_line(Context *context, const LineCoverInstance *instance, Side side,
                                  uint32_t number, bool *proven);

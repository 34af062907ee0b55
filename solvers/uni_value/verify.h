/* Checks uni-value solutions against the statement alone, sharing no logic with the solver. Like
 * all that takes a context, these return false only if it halts. */
#pragma once

#include "solvers/uni_value/uni_value.h"

/* Sets *found, and *index to the first cell that no number of steps takes to `target`. */
bool uni_value_find_stuck_cell(Context *context, const UniValueInstance *instance, int64_t target,
                               bool *found, size_t *index);

/* Sets *proven if the two cells disagree; or else if all cells reach the target in `steps`, the
 * counts are right, and they make it the lower median. */
bool uni_value_verify(Context *context, const UniValueInstance *instance,
                      const UniValueSolution *solution, bool *proven);

/* Sets *proven if `target` is the upper median, and so the highest best target. */
bool uni_value_verify_max_target(Context *context, const UniValueInstance *instance, int64_t target,
                                 bool *proven);

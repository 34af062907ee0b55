/* Checks hints and choices against what they claim, sharing no logic with choices.c or with any
 * form's least_cover: of the graph it asks only for sides, neighbours and mates.
 *
 * The problem's own verifier must have accepted the graph's matching as maximum. Each check takes
 * time linear in the size of the graph, and frees its scratch. Like all that takes a context, these
 * return false only if it halts.
 */
#pragma once

#include "solvers/cover/choices.h"

/* Sets *proven if all that the hint's kind says of its vertex and of `attempt` is true, and the
 * hint's cover is what its kind needs. */
bool cover_verify_hint(Context *context, const Bigraph *graph, const uint8_t *attempt,
                       const Hint *hint, bool *proven);

/* Sets *proven if both sets are exactly right. */
bool cover_verify_choices(Context *context, const Bigraph *graph, const Choices *choices,
                          bool *proven);

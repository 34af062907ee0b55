/* How a cover problem is solved, step by step, for a learner to follow. */
#pragma once

#include "api/problems/common/covers.h"

/* Writes the member `steps`. The graph's matching has been verified. */
bool put_cover_steps(Call *call, const Bigraph *graph);

/* A problem's statement in LaTeX, from its entry in the catalogue. */
#pragma once

#include "api/base/request.h"
#include "exercises/suite_limits.h"

void statement_write(Buffer *out, const Problem *problem, const SuiteLimits *limits);

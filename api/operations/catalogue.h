/* What a client can learn of the problems. */
#pragma once

#include "api/base/request.h"

#define OUTPUT_FORMAT "One line with the answer, an integer."

/* Writes a problem's entry, or for NULL the list of problems. */
void catalogue_write(const Problem *problem, const ApiLimits *limits, Buffer *out);

/* A problem's statement in LaTeX, from its entry in the catalogue. */
#pragma once

#include <cjson/cJSON.h>

#include "api/base/request.h"

/* `limits` is that member of a suite. */
void statement_write(Buffer *out, const Problem *problem, const cJSON *limits);

/* A problem's statement, from its entry in the catalogue and the limits of its suite. */
#pragma once

#include "api/base/request.h"
#include "exercises/suite_limits.h"

/* For Kattis, which adds the samples itself. */
void statement_write_latex(Buffer *out, const Problem *problem, const SuiteLimits *limits);

/* Markdown that also reads well as plain text. Follow it with each sample, numbered from 1. */
void statement_write_markdown(Buffer *out, const Problem *problem, const SuiteLimits *limits);
void statement_add_sample(Buffer *out, int number, const char *input, const char *output);

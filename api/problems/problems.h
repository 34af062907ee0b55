/* The table of problems. */
#pragma once

#include "api/problems/common/problem.h"

/* NULL past the end of the table. */
const Problem *problem_at(size_t index);
size_t problem_count(void);
size_t problem_index(const Problem *problem);

/* "adjacent-ones, line-cover, …" */
Phrase problem_list(void);

/* Returns NULL, with a fault that lists the problems, if there is none of that id. */
const Problem *problem_find(const char *id, size_t size, Fault *fault);

/* Whether some problem has a list of this name other than its grid, such as `holes`. It ignores
 * case. */
bool problem_has_list_named(Span name);

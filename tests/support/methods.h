/* The right answer and every wrong method of the catalogue, each written out naively from its
 * definition, for an instance given as JSON. Nothing here calls the solvers. */
#pragma once

#include <cjson/cJSON.h>
#include <stdint.h>

/* What the method with this mistake id answers, or the right one for NULL. The instance has a
 * `grid` of arrays, and numbers small enough for 64 bits. */
int64_t naive_result(const char *problem, const cJSON *instance, const char *mistake);

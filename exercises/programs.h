/* The text of the example programs and drivers, by their paths below exercises/programs/, such as
 * "c/uni-value/accepted/sort.c". A C program is whole: the build has put its parts into it. */
#pragma once

#include "exercises/asset.h"

/* The file of that name, or NULL. */
const Asset *programs_find(const char *name);

/* Walks the files whose names start with `prefix`, in the order of their names. Pass NULL as
 * `previous` to get the first. Returns NULL after the last. */
const Asset *programs_next(const char *prefix, const Asset *previous);

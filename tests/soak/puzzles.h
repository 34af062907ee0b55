/* Instances whose answers follow from how they are built, so that no solver is trusted. */
#pragma once

#include <stdio.h>

#include "solvers/prng.h"

typedef struct {
    const char *problem;
    int64_t answer;
} Puzzle;

enum { LONGEST_SIDE = 400 };

/* Prints the fields of an instance, without braces. Neither side is longer than `most`. */
Puzzle puzzle_print(FILE *out, Prng *prng, uint32_t most);

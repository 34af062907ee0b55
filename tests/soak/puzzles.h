/* Instances whose answers follow from how they are built, so that no solver is trusted. */
#pragma once

#include <stdio.h>

#include "solvers/base/prng.h"

typedef struct {
    const char *problem;
    int64_t answer;
} Puzzle;

/* Either makes bodies for the heavy lane. A sanitizer takes tens of times as long over each. */
#ifdef GRIDSOLVE_SANITIZED
enum { LONGEST_SIDE = 200 };
#else
enum { LONGEST_SIDE = 400 };
#endif

/* Prints the fields of an instance, without braces. Neither side is longer than `most`. */
Puzzle puzzle_print(FILE *out, Prng *prng, uint32_t most);

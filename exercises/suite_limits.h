/* The limits of a problem's statement. Every test of a suite stays within them. */
#pragma once

#include <stdint.h>

#include "exercises/level.h"

enum { SUITE_MAX_CELLS = 4096 * 4096, MAX_OWN_LIMITS = 3 };

/* Start from a plan's defaults, overwrite what the client gave, and call suite_limits_complete.
 * The caller checks each given number against its range. */
typedef struct {
    /* From 1 to SUITE_MAX_CELLS. In the defaults, 0 stands for whatever the others allow. */
    uint32_t max_rows, max_cols, max_cells;
    int64_t own[MAX_OWN_LIMITS]; /* In the order of the plan's `own_limits`. */
    Level level;                 /* The highest that a test may have. */
} SuiteLimits;

typedef enum {
    LIMITS_VALID,
    LIMITS_TOO_MANY_CELLS, /* With no max_cells, max_rows × max_cols is above SUITE_MAX_CELLS. */
} LimitsVerdict;

/* Replaces each 0 among the three sizes, and changes nothing else. */
LimitsVerdict suite_limits_complete(SuiteLimits *limits);

typedef struct {
    uint32_t rows, cols;
} GridSize;

/* In a TestSize, a side that only the limits bound. */
enum { ANY_SIDE = SUITE_MAX_CELLS };

typedef enum {
    SIZE_NEAR,    /* As given, or else the nearest shape with about as many cells as fit. */
    SIZE_WIDEST,  /* The most columns, and up to the given rows. */
    SIZE_TALLEST, /* The most rows, and up to the given columns. */
    SIZE_LARGEST, /* The most cells, and of such shapes the squarest. */
} SizeRule;

/* The size that a test would like to have. */
typedef struct {
    uint32_t rows, cols;
    SizeRule rule;
} TestSize;

/* The size that it gets under complete and valid limits. */
GridSize suite_limits_fit(const SuiteLimits *limits, TestSize wanted);

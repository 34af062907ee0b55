/* A rectangle of integers as it was decoded, whatever form it came in. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef enum { CELLS_BITS, CELLS_INTEGERS } CellKind;

/* At most one of the arrays is set; neither, if there are more cells than a request may have. */
typedef struct {
    size_t rows, cols;
    uint8_t *bits;   /* Each 0 or 1. */
    int64_t *values; /* Each within ±INTEGER_MAX. */
} Matrix;

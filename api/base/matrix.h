/* A rectangle of integers as it was decoded, whatever form it came in. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "api/base/schema.h"

typedef enum { CELLS_BITS, CELLS_INTEGERS } CellKind;

/* At most one of the arrays is set; neither, if there are more cells than a request may have. */
typedef struct {
    size_t rows, cols;
    uint8_t *bits;   /* Each 0 or 1. */
    int64_t *values; /* Each within ±INTEGER_MAX. */
} Matrix;

/* An array of a JSON body that was read without cJSON. A flat one is a matrix of one row. */
typedef struct BulkArray BulkArray;
struct BulkArray {
    const FieldSpec *spec;
    size_t start, end; /* Its place in the text, brackets included. */
    Matrix matrix;
    const BulkArray *next; /* In the order of the text. */
};

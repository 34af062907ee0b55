/* Families of 0/1 grids for adjacent-ones, at any size. The benchmarks and the tests share them. */
#pragma once

#include <stddef.h>

#include "solvers/base/prng.h"

/* A grid being drawn. Its cells start as 0. */
typedef struct {
    uint32_t rows, cols;
    uint8_t *cells;
    Prng prng;
} Canvas;

typedef struct {
    const char *name;
    void (*draw)(Canvas *canvas, uint32_t parameter);
    uint32_t parameter;
} GridFamily;

extern const GridFamily GRID_FAMILIES[];
extern const size_t GRID_FAMILY_COUNT;

/* There must be one. */
const GridFamily *grid_family_named(const char *name);

/* The cells, row by row, for the caller to free. Aborts if memory runs out. */
uint8_t *grid_build(const GridFamily *family, uint32_t rows, uint32_t cols, uint64_t seed);

/* The eight symmetries of a square, as sums of these. A matcher's luck depends on them. */
typedef unsigned GridTurn;
enum { TURN_NONE, TURN_MIRRORED = 1, TURN_UPSIDE_DOWN = 2, TURN_TRANSPOSED = 4, TURN_COUNT = 8 };

extern const char *const GRID_TURN_NAMES[TURN_COUNT];

/* grid_build for a square, which is then turned. */
uint8_t *grid_build_turned(const GridFamily *family, uint32_t side, GridTurn turn, uint64_t seed);

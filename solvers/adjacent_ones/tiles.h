/* König's cover of a checkerboard, found on tiles of bits. */
#pragma once

#include "solvers/adjacent_ones/checkerboard.h"

/* The `least_cover` of solvers/cover/bigraph.h. `required` and `cover` are indexed by cell. */
bool tiles_find_cover(Context *context, const Checkerboard *board, Side favoured,
                      const uint8_t *required, uint8_t *cover);

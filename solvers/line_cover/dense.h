/* The line graph of a grid, as a matrix of bits: 64 holes are looked at in one step.
 *
 * The matrix has a bit set for each line of the grid's shorter side, so a grid of one row or one
 * column costs no more for each cell than a square. Here those lines are "bands", and the lines
 * that cross them are "slots". */
#pragma once

#include "solvers/line_cover/line_cover.h"

typedef uint64_t Word;
enum { WORD_BITS = 64 };

#define NO_LINE UINT32_MAX

typedef struct {
    LineGraph lines;
    Side band_side;
    uint32_t bands, slots;
    Vertex first_band, first_slot;
    size_t words;        /* In a set of slots. */
    Word *holes;         /* `words` for each band. */
    uint32_t *band_mate; /* A slot, or NO_LINE. */
    uint32_t *slot_mate; /* A band, or NO_LINE. */
} DenseGraph;

LineGraph *dense_graph_build(Context *context, const LineCoverInstance *instance);

bool dense_graph_match(Context *context, Bigraph *graph);

static inline const Word *dense_band(const DenseGraph *dense, uint32_t band) {
    return dense->holes + band * dense->words;
}

static inline Word slot_bit(uint32_t slot) {
    return (Word)1 << (slot % WORD_BITS);
}

/* The lowest slot in `bits`, which is word number `word` of a set and is not 0. */
static inline uint32_t lowest_slot(size_t word, Word bits) {
    return (uint32_t)(word * WORD_BITS) + (uint32_t)__builtin_ctzll(bits);
}

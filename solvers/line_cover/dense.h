/* The line graph of a grid, as a matrix of bits: 64 holes are looked at in one step.
 *
 * The matrix has a bit set for each line of the grid's shorter side, so a grid of one row or one
 * column costs no more for each cell than a square. As in "row-major", those lines are the majors,
 * and the lines that cross them, a bit each, are the minors. */
#pragma once

#include "solvers/line_cover/line_cover.h"

typedef uint64_t Word;
enum { WORD_BITS = 64 };

#define NO_LINE UINT32_MAX

typedef struct {
    LineGraph lines;
    Side major_side;
    uint32_t majors, minors;
    Vertex first_major, first_minor;
    size_t words;         /* In a set of minors. */
    Word *holes;          /* `words` for each major. */
    uint32_t *major_mate; /* A minor, or NO_LINE. */
    uint32_t *minor_mate; /* A major, or NO_LINE. */
} DenseGraph;

LineGraph *dense_graph_build(Context *context, const LineCoverInstance *instance);

bool dense_graph_match(Context *context, Bigraph *graph);

static inline const Word *dense_major(const DenseGraph *dense, uint32_t major) {
    return dense->holes + major * dense->words;
}

static inline Word minor_bit(uint32_t minor) {
    return (Word)1 << (minor % WORD_BITS);
}

/* The lowest minor in `bits`, which is word number `word` of a set and is not 0. */
static inline uint32_t lowest_minor(size_t word, Word bits) {
    return (uint32_t)(word * WORD_BITS) + (uint32_t)__builtin_ctzll(bits);
}

/* Puts a candidate's cells on its scale, or off it. A stray is a cell with another remainder than
 * the rest. The fills of generator 1 rest on these functions, so what they draw must never change.
 */
#pragma once

#include "exercises/exercise.h"
#include "solvers/uni_value/uni_value.h"

/* Gives the candidate its cells. */
bool pattern_allocate(Candidate *candidate);

/* The instance of a filled candidate, or NULL if the context has halted. */
const UniValueInstance *pattern_instance(const Candidate *candidate);

/* Which values a scale keeps when it cannot span the whole range. */
typedef enum { KEEP_LOWEST, KEEP_HIGHEST, KEEP_NEAR_ZERO } Keep;

/* The widest scale within the range on which no grid of `cells` takes over INTEGER_MAX steps. Its
 * values have the remainder of range.low, or of range.high for KEEP_HIGHEST. */
Scale scale_within(ValueRange range, int64_t x, size_t cells, Keep keep);

/* From 0 to `most`, both included; 0 if `most` is negative. */
int64_t draw_up_to(Prng *prng, int64_t most);

/* Each loop over the cells goes on while this holds. */
static inline bool is_cell(const Candidate *candidate, size_t i) {
    return i < candidate_size(candidate) && context_step(candidate->context, i);
}

/* False if the context has halted, and then some cells may never have been written. */
static inline bool is_filled(const Candidate *candidate) {
    return !candidate->context->halt;
}

/* The index of a random cell. */
size_t draw_cell(const Candidate *candidate);

/* The value of a level, or of the nearest level that the scale has. */
int64_t value_at(const Candidate *candidate, int64_t level);

/* The value of a rank from 0 to `last`, with the ranks spread evenly over the scale. */
int64_t value_of_rank(const Candidate *candidate, size_t rank, size_t last);

void swap_cells(const Candidate *candidate, size_t i, size_t j);

void shuffle_cells(const Candidate *candidate);

/* Gives each cell a random level from `low` to `high`. */
void scatter_levels(const Candidate *candidate, int64_t low, int64_t high);

/* A random offset for displace_cell. Where x is even, so is the offset if possible, so that
 * comparing parities finds nothing. */
int64_t draw_offset(const Candidate *candidate);

/* Adds an offset below x, and takes a step back if that passes the ceiling. */
void displace_cell(const Candidate *candidate, size_t index, int64_t offset);

/* Whether there is a value within the limits that is off the scale. */
bool scale_allows_strays(Scale scale);

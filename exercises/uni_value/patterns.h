/* Fillings of a uni-value grid on the candidate's scale, for the families and the suite. Those that
 * a family uses are part of generator 1. */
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

/* Possible grids. */
Fill pattern_uniform; /* It has the lowest and the highest level. */
Fill pattern_skewed;  /* Low levels are much the commonest. */
Fill pattern_equal;
Fill pattern_two_values; /* The lowest level and the highest, half and half. */
Fill pattern_rising;
Fill pattern_falling;
Fill pattern_organ_pipe;
Fill pattern_median_of_three_killer;

/* Only a true median is a best target. The mean, the midrange, the mode, the median of the distinct
 * values and the median's neighbours in sorted order are not, nor is the midpoint of two medians.
 */
Fill pattern_median_trap;

/* Turns a possible grid upside down within its scale. */
void pattern_invert(const Candidate *candidate);

/* Impossible grids, if there are two cells and scale_allows_strays. A stray is a cell with another
 * remainder than the rest. */
bool scale_allows_strays(Scale scale);

/* Makes a stray of one cell of a possible grid. */
void pattern_add_stray(const Candidate *candidate, size_t index);

Fill pattern_one_stray;
Fill pattern_stray_first; /* Which is also the smallest cell. */
Fill pattern_stray_last;  /* Which is also the largest. */
Fill pattern_stray_median;
Fill pattern_stray_pair; /* Their errors cancel in the sum of the cells, and of the distances. */
Fill pattern_stray_row;
Fill pattern_stray_column;
Fill pattern_any_remainders;

/* Every negative cell is a stray, yet all absolute values have the same remainder. */
Fill pattern_stray_negatives;

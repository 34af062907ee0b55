/* The ways in which generator 1 fills a uni-value grid. Clients keep their seeds, so what these
 * draw must never change. Suites use them too, but a fill that only a suite needs belongs in
 * suite_fills.c. */
#pragma once

#include "exercises/uni_value/scale.h"

/* Possible grids. */
Fill pattern_uniform; /* It has the lowest and the highest level. */
Fill pattern_skewed;  /* Low levels are much the commonest. */
Fill pattern_equal;
Fill pattern_two_values; /* The lowest level and the highest, half and half. */
Fill pattern_rising;
Fill pattern_falling;
Fill pattern_organ_pipe;

/* Only a true median is a best target. The mean, the midrange, the mode, the median of the distinct
 * values and the median's neighbours in sorted order are not, nor is the midpoint of two medians.
 */
Fill pattern_median_trap;

/* The same, and returns the index of the lower median. */
size_t plant_median_trap(const Candidate *candidate);

/* Turns a possible grid upside down within its scale. */
void pattern_invert(const Candidate *candidate);

/* Makes a stray of one cell of a possible grid. */
void pattern_add_stray(const Candidate *candidate, size_t index);

/* Impossible grids, if there are two cells and scale_allows_strays. */
Fill pattern_one_stray;
Fill pattern_stray_last; /* Which is also the largest cell. */
Fill pattern_stray_pair; /* Their errors cancel in the sum of the cells, and of the distances. */
Fill pattern_stray_row;
Fill pattern_stray_column;
Fill pattern_any_remainders;

/* The fills of a uni-value grid that only suites use. Any release may change them. */
#pragma once

#include "exercises/uni_value/scale.h"

/* Possible grids. */
Fill pattern_median_of_three_killer;
Fill pattern_mostly_lowest; /* Seven cells in ten, so that the lowest level is the only best target.
                             */
Fill pattern_odd_steps;     /* Some cells lie one step above the rest. */

/* Impossible grids, if there are enough cells and scale_allows_strays. */
Fill pattern_stray_first; /* Which is also the smallest cell. */
Fill pattern_stray_median;

/* Two cells lie 1 above a level and two lie 1 below one. The remainders have the sum, the mean and
 * the exclusive or of a possible grid's. */
Fill pattern_balanced_strays;

/* These have one stray, which is not the first, last, least, greatest or median cell. */
Fill pattern_stray_multiple; /* x divides it. */
Fill pattern_stray_opposite; /* Its remainder and that of the rest add up to x. */
Fill pattern_stray_by_one;
Fill pattern_stray_by_256; /* A byte cannot tell the two remainders apart. */

/* Every negative cell is a stray, yet all absolute values have the same remainder. */
Fill pattern_stray_negatives;

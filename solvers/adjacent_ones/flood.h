/* Advances a search whose frontier is wide, by looking at all cells at once, a bit for each. */
#pragma once

#include "solvers/adjacent_ones/search.h"

/* Whether the grid is large enough to be flooded. */
bool flood_fits(const Checkerboard *board);

/* Whether a flood fits, and would now be faster than the queue. */
bool flood_is_faster(const Search *search);

/* Visits levels until the frontier narrows, and leaves the search just as its queue would have, but
 * for the order of the cells. The flood must fit. */
bool flood_levels(Context *context, Search *search);

/* Advances a search whose levels are crowded, by looking at all cells at once, a bit for each. */
#pragma once

#include "solvers/adjacent_ones/search.h"

/* Whether a flood would now be faster than the queue. */
bool flood_pays(const Search *search);

/* Visits levels until they thin out, and leaves the search just as its queue would have, but for
 * the order of the cells. */
bool flood_levels(Context *context, Search *search);

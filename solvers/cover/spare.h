/* What can be taken out of a cover that is too large. */
#pragma once

#include "solvers/cover/bigraph.h"

/* Sets *spare to the first vertex of `cover` whose neighbours are all in it too, so that the rest
 * still covers every edge; or to NO_VERTEX if the cover is minimal. */
bool cover_find_spare(Context *context, const Bigraph *graph, const uint8_t *cover, Vertex *spare);

/* Hopcroft-Karp. Too slow: a vertex from which the search failed is not marked, so a dead end is
 * searched once for every path that leads to it. */
#include "hopcroft_karp.h"

//-    level[v] = -1;

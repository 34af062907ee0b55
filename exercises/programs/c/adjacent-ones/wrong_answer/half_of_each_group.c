/* Counts half of the cells of each connected group of 1s. Wrong: not every group can be tiled
 * with dominoes. */
#include "grid.h"
#include "graph.h"
#include "components.h"

static int solve_component(int start) {
    return find_component(start) / 2;
}

#include "sum_of_components.h"

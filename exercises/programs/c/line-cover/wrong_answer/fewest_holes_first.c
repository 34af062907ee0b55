/* Pairs the line that has the fewest holes left with its neighbour that has the fewest. Wrong:
 * it never undoes a pair, so the matching may not be maximum. */
#include "open_edges.h"
#include "remove_vertex.h"

static int vertex_with_fewest(void) {
    int best = -1;
    for (int v = 0; v < vertices; v++) {
        if (open_edges[v] > 0 && (best < 0 || open_edges[v] < open_edges[best])) {
            best = v;
        }
    }
    return best;
}

#include "pair_fewest.h"

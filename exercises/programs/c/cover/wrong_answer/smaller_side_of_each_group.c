/* Takes the smaller side of each connected component. Wrong: within one component, a least cover
 * may need some of each side. */
#include "grid.h"
#include "sides.h"
#include "graph.h"
#include "components.h"

static int solve_component(int start) {
    int size = find_component(start);
    int left = 0;
    for (int i = 0; i < size; i++) {
        left += is_left(queue[i]);
    }
    return left < size - left ? left : size - left;
}

#include "sum_of_components.h"

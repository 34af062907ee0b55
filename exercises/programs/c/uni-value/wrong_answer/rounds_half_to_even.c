/* Divides each cell by x and rounds as Python does. Wrong: halves go to the even neighbour, so with
 * x = 2 the cells 1 and 3 seem to be two steps apart. */
#include "grid.h"

static long long round_quotient(long long cell) {
    long long twice_the_rest = cell % x * 2;
    return cell / x + (twice_the_rest > x || (twice_the_rest == x && cell / x % 2 == 1));
}

#include "is_possible.h"
#include "steps_to_median.h"
#include "main.h"

//-        steps += llabs(cells[i] - target) / x;
//+        steps += llabs(round_quotient(cells[i]) - round_quotient(target));

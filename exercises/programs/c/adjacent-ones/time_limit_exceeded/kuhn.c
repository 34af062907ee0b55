/* Kuhn's method: one depth-first search from each cell of one colour. Too slow on a large grid with
 * a surplus of that colour, where many searches cross most of the grid and fail. */
#include "kuhn.h"

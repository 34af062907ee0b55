/* Kuhn's method: one depth-first search from each cell of one colour. Too slow on a large grid that
 * is nearly full, since most searches cross most of it. */
#include "kuhn.h"

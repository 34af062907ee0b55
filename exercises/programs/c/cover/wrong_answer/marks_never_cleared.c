/* Kuhn's method. Wrong: `search` never changes, so the marks of one search stay for the next, which
 * then misses augmenting paths. */
#include "kuhn.h"

//-        search++;

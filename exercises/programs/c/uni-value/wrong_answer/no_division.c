/* Adds up the distances to the median. Wrong: one step covers a distance of x. */
#include "sort.h"

//-        steps += llabs(cells[i] - target) / x;
//+        steps += llabs(cells[i] - target);

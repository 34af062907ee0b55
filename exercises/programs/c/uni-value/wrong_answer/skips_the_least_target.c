/* Tries each cell's value as the target, in ascending order. Wrong: it counts a target only after
 * moving to it, and so misses the least, which is the only best target of 1 1 2. */
#include "sweep.h"

//-    long long best = steps;
//+    long long best = (cells[count - 1] - cells[0]) / x * count;

//-        best = steps < best ? steps : best;
//+        best = cells[i] > cells[i - 1] && steps < best ? steps : best;

/* Counts the steps to the median. Wrong: it adds them up in a float, which is exact only up to
 * 2^24. */
#include "sort.h"

//-    long long steps = 0;
//+    float steps = 0;

//-        steps += llabs(cells[i] - target) / x;
//+        steps += (float)llabs(cells[i] - target) / (float)x;

//-    return steps;
//+    return (long long)steps;

/* Tries each cell's value as the target, in ascending order. Wrong: it stops before the greatest,
 * which is the only best target of 1 2 2. */
#include "sweep.h"

//-    for (int i = 1; i < count; i++) {
//-        steps += (cells[i] - cells[i - 1]) / x * (i - (count - i));
//+    for (int i = 1; i < count && cells[i] < cells[count - 1]; i++) {
//+        steps += (cells[i] - cells[i - 1]) / x * (i - (count - i));

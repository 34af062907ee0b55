/* Hopcroft-Karp. Wrong: it looks only down and right, which finds every edge from one of its
 * ends, but not always from the one where a search begins. */
#include "hopcroft_karp.h"

//-    static const int DOWN[] = {-1, 1, 0, 0};
//-    static const int ACROSS[] = {0, 0, -1, 1};
//+    static const int DOWN[] = {1, 0};
//+    static const int ACROSS[] = {0, 1};

//-        for (int d = 0; d < 4 && grid[v]; d++) {
//+        for (int d = 0; d < 2 && grid[v]; d++) {

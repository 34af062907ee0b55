/* By König's theorem the answer is the size of a maximum matching. Kuhn's method searches from
 * each row in turn. Looking for an unmatched column before going deeper keeps it fast on dense
 * grids. */
#include "kuhn.h"

//-    seen[v] = search;
//+    seen[v] = search;
//+    for (int i = 0; i < degree[v]; i++) {
//+        if (mate[neighbours[v][i]] < 0) {
//+            mate[v] = neighbours[v][i];
//+            mate[neighbours[v][i]] = v;
//+            return true;
//+        }
//+    }

//-        if (mate[w] < 0 || (seen[mate[w]] != search && augment(mate[w]))) {
//+        if (seen[mate[w]] != search && augment(mate[w])) {

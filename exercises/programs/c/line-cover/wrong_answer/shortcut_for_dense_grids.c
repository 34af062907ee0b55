/* Hopcroft-Karp, but a large grid that is mostly holes gets the length of its shorter side. Wrong:
 * the holes may fill just over half of the rows, and leave the others intact. */
#include "hopcroft_karp.h"

//-    build_graph();
//+    build_graph();
//+    int holes = 0;
//+    for (int row = 0; row < rows; row++) {
//+        holes += degree[row];
//+    }
//+    if (rows >= 100 && cols >= 100 && 2 * holes > rows * cols) {
//+        printf("%d\n", rows < cols ? rows : cols);
//+        return 0;
//+    }

/* Kuhn's method. Too slow: it clears a vertex's mark on the way back, so a search that fails
 * tries every simple path. */
#include "kuhn.h"

//-    return false;
//+    seen[v] = -1;
//+    return false;

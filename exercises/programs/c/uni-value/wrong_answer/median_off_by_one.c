/* Sorts and takes the middle. Wrong: the index suits an even number of cells, and is one too low
 * for an odd number. */
#include "sort.h"

//-    return steps_to(cells[count / 2]);
//+    return steps_to(cells[count > 1 ? count / 2 - 1 : 0]);

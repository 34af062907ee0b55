/* Takes the median as statistics defines it. Wrong: the average of the middle two may be a value
 * that no cell can reach. */
#include "sort.h"

//-    return steps_to(cells[count / 2]);
//+    return steps_to((cells[(count - 1) / 2] + cells[count / 2]) / 2);

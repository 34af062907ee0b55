/* Keeps taking the cell with the most neighbours left. Wrong: cells that are needed anyway may
 * cover all of its edges. */
#include "most_first.h"

/* Keeps taking the line with the most holes left. Wrong: lines that are needed anyway may cover
 * all of its holes. */
#include "most_first.h"

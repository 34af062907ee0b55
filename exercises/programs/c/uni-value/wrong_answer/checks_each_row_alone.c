/* Counts the steps to the median. Wrong: it compares each cell with the one to its left, and
 * never one row with another. */
#include "sort.h"

//-        if ((cells[i] - cells[0]) % x != 0) {
//+        if (i % cols > 0 && (cells[i] - cells[i - 1]) % x != 0) {

/* Counts the steps to the median. Wrong: the loop that compares remainders stops one cell early. */
#include "sort.h"

//-    for (int i = 1; i < count; i++) {
//+    for (int i = 1; i < count - 1; i++) {

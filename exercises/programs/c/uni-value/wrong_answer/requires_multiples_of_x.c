/* Counts the steps to the median. Wrong: the cells need only share a remainder, and it need not
 * be 0. */
#include "sort.h"

//-    for (int i = 1; i < count; i++) {
//-        if ((cells[i] - cells[0]) % x != 0) {
//+    for (int i = 0; i < count; i++) {
//+        if (cells[i] % x != 0) {

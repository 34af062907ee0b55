/* Counts the steps to the median. Wrong: it keeps the common remainder in a byte, which is too
 * small if x is large. */
#include "sort.h"

//-    for (int i = 1; i < count; i++) {
//-        if ((cells[i] - cells[0]) % x != 0) {
//+    unsigned char remainder = (unsigned char)((cells[0] % x + x) % x);
//+    for (int i = 1; i < count; i++) {
//+        if ((cells[i] - remainder) % x != 0) {

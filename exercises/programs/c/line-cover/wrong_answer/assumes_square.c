/* Hopcroft-Karp. Wrong: one loop runs to the number of rows where it should run to the number of
 * columns. */
#include "hopcroft_karp.h"

//-        for (int col = 0; col < cols; col++) {
//+        for (int col = 0; col < rows && col < cols; col++) {

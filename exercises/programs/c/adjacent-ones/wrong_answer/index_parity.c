/* Hopcroft-Karp. Wrong: it takes the parity of a cell's index for its colour, which holds only
 * if the width is odd. */
#include "hopcroft_karp.h"

//-    return (v / cols + v % cols) % 2 == 0;
//+    return v % 2 == 0;

//-            if (row >= 0 && row < rows && col >= 0 && col < cols && grid[row * cols + col]) {
//+            if (row >= 0 && row < rows && col >= 0 && col < cols && grid[row * cols + col] &&
//+                is_left(v) != is_left(row * cols + col)) {

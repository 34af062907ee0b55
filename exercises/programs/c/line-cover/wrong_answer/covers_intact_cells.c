/* Hopcroft-Karp. Wrong: it takes the 1s for the holes. */
#include "hopcroft_karp.h"

//-            if (grid[row * cols + col] == 0) {
//+            if (grid[row * cols + col] == 1) {

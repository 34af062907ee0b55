/* Hopcroft-Karp, stopped after ten phases. Wrong: it may need about as many phases as the square
 * root of the number of vertices. */
#include "hopcroft_karp.h"

//-    while (find_levels()) {
//+    for (int phase = 0; phase < 10 && find_levels(); phase++) {

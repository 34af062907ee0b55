/* Hopcroft-Karp. Wrong: it counts the matched cells, and each pair has two. */
#include "hopcroft_karp.h"

//-                answer++;
//+                answer += 2;

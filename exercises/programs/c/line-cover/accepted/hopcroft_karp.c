/* By König's theorem the answer is the size of a maximum matching. Hopcroft-Karp finds one in
 * phases, each of which augments along many short paths. */
#include "hopcroft_karp.h"

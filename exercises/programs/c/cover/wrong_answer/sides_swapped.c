/* Hopcroft-Karp. Wrong: it reads the number of columns before the number of rows. */
#include "hopcroft_karp.h"

//-    rows = read_int();
//-    cols = read_int();
//+    cols = read_int();
//+    rows = read_int();

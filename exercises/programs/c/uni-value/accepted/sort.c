/* All cells must have one remainder modulo x. Then a median is a best target, and sorting finds
 * it. */
#include "sort.h"

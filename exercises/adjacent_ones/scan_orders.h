/* How programs scan an adjacent-ones grid: from either colour, trying the four directions in any
 * order, and mostly in reading order. */
#pragma once

#include "exercises/cover/trap_search.h"

extern const ScanOrders ADJACENT_ONES_ORDERS;

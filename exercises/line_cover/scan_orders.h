/* How programs scan a line-cover grid: from the rows or from the columns, and each of those and
 * each list of neighbours from either end. */
#pragma once

#include "exercises/cover/trap_search.h"

extern const ScanOrders LINE_COVER_ORDERS;

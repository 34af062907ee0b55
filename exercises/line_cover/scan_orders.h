/* The orders in which programs scan a line-cover grid. They search from the rows or from the
 * columns, and go through the lines, and through each line's holes, forwards or backwards. */
#pragma once

#include "exercises/cover/trap_search.h"

extern const ScanOrders LINE_COVER_ORDERS;

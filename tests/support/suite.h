/* Every test program defines add_tests, and gets its main from here. */
#pragma once

#include <check.h>

#include "solvers/base/common.h"

void add_tests(TCase *tests);

/* Runs a test once for each row of a table; `_i` is the row. */
#define add_table_test(tests, test, table) tcase_add_loop_test(tests, test, 0, (int)COUNT_OF(table))

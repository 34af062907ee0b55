/* An edge list: a row and a column on each line, as networkx, SNAP and KONECT write them. */
#pragma once

#include "api/request/text/table/lines.h"

/* Adds the pairs to the matrix. A weight and a time after each pair are ignored. */
bool pairs_read(Table table);

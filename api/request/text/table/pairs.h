/* An edge list: a row and a column on each line, as networkx, SNAP and KONECT write them. */
#pragma once

#include "api/request/text/table/lines.h"

/* Adds the pairs to the matrix. `top` is the text from its first line, titles included. */
bool pairs_read(Table table, Span top);

/* The one shortcut round cJSON, for large bodies. A field that is declared to hold integers is read
 * straight into a flat array, if it is a plain rectangle of them. So is a grid of bits whose rows
 * are strings such as "0110". The shortcut judges nothing: it leaves to cJSON what it does not
 * recognise, and what it reads is checked like any other matrix. */
#pragma once

#include "api/base/matrix.h"
#include "api/base/span.h"
#include "solvers/base/context.h"

/* Lists what it recognised in *arrays, which the context owns. A grid of bits is read as `bits` if
 * all are 0 or 1, and everything else as `values`. Row strings are read only if `takes_strings`. */
bool bulk_read(Context *context, Span json, const FieldSpec *specs, size_t max_cells,
               bool takes_strings, const BulkArray **arrays);

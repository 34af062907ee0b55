/* The one shortcut round cJSON, for large bodies: a field that is declared to hold integers, and is
 * a plain rectangular array of them, is read straight into a flat array. It judges nothing. What it
 * does not recognise it leaves to cJSON, and what it reads is checked like any other matrix. */
#pragma once

#include "api/base/matrix.h"
#include "api/base/span.h"
#include "solvers/base/context.h"

/* Lists what it recognised in *arrays, which the context owns. A grid of bits is read as `bits` if
 * all are 0 or 1, and everything else as `values`. */
bool bulk_read(Context *context, Span json, const FieldSpec *specs, size_t max_cells,
               const BulkArray **arrays);

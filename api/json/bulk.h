/* The one shortcut round cJSON, for large bodies: a top-level `grid` or `holes` that is a plain
 * rectangular matrix of integers is read straight into a flat array. It judges nothing. What it
 * does not recognise it leaves to cJSON, and what it reads is checked like any other matrix. */
#pragma once

#include "api/matrix.h"
#include "solvers/context.h"

typedef struct {
    const char *name;  /* "grid" or "holes"; NULL if nothing was recognised. */
    size_t start, end; /* The matrix's place in the text. */
    Matrix matrix;
} Bulk;

/* A grid is read as `bits` if `cells` asks for that and all are 0 or 1, and else as `values`. */
bool bulk_read(Context *context, const char *text, size_t size, CellKind cells, size_t max_cells,
               Bulk *bulk);

/* A line cover in JSON: {"rows": […], "cols": […]}. */
#pragma once

#include "api/base/call.h"
#include "solvers/line_cover/line_cover.h"

extern const FieldSpec LINES_MEMBERS[];

/* "row 2", "column 0" */
Phrase line_name(Side side, uint32_t number);

void put_lines(Buffer *out, const char *key, const Lines *lines);

/* Reads a learner's lines, in any order, for a grid of the given size. NULL gives no lines. */
bool field_lines(Call *call, const Field *field, const BitGrid *size, Lines *lines);

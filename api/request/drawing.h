/* Grids that are drawn in two characters, such as .#., with a field that names the mark. */
#pragma once

#include "api/request/fields.h"

/* The request's mark, checked. It is empty if the request has none. */
bool read_mark(Call *call, Span *mark);

/* Reads a JSON grid whose rows are strings, or arrays of strings of one character. A mark is 1. */
bool read_drawing(Call *call, const Field *grid, Span mark, Matrix *matrix);

/* For a JSON grid that has just been refused: if a mark would mend it, says that instead. */
void ask_for_mark(Call *call, const Field *grid);

/* Reads a grid from text as people have it: a spreadsheet's export, a contest's input, or a paste
 * from a web page or from source code. docs/input.md lists the forms.
 *
 * Text that could mean two grids is refused, never guessed at. Reading takes linear time, and no
 * memory that grows with the text but the matrix itself. */
#pragma once

#include "api/request/text/cells/source.h"

/* The context owns the result. Returns NULL after a fault or a halt. */
const TextGrid *text_read(Call *call, const TextSource *source);

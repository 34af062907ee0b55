/* Reads a grid from text as people have it: a spreadsheet's export, a contest's input, or a paste
 * from a web page or from source code. docs/input.md lists the forms.
 *
 * The reader guesses the separator, and which lines are titles, comments or sizes. Where two
 * readings are both likely, it refuses the text and names the field that settles it. Reading takes
 * linear time, and the matrix is the only memory that grows with the text. */
#pragma once

#include "api/request/text/cells/source.h"

/* The context owns the result. Returns NULL after a fault or a halt. */
const TextGrid *text_read(Call *call, const TextSource *source);

/* Cuts text into lines, and lines into cells. Nothing here copies the text or judges it.
 *
 * As in search.h, a function that takes a context reports its work, and stops early on a halt. */
#pragma once

#include "api/base/digits.h"
#include "api/base/search.h"

/* A guess about a line or a cell looks at no more of it than this. */
enum { ENOUGH_BYTES = 256 };

/* The size of the no-break, zero-width or ideographic space that the text starts with, or 0. */
size_t wide_space_size(Span text);

/* Moves past white space, wide spaces included. */
void skip_white(Context *context, Span *text);

/* Whether the text has nothing but bytes of the set, and wide spaces. */
bool consists_of(Context *context, Span text, const char *set);

/* The first character; one byte, if that is not valid UTF-8. The text is not empty. */
Span first_character(Span text);

size_t count_characters(Context *context, Span text);

/* Without the lines that open and close a Markdown code block, where it has them. */
Span unfence(Context *context, Span text);

/* Takes the next line off `text`, whatever ends it. Lines of nothing but spaces, separators and
 * empty quotes are passed over. */
bool next_line(Context *context, Span *text, Span *line);

/* As a separator, this makes each line one cell, since no line has it. */
enum { NO_SEPARATOR = '\n' };

typedef struct {
    Context *context;
    Span rest;
    char separator; /* ' ' stands for any run of white space. */
} Cells;

/* Leaves out the bars on both sides of a row of a Markdown table. */
Cells cells_in(Context *context, Span line, char separator);

/* The same, with the separator that this line alone suggests. */
Cells cells_as_shown(Context *context, Span line);

/* Takes the next cell, without the spaces and quotes round it. No cell follows a last separator. */
bool next_cell(Cells *cells, Span *cell);

/* The cells that remain, without the empty ones at the end. */
size_t count_cells(Cells cells);

/* The set of possible separators in the start of a line. Sets are joined with |. */
typedef unsigned Signs;
Signs separator_signs(Span line);

/* The likeliest of the set: a semicolon wins over a comma, as in "1,5;2", and a comma over a space.
 */
char likeliest_separator(Signs signs);

/* Cuts text into lines, and lines into cells. Nothing here copies the text or judges it.
 *
 * The two next_ functions report their work and return false once the context has halted, so a
 * caller must look at the context before it trusts that it has seen everything. */
#pragma once

#include "api/base/digits.h"
#include "api/base/span.h"
#include "solvers/context.h"

/* Without the lines that open and close a Markdown code block, where it has them. */
Span span_unfence(Span text);

/* Takes the next line off `text`, whatever ends it. Lines of nothing but spaces, separators and
 * empty quotes are passed over. */
bool next_line(Context *context, Span *text, Span *line);

/* No line holds it, so each line is one cell. */
enum { NO_SEPARATOR = '\n' };

typedef struct {
    Context *context;
    Span rest;
    char separator; /* ' ' stands for any run of white space. */
} Cells;

/* Takes the next cell, without the spaces and quotes round it. No cell follows a last separator. */
bool next_cell(Cells *cells, Span *cell);

/* The cells that remain, without the empty ones at the end. */
size_t count_cells(Cells cells);

/* What the start of a line shows of its separator. The signs of several lines can be or-ed. */
typedef unsigned Signs;
Signs separator_signs(Span line);

/* The separator that the signs speak for most strongly: a comma, for one, may be a decimal comma
 * between semicolons, and a space may only pad a cell. */
char likeliest_separator(Signs signs);

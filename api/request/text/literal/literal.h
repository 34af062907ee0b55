/* A grid as source code has it. Any kind of bracket will do, with or without a type before it:
 *
 *   grid = call | rows in brackets | two rows or more | cells in brackets, with ; or a line end
 *          between rows
 *   call = a grid in round brackets or braces, perhaps with a dtype after it
 *   row  = cells in brackets | a string of bits or characters | a call of a row
 */
#pragma once

#include "api/request/text/literal/syntax.h"

/* Whether a list is the start of a grid, and no part of a title such as "Sales (2024)". */
bool literal_is_grid(Reader *reader, List list);

/* Reads the grid that starts with the list, and gives the text after it. */
bool literal_read(Reader *reader, List list, Span *rest);

/* Refuses the token that the text starts with. */
bool refuse_syntax(Reader *reader, Span text, const char *expected);

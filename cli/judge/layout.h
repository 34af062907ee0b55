/* Lays text out for a person at a terminal. Each paragraph or block starts with an empty line. */
#pragma once

#include "api/base/buffer.h"
#include "api/base/phrase.h"
#include "api/base/span.h"

/* Breaks the lines between words. */
void layout_paragraph(Buffer *out, Phrase text);

/* Indents the lines. */
void layout_block(Buffer *out, Span lines);

/* The same for lines of any number and length. It shows the first `head` and the last `tail`, and
 * cuts very long ones short. */
void layout_excerpt(Buffer *out, Span lines, size_t head, size_t tail);

/* In green or red, where the terminal has colours. */
void layout_status(Buffer *out, bool is_good, Phrase text);

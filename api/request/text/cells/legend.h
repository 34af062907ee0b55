/* The two characters in which a grid such as .#. is drawn, in text or in JSON. */
#pragma once

#include "api/base/call.h"

/* A character stays empty until legend_read meets a new one. Starting with both empty tests whether
 * a grid is drawn in characters at all; digits then do not count as characters. */
typedef struct {
    Span mark, other;
    bool is_stated; /* The request named the mark. */
} Legend;

/* Whether the text is one visible character, and is no separator or double quote. */
bool is_fit_for_mark(Span text);

/* Sets *bit to 1 for the mark and 0 for the other character. Returns false for any other cell. */
bool legend_read(Legend *legend, Span cell, uint8_t *bit);

/* Why legend_read refused a cell. */
Phrase legend_rule(const Legend *legend, Span cell);

/* Tells a client that sent a grid in these characters to set `field`. */
Phrase legend_ask_for_mark(const Call *call, const Legend *legend, const FieldSpec *field);

/* A contest's first line, which gives the size of what follows:
 *
 *   N, ROWS COLS or ROWS COLS X    above a grid
 *   N COUNT or ROWS COLS COUNT     above a list of pairs
 *
 * X is for a problem with an unnamed field, and pairs are for one that takes a list of cells. */
#pragma once

#include "api/request/text/table/lines.h"

typedef struct {
    Span line;         /* Empty if the table has no frame. */
    size_t rows, cols; /* Of the instance. */
    size_t lines;      /* That should follow. */
} Frame;

/* Moves the table past its frame, if it has one, and gives the reader the X or the kind of list.
 * Refuses a line that could as well be a row, or that can be neither. */
bool frame_find(Table *table, Frame *frame);

/* Reads the rows below the frame, and holds them to it. */
bool frame_read_rows(const Table *table, const Frame *frame);

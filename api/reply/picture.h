/* A grid of one symbol a cell, drawn for a terminal in ASCII with its rows and columns numbered. */
#pragma once

#include "api/base/buffer.h"

enum { PICTURE_MAX_ROWS = 200, PICTURE_MAX_COLS = 80 };

typedef struct {
    uint32_t rows, cols;
    char symbols[PICTURE_MAX_ROWS][PICTURE_MAX_COLS];
    /* Where these are set, an arrow in the margin points at the line. */
    bool marked_rows[PICTURE_MAX_ROWS], marked_cols[PICTURE_MAX_COLS];
} Picture;

/* Whether a grid is small enough to draw. If not, this writes a line that says so, and how to get
 * the solution by the name `include`. */
bool picture_admit(Buffer *out, uint32_t rows, uint32_t cols, const char *include);

/* Writes the picture and its legend, each after an empty line. */
void picture_write(Buffer *out, const Picture *picture, const char *legend);

/* Ends a line of a table of numbers, without the padding of its last cell. */
void picture_end_line(Buffer *out);

/* The characters that a number takes. */
int decimal_width(int64_t number);

/* Fills that both cover problems use. They are part of generator 1, so what they draw must never
 * change. */
#pragma once

#include "exercises/exercise.h"

/* Gives the candidate its cells, with no marks. */
bool shape_allocate(Candidate *candidate);

/* Marks each cell with the given chance. */
void shape_scatter(const Candidate *candidate, uint32_t percent);

/* If a density was given, marks that share of the cells, to the nearest cell. Tells whether it was.
 */
bool shape_at_density(const Candidate *candidate);

Conflict shape_find_conflict(const Family *family, const Option options[OPTION_COUNT]);

void shape_empty(const Candidate *candidate);
void shape_full(const Candidate *candidate);

/* From 90 to 97 cells in 100. */
void shape_nearly_full(const Candidate *candidate);

/* These leave out what lies beyond the grid. */
void shape_mark(const Candidate *candidate, uint32_t row, uint32_t col);
void shape_block(const Candidate *candidate, Cell corner, uint32_t rows, uint32_t cols);

enum { PICTURE_MAX_ROWS = 10 };

/* A small grid, with # for a mark. */
typedef struct {
    const char *rows[PICTURE_MAX_ROWS];
} Picture;

uint32_t picture_rows(const Picture *picture);
uint32_t picture_cols(const Picture *picture);

/* The eight symmetries of a rectangle are the sets of these bits. It is mirrored first. */
enum { UNTURNED = 0, MIRROR_ROWS = 1, MIRROR_COLS = 2, TRANSPOSE = 4, SYMMETRY_COUNT = 8 };

/* Where the symmetry takes a cell of a rectangle. */
Cell shape_turn(Cell cell, uint32_t rows, uint32_t cols, unsigned symmetry);

void shape_draw(const Candidate *candidate, const Picture *picture, Cell corner, unsigned symmetry);

/* Draws one of the pictures that fit between the corner and the grid's end, turned at random, and
 * returns the cell diagonally past it. Where none fits, it draws what it can of the first. */
Cell shape_draw_any(const Candidate *candidate, const Picture *pictures, size_t count, Cell corner);

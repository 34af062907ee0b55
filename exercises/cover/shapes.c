#include "exercises/cover/shapes.h"

#include <string.h>

#include "solvers/base/common.h"

bool shape_allocate(Candidate *candidate) {
    candidate->marks = context_zalloc(candidate->context, candidate->rows, candidate->cols);
    return candidate->marks != NULL;
}

void shape_scatter(const Candidate *candidate, uint32_t percent) {
    Prng prng = *candidate->prng;
    uint8_t *marks = candidate->marks;
    for (size_t i = 0, size = candidate_size(candidate);
         i < size && context_step(candidate->context, i); i++) {
        marks[i] = prng_chance(&prng, percent);
    }
    *candidate->prng = prng;
}

/* Selection sampling: each cell is marked with the chance of marks left over cells left. */
bool shape_at_density(const Candidate *candidate) {
    const Option density = candidate->options[OPTION_DENSITY];
    const uint32_t size = density.given ? candidate->rows * candidate->cols : 0;
    uint32_t left = (uint32_t)((size * density.value + 50) / 100);
    for (uint32_t i = 0; i < size && context_step(candidate->context, i); i++) {
        candidate->marks[i] = prng_below(candidate->prng, size - i) < left;
        left -= candidate->marks[i];
    }
    return density.given;
}

Conflict shape_find_conflict(const Family *family, const Option options[OPTION_COUNT]) {
    if (options[OPTION_DENSITY].given && !family->takes_density) {
        return (Conflict){OPTION_DENSITY, "this family sets its own density"};
    }
    return (Conflict){0};
}

void shape_empty(const Candidate *candidate) {
    (void)candidate;
}

void shape_full(const Candidate *candidate) {
    memset(candidate->marks, 1, candidate_size(candidate));
}

void shape_nearly_full(const Candidate *candidate) {
    shape_scatter(candidate, prng_between(candidate->prng, 90, 97));
}

void shape_mark(const Candidate *candidate, uint32_t row, uint32_t col) {
    if (row < candidate->rows && col < candidate->cols) {
        candidate->marks[(size_t)row * candidate->cols + col] = 1;
    }
}

void shape_block(const Candidate *candidate, Cell corner, uint32_t rows, uint32_t cols) {
    if (corner.col >= candidate->cols) {
        return;
    }
    cols = min_u32(cols, candidate->cols - corner.col);
    for (size_t row = corner.row; row < min_u32(corner.row + rows, candidate->rows) &&
                                  context_spend(candidate->context, cols);
         row++) {
        memset(&candidate->marks[row * candidate->cols + corner.col], 1, cols);
    }
}

uint32_t picture_rows(const Picture *picture) {
    uint32_t rows = 0;
    while (rows < PICTURE_MAX_ROWS && picture->rows[rows]) {
        rows++;
    }
    return rows;
}

uint32_t picture_cols(const Picture *picture) {
    return (uint32_t)strlen(picture->rows[0]);
}

Cell shape_turn(Cell cell, uint32_t rows, uint32_t cols, unsigned symmetry) {
    const uint32_t row = symmetry & MIRROR_ROWS ? rows - 1 - cell.row : cell.row;
    const uint32_t col = symmetry & MIRROR_COLS ? cols - 1 - cell.col : cell.col;
    return symmetry & TRANSPOSE ? (Cell){col, row} : (Cell){row, col};
}

/* The cell diagonally past a picture that is drawn at the corner. */
static Cell end_of(const Picture *picture, Cell corner, unsigned symmetry) {
    const uint32_t rows = picture_rows(picture);
    const uint32_t cols = picture_cols(picture);
    return symmetry & TRANSPOSE ? (Cell){corner.row + cols, corner.col + rows}
                                : (Cell){corner.row + rows, corner.col + cols};
}

void shape_draw(const Candidate *candidate, const Picture *picture, Cell corner,
                unsigned symmetry) {
    const uint32_t rows = picture_rows(picture);
    const uint32_t cols = picture_cols(picture);
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t col = 0; col < cols; col++) {
            const Cell cell = shape_turn((Cell){row, col}, rows, cols, symmetry);
            if (picture->rows[row][col] == '#') {
                shape_mark(candidate, corner.row + cell.row, corner.col + cell.col);
            }
        }
    }
}

Cell shape_draw_any(const Candidate *candidate, const Picture *pictures, size_t count,
                    Cell corner) {
    const Picture *chosen = &pictures[0];
    unsigned symmetry = UNTURNED;
    uint32_t fitting = 0;
    for (size_t i = 0; i < 2 * count; i++) {
        const unsigned turn = i % 2 ? TRANSPOSE : UNTURNED;
        const Cell end = end_of(&pictures[i / 2], corner, turn);
        if (end.row <= candidate->rows && end.col <= candidate->cols &&
            prng_below(candidate->prng, ++fitting) == 0) {
            chosen = &pictures[i / 2];
            symmetry = turn;
        }
    }
    symmetry |= prng_below(candidate->prng, (MIRROR_ROWS | MIRROR_COLS) + 1);
    shape_draw(candidate, chosen, corner, symmetry);
    return end_of(chosen, corner, symmetry);
}

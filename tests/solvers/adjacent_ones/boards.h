/* Checkerboards for tests, and a plain search to hold the fast ones against. A cell is its index in
 * the grid here. */
#pragma once

#include <stdlib.h>

#include "solvers/adjacent_ones/checkerboard.h"
#include "solvers/base/prng.h"
#include "tests/support/require.h"

static inline size_t cell_count(const Checkerboard *board) {
    return (size_t)board->rows * board->cols;
}

static inline Cell place_of(const Checkerboard *board, size_t cell) {
    require(board->cols > 0);
    return cell_at(cell, board->cols);
}

static inline size_t position_of(const Checkerboard *board, size_t cell) {
    return checkerboard_position(board, place_of(board, cell).row, place_of(board, cell).col);
}

static inline Side colour_of(const Checkerboard *board, size_t cell) {
    return position_of(board, cell) % 2 ? SIDE_RIGHT : SIDE_LEFT;
}

static inline uint8_t *state_of(const Checkerboard *board, size_t cell) {
    return checkerboard_state(board, place_of(board, cell).row, place_of(board, cell).col);
}

/* SIZE_MAX if that is a 0 or outside the grid. */
static inline size_t neighbour_of(const Checkerboard *board, size_t cell, int direction) {
    const size_t row =
        (size_t)place_of(board, cell).row + (direction == TO_BELOW) - (direction == TO_ABOVE);
    const size_t col =
        (size_t)place_of(board, cell).col + (direction == TO_RIGHT) - (direction == TO_LEFT);
    const bool is_one =
        row < board->rows && col < board->cols && *checkerboard_state(board, row, col) != WALL;
    return is_one ? row * board->cols + col : SIZE_MAX;
}

/* Frees the cells. */
static inline Checkerboard board_of(Context *context, uint8_t *cells, uint32_t rows,
                                    uint32_t cols) {
    Checkerboard board;
    require(checkerboard_lay_out(context, &(BitGrid){rows, cols, cells}, &board));
    free(cells);
    return board;
}

/* Tries this many times for each cell to pair it in a random direction. */
static inline void match_at_random(Checkerboard *board, Prng *prng, int tries) {
    for (size_t cell = 0; cell < cell_count(board); cell++) {
        for (int i = 0; i < tries && *state_of(board, cell) == UNMATCHED; i++) {
            const int direction = (int)prng_below(prng, 4);
            const size_t near = neighbour_of(board, cell, direction);
            if (near != SIZE_MAX && *state_of(board, near) == UNMATCHED) {
                *state_of(board, cell) = (uint8_t)direction;
                *state_of(board, near) = (uint8_t)(direction ^ 1);
            }
        }
    }
}

/* Requires a matching without marks. Returns how many cells of the scarcer colour it leaves. */
static inline size_t require_matching(const Checkerboard *board) {
    size_t unmatched[2] = {0};
    for (size_t cell = 0; cell < cell_count(board); cell++) {
        const uint8_t state = *state_of(board, cell);
        require(state <= WALL);
        if (state < UNMATCHED) {
            const size_t mate = neighbour_of(board, cell, state);
            require(mate != SIZE_MAX && *state_of(board, mate) == (state ^ 1));
        }
        unmatched[colour_of(board, cell)] += state == UNMATCHED;
    }
    return unmatched[0] < unmatched[1] ? unmatched[0] : unmatched[1];
}

/* Adds to `reached` what alternating paths lead to from the cells of this colour in it. Returns
 * whether they meet an unmatched cell, which is not added. */
static inline bool search_plainly(const Checkerboard *board, Side colour, uint8_t *reached) {
    size_t *stack = malloc(cell_count(board) * sizeof *stack);
    size_t depth = 0;
    bool augments = false;
    for (size_t cell = 0; cell < cell_count(board); cell++) {
        if (reached[cell] && colour_of(board, cell) == colour) {
            stack[depth++] = cell;
        }
    }
    while (depth > 0) {
        const size_t cell = stack[--depth];
        for (int direction = 0; direction < 4; direction++) {
            const size_t near = neighbour_of(board, cell, direction);
            const uint8_t state = near == SIZE_MAX ? WALL : *state_of(board, near);
            augments |= state == UNMATCHED;
            if (state < UNMATCHED && !reached[near]) {
                const size_t mate = neighbour_of(board, near, state);
                reached[near] = reached[mate] = 1;
                stack[depth++] = mate;
            }
        }
    }
    free(stack);
    return augments;
}

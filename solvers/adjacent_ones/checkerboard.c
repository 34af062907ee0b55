#include "solvers/adjacent_ones/checkerboard.h"

#include <string.h>

#include "solvers/base/vector.h"

/* Makes each 1 of the grid UNMATCHED, which is one less than WALL. */
static bool split(Context *context, const Checkerboard *board, const uint8_t *cells) {
    const size_t cols = board->cols;
    for (size_t row = 0; row < board->rows && context_spend(context, cols / 8 + 1); row++) {
        const uint8_t *restrict line = cells + row * cols;
        uint8_t *restrict first = checkerboard_state(board, row, 0);
        uint8_t *restrict second = checkerboard_state(board, row, 1);
        for (size_t i = 0; i < cols / 2; i++) {
            first[i] = (uint8_t)(WALL - line[2 * i]);
            second[i] = (uint8_t)(WALL - line[2 * i + 1]);
        }
        if (cols % 2) {
            first[cols / 2] = (uint8_t)(WALL - line[cols - 1]);
        }
    }
    return !context->halt;
}

bool checkerboard_lay_out(Context *context, const BitGrid *grid, Checkerboard *board) {
    /* One column of wall serves as the right border of a row and the left border of the next. */
    const size_t width = ((size_t)grid->cols + 1) | 1;
    const size_t slots = (grid->rows + 2) * width / 2 + 2;
    const ptrdiff_t half = (ptrdiff_t)width / 2;
    enum { SLACK = 16 }; /* So that a whole vector can be read from any cell. */
    uint8_t *states = context_alloc_filled(context, 2 * slots + SLACK, 1, WALL);
    if (!states) {
        return false;
    }
    *board = (Checkerboard){
        .rows = grid->rows,
        .cols = grid->cols,
        .width = width,
        .slots = slots,
        .mates = {states, states + slots},
        .step = {[SIDE_LEFT] = {0, -1, half, -half - 1}, [SIDE_RIGHT] = {1, 0, half + 1, -half}},
    };
    return split(context, board, grid->cells);
}

/* Counts in blocks whose total fits a byte, which lets the compiler use every byte of a vector. */
VECTORISED static uint32_t count_states(const uint8_t *states, size_t size, uint8_t low,
                                        uint8_t high) {
    enum { BLOCK = 224 };
    uint32_t total = 0;
    for (size_t start = 0; start < size; start += BLOCK) {
        const size_t end = start + BLOCK < size ? start + BLOCK : size;
        uint8_t count = 0;
        for (size_t i = start; i < end; i++) {
            count = (uint8_t)(count + ((uint8_t)(states[i] - low) <= (uint8_t)(high - low)));
        }
        total += count;
    }
    return total;
}

uint32_t checkerboard_count_pairs(const Checkerboard *board) {
    return count_states(board->mates[SIDE_LEFT], board->slots, TO_RIGHT, TO_ABOVE);
}

bool checkerboard_list_unmatched(Context *context, const Checkerboard *board, Side colour,
                                 Cells *cells) {
    enum { RUN = 16 }; /* memchr skips the gaps, and a loop without branches takes dense runs. */
    const uint8_t *mates = board->mates[colour];
    const size_t size = board->slots;
    const size_t total = count_states(mates, size, UNMATCHED, UNMATCHED);
    uint32_t *slots = context_alloc(context, total + 1, sizeof *slots);
    *cells = (Cells){slots, total};
    for (size_t start = 0, count = 0; slots && count < total; start += RUN) {
        start = (size_t)((const uint8_t *)memchr(mates + start, UNMATCHED, size - start) - mates);
        for (size_t i = start; i < start + RUN && i < size; i++) {
            slots[count] = (uint32_t)i;
            count += mates[i] == UNMATCHED;
        }
    }
    return slots != NULL;
}

void checkerboard_drop_matched(const Checkerboard *board, Side colour, Cells *cells) {
    const uint8_t *mates = board->mates[colour];
    size_t kept = 0;
    for (size_t i = 0; i < cells->count; i++) {
        cells->slots[kept] = cells->slots[i];
        kept += mates[cells->slots[i]] == UNMATCHED;
    }
    cells->count = kept;
}

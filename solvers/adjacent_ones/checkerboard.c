#include "solvers/adjacent_ones/checkerboard.h"

#include <string.h>

#include "solvers/base/vector.h"

/* The slot of a row's cell, in the array of its colour. */
static uint8_t *slot_of(const Checkerboard *board, uint8_t *const by_slot[2], size_t row,
                        size_t col) {
    size_t position = checkerboard_position(board, row, col);
    return by_slot[position % 2] + position / 2;
}

bool checkerboard_split(Context *context, const Checkerboard *board, const uint8_t *by_cell,
                        uint8_t *const by_slot[2]) {
    const size_t cols = board->cols;
    for (size_t row = 0; row < board->rows && context_spend(context, cols / 8 + 1); row++) {
        const uint8_t *restrict line = by_cell + row * cols;
        uint8_t *restrict first = slot_of(board, by_slot, row, 0);
        uint8_t *restrict second = slot_of(board, by_slot, row, 1);
        for (size_t i = 0; i < cols / 2; i++) {
            first[i] = line[2 * i];
            second[i] = line[2 * i + 1];
        }
        if (cols % 2) {
            first[cols / 2] = line[cols - 1];
        }
    }
    return !context->halt;
}

bool checkerboard_join(Context *context, const Checkerboard *board, uint8_t *const by_slot[2],
                       uint8_t *by_cell) {
    const size_t cols = board->cols;
    for (size_t row = 0; row < board->rows && context_spend(context, cols / 8 + 1); row++) {
        uint8_t *restrict line = by_cell + row * cols;
        const uint8_t *restrict first = slot_of(board, by_slot, row, 0);
        const uint8_t *restrict second = slot_of(board, by_slot, row, 1);
        for (size_t i = 0; i < cols / 2; i++) {
            line[2 * i] = first[i];
            line[2 * i + 1] = second[i];
        }
        if (cols % 2) {
            line[cols - 1] = first[cols / 2];
        }
    }
    return !context->halt;
}

bool checkerboard_lay_out(Context *context, const BitGrid *grid, Checkerboard *board) {
    /* One column of wall serves as the right border of a row and the left border of the next. */
    const size_t width = ((size_t)grid->cols + 1) | 1;
    const size_t slots = (grid->rows + 2) * width / 2 + 2;
    const ptrdiff_t half = (ptrdiff_t)width / 2;
    uint8_t *states = context_zalloc(context, 2, slots);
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
    if (!checkerboard_split(context, board, grid->cells, board->mates)) {
        return false;
    }
    for (size_t i = 0; i < 2 * slots; i++) {
        states[i] = states[i] ? UNMATCHED : WALL;
    }
    return true;
}

size_t checkerboard_list_unmatched(const Checkerboard *board, Side colour, uint32_t *slots) {
    enum { RUN = 16 }; /* memchr skips the gaps, and a loop without branches takes dense runs. */
    const uint8_t *mates = board->mates[colour];
    size_t count = 0;
    for (size_t start = 0; start < board->slots; start += RUN) {
        const uint8_t *first = memchr(mates + start, UNMATCHED, board->slots - start);
        if (!first) {
            break;
        }
        start = (size_t)(first - mates);
        for (size_t i = start; i < start + RUN && i < board->slots; i++) {
            slots[count] = (uint32_t)i;
            count += mates[i] == UNMATCHED;
        }
    }
    return count;
}

/* Whether each even cell in [first, end) points in the direction just where its neighbour there
 * points back. */
VECTORISED static bool agree_towards(const Checkerboard *board, uint8_t direction, size_t first,
                                     size_t end) {
    const uint8_t *even = board->mates[SIDE_LEFT] + first;
    const uint8_t *odd = board->mates[SIDE_RIGHT] + first + board->step[SIDE_LEFT][direction];
    const uint8_t opposite = direction ^ 1;
    uint8_t differ = 0;
    for (size_t i = 0; i < end - first; i++) {
        differ |= (uint8_t)((even[i] == direction ? 0xff : 0) ^ (odd[i] == opposite ? 0xff : 0));
    }
    return !differ;
}

/* It goes through all directions for one stride at a time, while that is in the cache. */
bool checkerboard_mates_agree(const Checkerboard *board) {
    const size_t begin = checkerboard_begin(board);
    const size_t end = checkerboard_end(board);
    bool agree = true;
    for (size_t start = begin; start < end; start += WORK_STRIDE) {
        const size_t stop = stride_end(start, end);
        for (int direction = TO_RIGHT; direction <= TO_ABOVE; direction++) {
            /* Every edge with an end in the grid, so the other end may lie in the border. */
            const ptrdiff_t step = board->step[SIDE_LEFT][direction];
            agree &= agree_towards(board, (uint8_t)direction,
                                   start == begin && step > 0 ? start - (size_t)step : start,
                                   stop == end && step < 0 ? stop + (size_t)-step : stop);
        }
    }
    return agree;
}

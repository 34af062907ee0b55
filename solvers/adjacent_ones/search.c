#include "solvers/adjacent_ones/search.h"

#include <string.h>

static void tabulate(const Board *board, Side colour, int direction, Onward table[][8]) {
    for (int first = 0; first <= WALL; first++) {
        for (int second = 0; second <= WALL; second++) {
            const int states[2] = {first, second};
            Onward onward = {0};
            for (int i = 0; i < 2; i++) {
                if (states[i] < UNPAIRED) {
                    onward.offsets[onward.count++] = (uint32_t)(board->step[colour][direction + i] +
                                                                board->step[!colour][states[i]]);
                }
            }
            table[first][second] = onward;
        }
    }
}

bool search_init(Context *context, const Board *board, Side colour, Search *search) {
    enum { SCRIBBLED = 4 }; /* What `follow` may write beyond the last cell. */
    search->board = board;
    search->colour = colour;
    search->distance = context_alloc(context, board->slots, sizeof(uint32_t));
    search->open = context_alloc(context, board->slots, 1);
    search->queue =
        context_alloc(context, (size_t)board->rows * board->cols / 2 + SCRIBBLED, sizeof(uint32_t));
    tabulate(board, colour, TO_RIGHT, search->across);
    tabulate(board, colour, TO_BELOW, search->along);
    return !context->halt;
}

void search_reset(Search *search) {
    const Board *board = search->board;
    memset(search->distance, UNREACHED & 0xff, board->slots * sizeof(uint32_t));
    memcpy(search->open, board->mates[!search->colour], board->slots);
    search->head = search->tail = 0;
    search->level = 0;
}

/* Whether a neighbour leads anywhere is a coin toss, and a branch on it would be mispredicted every
 * other time. So both places are always written, as one vector, and the count says how many stay.
 */
static inline uint32_t *follow(uint32_t *tail, uint32_t slot, const Onward *onward) {
    uint32_t __attribute__((vector_size(8))) next;
    memcpy(&next, onward->offsets, sizeof next);
    next += slot;
    memcpy(tail, &next, sizeof next);
    return tail + onward->count;
}

static void visit(Search *search, size_t end) {
    const ptrdiff_t *step = search->board->step[search->colour];
    uint8_t *left = search->open + step[TO_LEFT];
    const ptrdiff_t below = step[TO_BELOW] - step[TO_LEFT];
    const ptrdiff_t above = step[TO_ABOVE] - step[TO_LEFT];
    uint32_t *distance = search->distance;
    const uint32_t level = search->level;
    uint32_t *tail = search->queue + search->tail;
    for (const uint32_t *at = search->queue + search->head, *last = search->queue + end;
         at < last;) {
        const uint32_t slot = *at++;
        uint8_t *near = left + slot;
        const Onward *across = &search->across[near[1]][near[0]];
        const Onward *along = &search->along[near[below]][near[above]];
        near[0] = near[1] = near[below] = near[above] = WALL;
        distance[slot] = level;
        tail = follow(follow(tail, slot, across), slot, along);
    }
    search->head = end;
    search->tail = (size_t)(tail - search->queue);
}

bool search_advance(Context *context, Search *search) {
    const size_t level_end = search->tail;
    while (search->head < level_end) {
        const size_t end = stride_end(search->head, level_end);
        if (!context_spend(context, end - search->head)) {
            return false;
        }
        visit(search, end);
    }
    search->level += DISTANCE_UNIT;
    return true;
}

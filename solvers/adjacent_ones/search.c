#include "solvers/adjacent_ones/search.h"

#include <string.h>

#include "solvers/adjacent_ones/flood.h"

/* Levels of fewer cells are thin: they mean corridors. */
enum { THIN = 3 };

/* A level's cells lie all over the board, so their cache lines are asked for this much earlier. */
enum { LOOK_AHEAD = 10 };

static void tabulate(const Board *board, Side colour, int direction, Onward *onward) {
    for (int first = 0; first <= WALL; first++) {
        for (int second = 0; second <= WALL; second++) {
            const int states[2] = {first, second};
            uint32_t *offsets = memset(onward->offsets[8 * first + second], 0, 2 * sizeof *offsets);
            size_t count = 0;
            for (int i = 0; i < 2; i++) {
                if (states[i] < UNPAIRED) {
                    offsets[count++] = (uint32_t)(board->step[colour][direction + i] +
                                                  board->step[!colour][states[i]]);
                }
            }
            onward->counts[8 * first + second] = count;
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
    tabulate(board, colour, TO_RIGHT, &search->sideways);
    tabulate(board, colour, TO_BELOW, &search->upright);
    return !context->halt;
}

bool search_reset(Context *context, Search *search) {
    const Board *board = search->board;
    for (size_t start = 0; start < board->slots; start += WORK_STRIDE) {
        const size_t count = stride_end(start, board->slots) - start;
        if (!context_spend(context, count / 8)) {
            return false;
        }
        memset(search->distance + start, UNREACHED & 0xff, count * sizeof(uint32_t));
        memcpy(search->open + start, board->mates[!search->colour] + start, count);
    }
    search->head = search->tail = search->cost = 0;
    search->level = 0;
    return true;
}

/* Whether a neighbour leads anywhere is a coin toss, and a branch on it would be mispredicted every
 * other time. So both places are always written, as one vector, and the count says how many stay.
 */
static inline uint32_t *follow(uint32_t *tail, uint32_t slot, const Onward *onward, size_t states) {
    uint32_t __attribute__((vector_size(8))) next;
    memcpy(&next, onward->offsets[states], sizeof next);
    next += slot;
    memcpy(tail, &next, sizeof next);
    return tail + onward->counts[states];
}

/* Kept out of line, where all that it needs fits in registers. */
__attribute__((noinline)) static void visit(Search *search, size_t end) {
    const ptrdiff_t *step = search->board->step[search->colour];
    uint8_t *right = search->open + step[TO_RIGHT];
    uint8_t *below = search->open + step[TO_BELOW];
    uint8_t *above = search->open + step[TO_ABOVE];
    uint32_t *distance = search->distance;
    const uint32_t level = search->level;
    const uint32_t *last = search->queue + end;
    uint32_t *tail = search->queue + search->tail;
    for (const uint32_t *at = search->queue + search->head; at < last; at++) {
        const size_t slot = *at;
        if (last - at > LOOK_AHEAD) {
            __builtin_prefetch(right + at[LOOK_AHEAD]);
            __builtin_prefetch(below + at[LOOK_AHEAD]);
            __builtin_prefetch(above + at[LOOK_AHEAD]);
            __builtin_prefetch(distance + at[LOOK_AHEAD]);
        }
        const size_t sideways = (size_t)8 * right[slot] + right[slot - 1];
        const size_t upright = (size_t)8 * below[slot] + above[slot];
        right[slot] = right[slot - 1] = below[slot] = above[slot] = WALL;
        distance[slot] = level;
        tail = follow(tail, (uint32_t)slot, &search->sideways, sideways);
        tail = follow(tail, (uint32_t)slot, &search->upright, upright);
    }
    search->head = end;
    search->tail = (size_t)(tail - search->queue);
}

/* In a corridor each cell must wait for the one before, and there branches are better: they are
 * predicted, so the processor runs ahead. Returns how many cells it visited. */
static size_t visit_thin_levels(Search *search) {
    ptrdiff_t there[4];
    ptrdiff_t back[4];
    memcpy(there, search->board->step[search->colour], sizeof there);
    memcpy(back, search->board->step[!search->colour], sizeof back);
    uint8_t *open = search->open;
    uint32_t *queue = search->queue;
    uint32_t *distance = search->distance;
    uint32_t level = search->level;
    const size_t start = search->head;
    size_t head = start;
    size_t tail = search->tail;
    for (; head < tail && tail - head < THIN && head - start < WORK_STRIDE;
         level += DISTANCE_UNIT) {
        for (const size_t level_end = tail; head < level_end; head++) {
            const ptrdiff_t slot = queue[head];
            distance[slot] = level;
            for (int direction = 0; direction < 4; direction++) {
                const ptrdiff_t near = slot + there[direction];
                if (open[near] < UNPAIRED) {
                    queue[tail++] = (uint32_t)(near + back[open[near]]);
                    open[near] = WALL;
                }
            }
        }
    }
    search->cost += head - start;
    search->head = head;
    search->tail = tail;
    search->level = level;
    return head - start;
}

bool search_advance(Context *context, Search *search) {
    const size_t level_end = search->tail;
    if (level_end - search->head < THIN) {
        return context_spend(context, visit_thin_levels(search));
    }
    if (flood_pays(search)) {
        return flood_levels(context, search);
    }
    search->cost += level_end - search->head;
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

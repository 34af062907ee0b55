#include "solvers/adjacent_ones/search.h"

#include <string.h>

#include "solvers/adjacent_ones/flood.h"

/* A frontier of fewer cells is narrow: it means corridors. */
enum { NARROW = 3 };

/* A level's cells lie all over the grid, so their cache lines are asked for this much earlier. */
enum { PREFETCH_DISTANCE = 10 };

static void tabulate(const Checkerboard *board, Side colour, int direction,
                     Successors *successors) {
    for (int first = 0; first <= WALL; first++) {
        for (int second = 0; second <= WALL; second++) {
            const int states[2] = {first, second};
            uint32_t *offsets =
                memset(successors->offsets[8 * first + second], 0, 2 * sizeof *offsets);
            size_t count = 0;
            for (int i = 0; i < 2; i++) {
                if (states[i] < UNMATCHED) {
                    offsets[count++] = (uint32_t)(board->step[colour][direction + i] +
                                                  board->step[!colour][states[i]]);
                }
            }
            successors->counts[8 * first + second] = count;
        }
    }
}

void search_set_colour(Search *search, Side colour) {
    search->colour = colour;
    tabulate(search->board, colour, TO_RIGHT, &search->horizontal);
    tabulate(search->board, colour, TO_BELOW, &search->vertical);
}

bool search_init(Context *context, const Checkerboard *board, Side colour, Search *search) {
    enum { SLACK = 4 }; /* What `enqueue` may write beyond the last cell. */
    search->board = board;
    search->distance = context_alloc(context, board->slots, sizeof(uint32_t));
    search->open = context_alloc(context, board->slots, 1);
    search->queue =
        context_alloc(context, (size_t)board->rows * board->cols / 2 + SLACK, sizeof(uint32_t));
    search_set_colour(search, colour);
    return !context->halt;
}

bool search_reset(Context *context, Search *search) {
    const Checkerboard *board = search->board;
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

/* Whether a neighbour leads anywhere is unpredictable, and a branch on it would miss every other
 * time. So both places are always written, as one vector, and the count says how many stay. */
static inline uint32_t *enqueue(uint32_t *tail, uint32_t slot, const Successors *successors,
                                size_t states) {
    uint32_t __attribute__((vector_size(8))) next;
    memcpy(&next, successors->offsets[states], sizeof next);
    next += slot;
    memcpy(tail, &next, sizeof next);
    return tail + successors->counts[states];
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
        if (last - at > PREFETCH_DISTANCE) {
            __builtin_prefetch(right + at[PREFETCH_DISTANCE]);
            __builtin_prefetch(below + at[PREFETCH_DISTANCE]);
            __builtin_prefetch(above + at[PREFETCH_DISTANCE]);
            __builtin_prefetch(distance + at[PREFETCH_DISTANCE]);
        }
        const size_t horizontal = (size_t)8 * right[slot] + right[slot - 1];
        const size_t vertical = (size_t)8 * below[slot] + above[slot];
        right[slot] = right[slot - 1] = below[slot] = above[slot] = WALL;
        distance[slot] = level;
        tail = enqueue(tail, (uint32_t)slot, &search->horizontal, horizontal);
        tail = enqueue(tail, (uint32_t)slot, &search->vertical, vertical);
    }
    search->head = end;
    search->tail = (size_t)(tail - search->queue);
}

/* In a corridor each cell must wait for the one before, and forward branches are better: they are
 * predicted, so the processor runs ahead. Returns how many cells it visited. */
static size_t visit_narrow_levels(Search *search) {
    ptrdiff_t forward[4];
    ptrdiff_t back[4];
    memcpy(forward, search->board->step[search->colour], sizeof forward);
    memcpy(back, search->board->step[!search->colour], sizeof back);
    uint8_t *open = search->open;
    uint32_t *queue = search->queue;
    uint32_t *distance = search->distance;
    uint32_t level = search->level;
    const size_t start = search->head;
    size_t head = start;
    size_t tail = search->tail;
    for (; head < tail && tail - head < NARROW && head - start < WORK_STRIDE;
         level += DISTANCE_UNIT) {
        for (const size_t level_end = tail; head < level_end; head++) {
            const ptrdiff_t slot = queue[head];
            distance[slot] = level;
            for (int direction = 0; direction < 4; direction++) {
                const ptrdiff_t near = slot + forward[direction];
                if (open[near] < UNMATCHED) {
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

bool search_visit_level(Context *context, Search *search) {
    const size_t level_end = search->tail;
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

bool search_advance(Context *context, Search *search) {
    if (search->tail - search->head < NARROW) {
        return context_spend(context, visit_narrow_levels(search));
    }
    return (flood_is_faster(search) ? flood_levels : search_visit_level)(context, search);
}

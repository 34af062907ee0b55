/* Where the flow between the colours leaves room, alternating paths run in every direction, and one
 * between two cells is little longer than a straight line. A breadth-first search would cover a
 * disc to find it. This one always goes on from the cell nearest to its goal, and covers a strip:
 *
 *         . . .
 *     S = = = = . #            S  the start      =  the path
 *         . . = = = = = G      G  the goal       .  other cells reached
 *               . #            #  a 0
 *
 * The cells to go on from wait in a bucket for each distance. The search keeps its marks in the
 * board's own bytes, so that it costs only what it touches.
 *
 * If it runs out of cells, all neighbours of those it reached are matched among themselves. No
 * augmenting path can ever pass through them, so it leaves them closed to later searches.
 */
#include "solvers/adjacent_ones/aim.h"

#include <stdlib.h>

#include "solvers/base/common.h"
#include "solvers/base/vector.h"

/* A CLOSED cell's byte keeps, above that bit, the direction in which the search entered it. */
enum { ENTRY_SHIFT = 4 };

enum { WORK_PER_CELL = 2 };

/* A matched cell of the other colour than the start, from whose mate the search can go on. */
struct Lead {
    uint32_t slot;
    uint32_t next;       /* In its bucket. Lead 0 is not used, so 0 ends the list. */
    int32_t down, right; /* From its mate to the goal. */
};

static const int8_t DOWN[] = {[TO_BELOW] = 1, [TO_ABOVE] = -1};
static const int8_t RIGHT[4] = {[TO_RIGHT] = 1, [TO_LEFT] = -1};

bool aim_init(Context *context, Checkerboard *board, Aim *aim) {
    enum { MAX_BUCKETS = 1 << 14 };
    *aim = (Aim){.board = board,
                 .max_leads = board->slots / 8 + 32,
                 .bucket_count = min_u32(board->rows + board->cols, MAX_BUCKETS)};
    aim->leads = context_alloc(context, aim->max_leads + 4, sizeof(Lead));
    aim->buckets = context_zalloc(context, aim->bucket_count, sizeof(uint32_t));
    return !context->halt;
}

/* Between the Chebyshev and the Manhattan distance, and so close to the true one. */
static inline uint32_t distance(int32_t down, int32_t right) {
    const uint32_t rows = (uint32_t)abs(down);
    const uint32_t cols = (uint32_t)abs(right);
    return (max_u32(rows, cols) + rows + cols) / 2;
}

/* Flips the path that ends with a step from `cell` in the direction. */
static void augment(Aim *aim, Side colour, ptrdiff_t cell, uint8_t direction) {
    const Checkerboard *board = aim->board;
    uint8_t *own = board->mates[colour];
    uint8_t *others = board->mates[!colour];
    ptrdiff_t near = cell + board->step[colour][direction];
    aim->end_position = 2 * (size_t)near + !colour;
    aim->end_state = others[near];
    for (;;) {
        const uint8_t former = own[cell];
        own[cell] = direction;
        others[near] = direction ^ 1;
        if (former >= UNMATCHED) {
            return;
        }
        near = cell + board->step[colour][former];
        direction = others[near] >> ENTRY_SHIFT;
        cell = near + board->step[!colour][direction ^ 1];
    }
}

/* One search's leads, in buckets by their distance from the goal. */
typedef struct {
    Lead *leads;
    uint32_t *buckets;
    uint32_t last_bucket;
    uint32_t added, taken;
    uint32_t nearest, farthest; /* The buckets outside this range are empty. */
} Queue;

static inline void add_lead(Queue *queue, ptrdiff_t slot, int32_t down, int32_t right) {
    const uint32_t bucket = min_u32(distance(down, right), queue->last_bucket);
    queue->leads[++queue->added] = (Lead){(uint32_t)slot, queue->buckets[bucket], down, right};
    queue->buckets[bucket] = queue->added;
    queue->nearest = min_u32(queue->nearest, bucket);
    queue->farthest = max_u32(queue->farthest, bucket);
}

static inline Lead take_nearest(Queue *queue) {
    while (!queue->buckets[queue->nearest]) {
        queue->nearest++;
    }
    const Lead lead = queue->leads[queue->buckets[queue->nearest]];
    queue->buckets[queue->nearest] = lead.next;
    queue->taken++;
    return lead;
}

static inline AimResult explore(Context *context, Aim *aim, Queue *queue, size_t position,
                                int32_t down, int32_t right, size_t budget) {
    const Side colour = position % 2 ? SIDE_RIGHT : SIDE_LEFT;
    const ptrdiff_t *forward = aim->board->step[colour];
    const ptrdiff_t *back = aim->board->step[!colour];
    uint8_t *others = aim->board->mates[!colour];
    ptrdiff_t cell = (ptrdiff_t)position / 2;
    while (queue->added < budget && context_spend(context, WORK_PER_CELL)) {
        for (uint8_t direction = 0; direction < 4; direction++) {
            const ptrdiff_t near = cell + forward[direction];
            const uint8_t state = others[near];
            if (state < UNMATCHED) {
                add_lead(queue, near, down - DOWN[direction] - DOWN[state],
                         right - RIGHT[direction] - RIGHT[state]);
                others[near] = (uint8_t)(state | CLOSED | direction << ENTRY_SHIFT);
            } else if (state == UNMATCHED || state == PARKED) {
                augment(aim, colour, cell, direction);
                return AIM_AUGMENTED;
            }
        }
        if (queue->taken == queue->added) {
            return AIM_EXHAUSTED;
        }
        const Lead lead = take_nearest(queue);
        cell = lead.slot + back[others[lead.slot] % CLOSED];
        down = lead.down;
        right = lead.right;
    }
    return AIM_GAVE_UP;
}

AimResult aim_search(Context *context, Aim *aim, size_t position, int32_t down, int32_t right,
                     size_t budget) {
    Queue queue = {.leads = aim->leads,
                   .buckets = aim->buckets,
                   .last_bucket = aim->bucket_count - 1,
                   .nearest = aim->bucket_count};
    const AimResult result = explore(context, aim, &queue, position, down, right,
                                     budget < aim->max_leads ? budget : aim->max_leads);
    aim->cost += queue.added;
    if (result == AIM_EXHAUSTED) {
        aim->board->mates[position % 2][position / 2] |= CLOSED;
        return result;
    }
    uint8_t *others = aim->board->mates[!(position % 2)];
    for (size_t i = 1; i <= queue.added; i++) {
        others[queue.leads[i].slot] %= CLOSED;
    }
    for (size_t i = queue.nearest; i <= queue.farthest; i++) {
        queue.buckets[i] = 0;
    }
    return result;
}

VECTORISED static void clear_marks(uint8_t *states, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uint8_t state = states[i] % CLOSED;
        states[i] = state == PARKED ? UNMATCHED : state;
    }
}

void aim_clear_marks(Checkerboard *board) {
    clear_marks(board->mates[SIDE_LEFT], board->slots);
    clear_marks(board->mates[SIDE_RIGHT], board->slots);
}

/* The searches from each unmatched cell of one colour to the nearest of the other. */
typedef struct {
    Context *context;
    Aim aim;
    Side colour; /* That of the starts. */
    Cells *starts, *goals;
    int64_t patience; /* How many more cells the searches may look at. See join. */
} Pairing;

typedef struct {
    size_t position;
    int32_t down, right; /* From the start. */
} Goal;

/* Finds the nearest goal within the radius, among those from index `first` on. */
static bool find_nearest(Pairing *pairing, size_t start, size_t first, uint32_t radius,
                         Goal *nearest) {
    enum { GOALS_PER_CELL = 8 }; /* That many take as long to look at as a cell to search. */
    const Checkerboard *board = pairing->aim.board;
    const uint8_t *states = board->mates[!pairing->colour];
    const uint32_t *slots = pairing->goals->slots;
    const Cell from = cell_at(start, (uint32_t)board->width);
    const size_t last_slot = (start + radius * board->width) / 2;
    uint32_t least = radius + 1;
    size_t i = first;
    for (; i < pairing->goals->count && slots[i] <= last_slot; i++) {
        const size_t position = 2 * (size_t)slots[i] + !pairing->colour;
        const Cell to = cell_at(position, (uint32_t)board->width);
        const Goal goal = {position, (int32_t)(to.row - from.row), (int32_t)(to.col - from.col)};
        if (distance(goal.down, goal.right) < least && states[slots[i]] == UNMATCHED) {
            least = distance(goal.down, goal.right);
            *nearest = goal;
        }
    }
    pairing->patience -= (int64_t)(i - first) / GOALS_PER_CELL;
    return context_spend(pairing->context, i - first + 1) && least <= radius;
}

/* A path that is hard to find from one end is often easy from the other. Even a success uses up
 * some patience, because a round of push-relabel finds many long paths for the price of a few. */
static void join(Pairing *pairing, size_t start, Goal goal, size_t budget) {
    enum { SUCCESS_DISCOUNT = 4 };
    Context *context = pairing->context;
    Aim *aim = &pairing->aim;
    const size_t cost_before = aim->cost;
    const bool gave_up =
        aim_search(context, aim, start, goal.down, goal.right, budget) == AIM_GAVE_UP &&
        aim_search(context, aim, goal.position, -goal.down, -goal.right, budget) == AIM_GAVE_UP;
    pairing->patience -= (int64_t)(aim->cost - cost_before) / (gave_up ? 1 : SUCCESS_DISCOUNT);
}

static void join_within(Pairing *pairing, uint32_t radius) {
    enum { CELLS_PER_STEP = 50, EXTRA_STEPS = 20 };
    const Checkerboard *board = pairing->aim.board;
    const Cells *goals = pairing->goals;
    size_t first = 0; /* The goals before it lie too far above. */
    for (size_t i = 0; i < pairing->starts->count && pairing->patience > 0; i++) {
        const size_t slot = pairing->starts->slots[i];
        while (first < goals->count && goals->slots[first] + radius * board->width / 2 < slot) {
            first++;
        }
        const size_t start = 2 * slot + pairing->colour;
        Goal goal = {0};
        if (board->mates[pairing->colour][slot] == UNMATCHED &&
            find_nearest(pairing, start, first, radius, &goal)) {
            join(pairing, start, goal, (size_t)CELLS_PER_STEP * (radius + EXTRA_STEPS));
        }
        pairing->patience = pairing->context->halt ? 0 : pairing->patience;
    }
    checkerboard_drop_matched(board, pairing->colour, pairing->starts);
    checkerboard_drop_matched(board, !pairing->colour, pairing->goals);
}

/* Close pairs go first, so that a long path does not take the goal of a short one. The patience is
 * about half the cost of a round of push-relabel, which does better on crowded or winding paths. */
bool aim_at_nearest(Context *context, Checkerboard *board, Cells unmatched[2]) {
    enum { SLOTS_PER_START = 1000, SLOTS_PER_FAILURE = 10, FIRST_RADIUS = 32 };
    const Side colour =
        unmatched[SIDE_LEFT].count < unmatched[SIDE_RIGHT].count ? SIDE_LEFT : SIDE_RIGHT;
    Pairing pairing = {.context = context,
                       .colour = colour,
                       .starts = &unmatched[colour],
                       .goals = &unmatched[!colour],
                       .patience = (int64_t)board->slots / SLOTS_PER_FAILURE};
    if (pairing.starts->count == 0 || pairing.starts->count > board->slots / SLOTS_PER_START) {
        return true;
    }
    const Mark scratch = context_mark(context);
    if (!aim_init(context, board, &pairing.aim)) {
        return false;
    }
    for (uint32_t radius = FIRST_RADIUS; radius < 2 * pairing.aim.bucket_count; radius *= 2) {
        join_within(&pairing, radius);
    }
    aim_clear_marks(board);
    context_rewind(context, scratch);
    return !context->halt;
}

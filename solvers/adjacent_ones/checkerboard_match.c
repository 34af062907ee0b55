/* Maximum matching on the checkerboard: a start that leaves few cells unmatched, then push-relabel.
 *
 * A nearly full grid starts with the sweep of sweep.h and the searches of aim.h, which often leave
 * nothing to do. Any other grid starts greedily.
 *
 * The unmatched cells of the scarcer colour are then called active, and those of the other colour
 * free. A round begins with a global relabel: a search that labels each cell of the free colour
 * with its distance from a free cell along alternating paths. Then the active cells push in FIFO
 * order. Each takes its neighbour with the lowest label, whose former mate becomes active. They use
 * up each other's paths, so a push also relabels the cell taken, to one more than the second lowest
 * label, and later pushes go round it. A dozen searches then do the work for which Hopcroft-Karp
 * needs hundreds.
 *
 * Active cells that bunch up all chase the same free cell, and only one of them gets it in a round.
 * For the other colour the bunch is an easy target, so when a round gains little the colours swap
 * roles.
 *
 * An active cell that a global relabel does not reach has no augmenting path and never will, so it
 * is dropped. With no active cell left, the matching is maximum.
 *
 * Worst case, for n cells: O(n²). A round takes O(n), and it gains a pair, since its first active
 * cell pushes alone on exact labels.
 */
#include <string.h>

#include "solvers/adjacent_ones/aim.h"
#include "solvers/adjacent_ones/search.h"
#include "solvers/adjacent_ones/sweep.h"
#include "solvers/base/common.h"
#include "solvers/base/vector.h"

typedef struct {
    Context *context;
    Checkerboard *board;
    Side colour; /* The free cells'. During pushes, only this colour's mates are kept true. */
    Cells free, active;
    Search search;
} Matcher;

/* Matches each even cell in [begin, end) with its neighbour, if both are unmatched. */
static void match_towards(Checkerboard *board, size_t begin, size_t end, uint8_t direction) {
    checkerboard_pair_up(board->mates[SIDE_LEFT] + begin,
                         board->mates[SIDE_RIGHT] + begin + board->step[SIDE_LEFT][direction], NULL,
                         end - begin, direction);
}

/* The same for the whole grid, where long stretches may have no cell left to match. */
static void match_rest_towards(Checkerboard *board, uint8_t direction) {
    enum { RUN = 256 };
    const uint8_t *even = board->mates[SIDE_LEFT];
    const size_t end = checkerboard_end(board);
    for (size_t start = checkerboard_begin(board); start < end; start += RUN) {
        const uint8_t *first = memchr(even + start, UNMATCHED, end - start);
        start = first ? (size_t)(first - even) : end;
        match_towards(board, start, start + RUN < end ? start + RUN : end, direction);
    }
}

/* The first pairs lie in columns, one exactly above the other. Staggered like bricks they would
 * match as many cells, but alternating paths could then run only one way. */
static bool match_greedily(Context *context, Checkerboard *board) {
    const size_t rows_with_pairs = board->cols > 1 ? board->rows : 0;
    for (size_t row = 0; row < rows_with_pairs && context_spend(context, board->cols / 8 + 1);
         row++) {
        match_towards(board, (checkerboard_position(board, row, 0) + 1) / 2,
                      (checkerboard_position(board, row, board->cols) + 1) / 2,
                      row % 2 ? TO_LEFT : TO_RIGHT);
    }
    static const uint8_t THEN[] = {TO_BELOW, TO_ABOVE, TO_RIGHT, TO_LEFT};
    for (size_t i = 0; i < COUNT_OF(THEN) && context_spend(context, board->slots / 8); i++) {
        match_rest_towards(board, THEN[i]);
    }
    return !context->halt;
}

/* The two lowest labels among a cell's neighbours, each with its direction in the low bits. */
typedef struct {
    uint32_t first, second;
} Lowest;

static inline Lowest lowest_labels(const uint32_t *label, const ptrdiff_t step[4]) {
    const uint32_t right = label[step[TO_RIGHT]] + TO_RIGHT;
    const uint32_t left = label[step[TO_RIGHT] - 1] + TO_LEFT;
    const uint32_t below = label[step[TO_BELOW]] + TO_BELOW;
    const uint32_t above = label[step[TO_ABOVE]] + TO_ABOVE;
    const uint32_t horizontal = min_u32(right, left);
    const uint32_t vertical = min_u32(below, above);
    return (Lowest){
        .first = min_u32(horizontal, vertical),
        .second = min_u32(max_u32(horizontal, vertical),
                          min_u32(max_u32(right, left), max_u32(below, above))),
    };
}

static bool is_reached(const Matcher *matcher, uint32_t cell) {
    const ptrdiff_t *step = matcher->board->step[!matcher->colour];
    return lowest_labels(matcher->search.distance + cell, step).first < UNREACHED;
}

/* Searches from the free cells until it has reached every active one, and drops the others. */
static bool global_relabel(Matcher *matcher) {
    Search *search = &matcher->search;
    Cells *active = &matcher->active;
    if (!search_reset(matcher->context, search)) {
        return false;
    }
    memcpy(search->queue, matcher->free.slots, matcher->free.count * sizeof *search->queue);
    search->tail = matcher->free.count;
    size_t found = 0;
    while (found < active->count && !search_is_over(search)) {
        if (!search_advance(matcher->context, search)) {
            return false;
        }
        while (found < active->count && is_reached(matcher, active->slots[found])) {
            found++;
        }
    }
    for (size_t i = found; i < active->count; i++) {
        active->slots[found] = active->slots[i];
        found += is_reached(matcher, active->slots[i]);
    }
    active->count = found;
    return true;
}

/* What a push needs, apart from the matcher, so that the compiler keeps it in registers. */
typedef struct {
    uint8_t *mates;
    uint32_t *label;
    const ptrdiff_t *forward, *back;
} PushState;

typedef enum { PUSH_EVICTED, PUSH_AUGMENTED, PUSH_BLOCKED } Push;

/* After PUSH_EVICTED, *cell is the former mate of the neighbour that it took. */
static inline Push push(PushState state, uint32_t *cell) {
    const Lowest lowest = lowest_labels(state.label + *cell, state.forward);
    if (lowest.first >= UNREACHED) {
        return PUSH_BLOCKED;
    }
    const uint8_t direction = lowest.first % DISTANCE_UNIT;
    const ptrdiff_t near = *cell + state.forward[direction];
    const uint8_t former_mate = state.mates[near];
    state.mates[near] = direction ^ 1;
    state.label[near] = min_u32((lowest.second | (DISTANCE_UNIT - 1)) + 1, UNREACHED);
    if (former_mate == UNMATCHED) {
        return PUSH_AUGMENTED;
    }
    *cell = (uint32_t)(near + state.back[former_mate]);
    return PUSH_EVICTED;
}

static inline void prefetch_neighbours(PushState state, uint32_t cell) {
    for (int direction = TO_LEFT; direction <= TO_ABOVE; direction++) {
        __builtin_prefetch(state.label + cell + state.forward[direction]);
        __builtin_prefetch(state.mates + cell + state.forward[direction]);
    }
}

/* The cells of a group push in turn, which lets the processor overlap their cache misses. A group
 * is small, so each cell finds its last step still in the cache. A cell with no labelled neighbour
 * moves to `blocked`. Returns the number of pushes. */
static inline size_t push_group(PushState state, Cells *group, size_t turns, Cells *blocked) {
    size_t pushes = 0;
    for (size_t turn = 0; turn < turns && group->count > 0; turn++) {
        size_t kept = 0;
        for (size_t i = 0; i < group->count; i++) {
            uint32_t cell = group->slots[i];
            const Push result = push(state, &cell);
            if (result == PUSH_EVICTED) {
                group->slots[kept++] = cell;
                prefetch_neighbours(state, cell);
            } else if (result == PUSH_BLOCKED) {
                blocked->slots[blocked->count++] = cell;
            }
        }
        pushes += group->count;
        group->count = kept;
    }
    return pushes;
}

/* Pushes achieve less as the labels go stale. So a round ends after `max_pushes`, which cost about
 * as much as a new global relabel. With too few cells to fill a group, each push costs more. */
static bool push_round(Matcher *matcher) {
    enum { GROUP_SIZE = 32, MAX_TURNS = 16 };
    ptrdiff_t forward[4];
    ptrdiff_t back[4];
    memcpy(forward, matcher->board->step[!matcher->colour], sizeof forward);
    memcpy(back, matcher->board->step[matcher->colour], sizeof back);
    const PushState state = {.mates = matcher->board->mates[matcher->colour],
                             .label = matcher->search.distance,
                             .forward = forward,
                             .back = back};
    uint32_t *active = matcher->active.slots;
    size_t count = matcher->active.count - 1;
    const size_t max_pushes = matcher->search.cost / (count < GROUP_SIZE ? 6 : 3) + 3 * count;
    Cells blocked = {.slots = matcher->search.queue}; /* They wait for the next round. */

    uint32_t first = active[count];
    for (size_t pushes = 0; push(state, &first) == PUSH_EVICTED; pushes++) {
        if (!context_step(matcher->context, pushes)) {
            return false;
        }
    }
    for (size_t pushes = 0; count > 0 && pushes < max_pushes;) {
        const size_t turns_left = (max_pushes - pushes) / count + 1;
        const size_t turns = turns_left < MAX_TURNS ? turns_left : MAX_TURNS;
        size_t kept = 0;
        for (size_t start = 0; start < count; start += GROUP_SIZE) {
            Cells group = {active + start, count - start < GROUP_SIZE ? count - start : GROUP_SIZE};
            const size_t work = push_group(state, &group, turns, &blocked);
            if (!context_spend(matcher->context, work)) {
                return false;
            }
            memmove(active + kept, group.slots, group.count * sizeof *active);
            kept += group.count;
            pushes += work;
        }
        count = kept;
    }
    memcpy(active + count, blocked.slots, blocked.count * sizeof *active);
    matcher->active.count = count + blocked.count;
    return true;
}

/* Makes a colour's mates agree with the other's. One vector pass a round is cheaper than two more
 * scattered writes a push. */
VECTORISED static void mirror_mates(Checkerboard *board, Side colour) {
    const size_t begin = checkerboard_begin(board);
    const size_t count = checkerboard_end(board) - begin;
    uint8_t *restrict mates = board->mates[colour] + begin;
    const uint8_t *restrict others = board->mates[!colour] + begin;
    const uint8_t *near[4];
    for (int direction = 0; direction < 4; direction++) {
        near[direction] = others + board->step[colour][direction];
    }
    for (size_t i = 0; i < count; i++) {
        uint8_t state = mates[i] > UNMATCHED ? mates[i] : UNMATCHED;
        for (int direction = 0; direction < 4; direction++) {
            state = near[direction][i] == (direction ^ 1) ? (uint8_t)direction : state;
        }
        mates[i] = state;
    }
}

static void swap_roles(Matcher *matcher) {
    const Cells active = matcher->free;
    matcher->free = matcher->active;
    matcher->active = active;
    matcher->colour = !matcher->colour;
    search_set_colour(&matcher->search, matcher->colour);
}

/* When the active cells have bunched up, a round gains only a pair or two. A round that gains many
 * pairs, even if they are a small share, has crowded paths instead, and a swap would not help. */
static bool has_stalled(size_t before, size_t left) {
    enum { MAX_GAIN = 8, MAX_SHARE = 16 };
    const size_t gain = before - left;
    return left > 1 && gain <= MAX_GAIN && (gain == 1 || gain <= before / MAX_SHARE);
}

static bool run_round(Matcher *matcher) {
    if (!global_relabel(matcher)) {
        return false;
    }
    const size_t reached = matcher->active.count;
    if (reached == 0) {
        return true;
    }
    if (!push_round(matcher)) {
        return false;
    }
    mirror_mates(matcher->board, !matcher->colour);
    checkerboard_drop_matched(matcher->board, matcher->colour, &matcher->free);
    if (has_stalled(reached, matcher->active.count)) {
        swap_roles(matcher);
    }
    return true;
}

/* Lists by colour the unmatched cells that may yet be matched. */
static bool start(Context *context, Checkerboard *board, Cells unmatched[2]) {
    const bool sweeps = sweep_pays(board);
    return (sweeps ? sweep_match : match_greedily)(context, board) &&
           checkerboard_list_unmatched(context, board, SIDE_LEFT, &unmatched[SIDE_LEFT]) &&
           checkerboard_list_unmatched(context, board, SIDE_RIGHT, &unmatched[SIDE_RIGHT]) &&
           (!sweeps || aim_at_nearest(context, board, unmatched));
}

bool checkerboard_match(Context *context, Checkerboard *board, uint32_t *pair_count) {
    Mark scratch = context_mark(context);
    Cells unmatched[2];
    if (!start(context, board, unmatched)) {
        return false;
    }
    Matcher matcher = {.context = context, .board = board};
    matcher.colour =
        unmatched[SIDE_LEFT].count < unmatched[SIDE_RIGHT].count ? SIDE_RIGHT : SIDE_LEFT;
    matcher.free = unmatched[matcher.colour];
    matcher.active = unmatched[!matcher.colour];
    if (matcher.active.count > 0 && !search_init(context, board, matcher.colour, &matcher.search)) {
        return false;
    }
    while (matcher.active.count > 0) {
        if (!run_round(&matcher)) {
            return false;
        }
    }
    *pair_count = checkerboard_count_pairs(board);
    context_rewind(context, scratch);
    return true;
}

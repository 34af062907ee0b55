/* Maximum matching on the board: dominoes, then rounds of push-relabel.
 *
 * The dominoes leave few cells unpaired. Those of the scarcer colour are the seekers, and those of
 * the other the goals. A round measures how far each cell of the goals' colour is from a goal along
 * alternating paths, and then lets the seekers walk downhill by turns: a seeker takes its nearest
 * neighbour, and whoever had that neighbour becomes the seeker. Seekers use up each other's goals
 * and paths, so each step also raises the distance of the cell taken, to one more than the seeker's
 * second choice, and those who come later find their way round. That does in a dozen searches what
 * takes Hopcroft-Karp hundreds on a nearly full grid.
 *
 * A seeker that a search does not reach has no augmenting path and never will, so it is dropped.
 * With no seeker left, the matching is maximum.
 *
 * Worst case, for n cells: O(n²). A round takes O(n), and it gains a pair, since its first seeker
 * walks alone on exact distances.
 */
#include <string.h>

#include "solvers/adjacent_ones/search.h"
#include "solvers/vector.h"

typedef struct {
    uint32_t *slots;
    size_t count;
} Cells;

typedef struct {
    Context *context;
    Board *board;
    Side colour; /* The goals'. While seekers walk, only this colour's mates are kept true. */
    Cells goals, seekers;
    Search search;
} Matcher;

/* Pairs each even cell in the slots [begin, end) with its neighbour, if both are unpaired. */
static void pair_towards(Board *board, size_t begin, size_t end, uint8_t direction) {
    uint8_t *restrict even = board->mates[SIDE_LEFT] + begin;
    uint8_t *restrict odd = board->mates[SIDE_RIGHT] + begin + board->step[SIDE_LEFT][direction];
    for (size_t i = 0; i < end - begin; i++) {
        /* As a mask, since GCC will not vectorise a store that looks conditional. */
        const uint8_t both = (uint8_t) - ((even[i] == UNPAIRED) & (odd[i] == UNPAIRED));
        even[i] ^= both & (UNPAIRED ^ direction);
        odd[i] ^= both & (UNPAIRED ^ direction ^ 1);
    }
}

/* The first dominoes lie in columns, one exactly above the other. Laid like bricks they would cover
 * as much, but alternating paths could then run only one way. */
static bool lay_dominoes(Context *context, Board *board) {
    for (size_t row = 0; row < board->rows && context_spend(context, board->cols / 8 + 1); row++) {
        pair_towards(board, (board_position(board, row, 0) + 1) / 2,
                     (board_position(board, row, board->cols) + 1) / 2,
                     row % 2 ? TO_LEFT : TO_RIGHT);
    }
    static const uint8_t THEN[] = {TO_BELOW, TO_ABOVE, TO_RIGHT, TO_LEFT};
    for (size_t i = 0; i < COUNT_OF(THEN) && context_spend(context, board->slots / 8); i++) {
        pair_towards(board, board_begin(board), board_end(board), THEN[i]);
    }
    return !context->halt;
}

VECTORISED static uint32_t count_states(const Board *board, Side colour, uint8_t low,
                                        uint8_t high) {
    const uint8_t *mates = board->mates[colour];
    uint32_t count = 0;
    for (size_t i = 0; i < board->slots; i++) {
        count += (uint8_t)(mates[i] - low) <= (uint8_t)(high - low);
    }
    return count;
}

static bool list_unpaired(Context *context, const Board *board, Side colour, Cells *cells) {
    cells->count = count_states(board, colour, UNPAIRED, UNPAIRED);
    cells->slots = context_alloc(context, cells->count + 1, sizeof(uint32_t));
    if (cells->slots) {
        board_list_unpaired(board, colour, cells->slots);
    }
    return cells->slots != NULL;
}

/* The distance of each neighbour, with its direction in the low bits. The least is the way to go.
 */
typedef struct {
    uint32_t best, second;
} Ways;

static inline Ways weigh_ways(const uint32_t *distance, const ptrdiff_t step[4]) {
    const uint32_t right = distance[step[TO_RIGHT]] + TO_RIGHT;
    const uint32_t left = distance[step[TO_RIGHT] - 1] + TO_LEFT;
    const uint32_t below = distance[step[TO_BELOW]] + TO_BELOW;
    const uint32_t above = distance[step[TO_ABOVE]] + TO_ABOVE;
    const uint32_t across = min_u32(right, left);
    const uint32_t along = min_u32(below, above);
    return (Ways){
        .best = min_u32(across, along),
        .second =
            min_u32(max_u32(across, along), min_u32(max_u32(right, left), max_u32(below, above))),
    };
}

static bool is_reached(const Matcher *matcher, uint32_t seeker) {
    const ptrdiff_t *step = matcher->board->step[!matcher->colour];
    return weigh_ways(matcher->search.distance + seeker, step).best < UNREACHED;
}

/* Searches from the goals until it has found every seeker, and drops those that it cannot find. */
static bool measure(Matcher *matcher) {
    Search *search = &matcher->search;
    Cells *seekers = &matcher->seekers;
    if (!search_reset(matcher->context, search)) {
        return false;
    }
    const uint8_t *mates = matcher->board->mates[matcher->colour];
    for (size_t i = 0; i < matcher->goals.count; i++) {
        search->queue[search->tail] = matcher->goals.slots[i];
        search->tail += mates[matcher->goals.slots[i]] == UNPAIRED;
    }
    size_t found = 0;
    while (found < seekers->count && !search_is_over(search)) {
        if (!search_advance(matcher->context, search)) {
            return false;
        }
        while (found < seekers->count && is_reached(matcher, seekers->slots[found])) {
            found++;
        }
    }
    for (size_t i = found; i < seekers->count; i++) {
        seekers->slots[found] = seekers->slots[i];
        found += is_reached(matcher, seekers->slots[i]);
    }
    seekers->count = found;
    return true;
}

/* What a step needs, apart from the matcher, so that the compiler keeps it in registers. */
typedef struct {
    uint8_t *mates;
    uint32_t *distance;
    const ptrdiff_t *there, *back;
} Ground;

typedef enum { STEP_ONWARD, STEP_PAIRED, STEP_CORNERED } Step;

/* After STEP_ONWARD, *seeker is the cell that was turned out. */
static inline Step take_step(Ground ground, uint32_t *seeker) {
    const Ways ways = weigh_ways(ground.distance + *seeker, ground.there);
    if (ways.best >= UNREACHED) {
        return STEP_CORNERED;
    }
    const uint8_t direction = ways.best % DISTANCE_UNIT;
    const ptrdiff_t taken = *seeker + ground.there[direction];
    const uint8_t former = ground.mates[taken];
    ground.mates[taken] = direction ^ 1;
    ground.distance[taken] = min_u32((ways.second | (DISTANCE_UNIT - 1)) + 1, UNREACHED);
    if (former == UNPAIRED) {
        return STEP_PAIRED;
    }
    *seeker = (uint32_t)(taken + ground.back[former]);
    return STEP_ONWARD;
}

/* The seekers step by turns, which lets the processor overlap their cache misses. As distances go
 * stale they wander, and a new search gets more done than further steps. The allowance is where the
 * two cost about the same; half or twice as much makes little difference. */
static bool walk(Matcher *matcher) {
    ptrdiff_t there[4];
    ptrdiff_t back[4];
    memcpy(there, matcher->board->step[!matcher->colour], sizeof there);
    memcpy(back, matcher->board->step[matcher->colour], sizeof back);
    const Ground ground = {.mates = matcher->board->mates[matcher->colour],
                           .distance = matcher->search.distance,
                           .there = there,
                           .back = back};
    uint32_t *seekers = matcher->seekers.slots;
    size_t count = matcher->seekers.count - 1;
    const size_t allowance = matcher->search.cost / 3 + 3 * count;
    uint32_t *cornered = matcher->search.queue; /* They wait for the next round. */
    size_t cornered_count = 0;

    uint32_t first = seekers[count];
    for (size_t taken = 0; take_step(ground, &first) == STEP_ONWARD; taken++) {
        if (!context_step(matcher->context, taken)) {
            return false;
        }
    }
    for (size_t taken = 0; count > 0 && taken < allowance;) {
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            uint32_t seeker = seekers[i];
            const Step step = take_step(ground, &seeker);
            if (step == STEP_ONWARD) {
                seekers[kept++] = seeker;
            } else if (step == STEP_CORNERED) {
                cornered[cornered_count++] = seeker;
            }
            if (!context_step(matcher->context, taken++)) {
                return false;
            }
        }
        count = kept;
    }
    memcpy(seekers + count, cornered, cornered_count * sizeof *seekers);
    matcher->seekers.count = count + cornered_count;
    return true;
}

/* Makes a colour's mates agree with the other's. One vector pass a round is cheaper than two more
 * scattered writes a step. */
VECTORISED static void mirror_mates(Board *board, Side colour) {
    const size_t begin = board_begin(board);
    const size_t count = board_end(board) - begin;
    uint8_t *restrict mates = board->mates[colour] + begin;
    const uint8_t *restrict others = board->mates[!colour] + begin;
    const uint8_t *near[4];
    for (int direction = 0; direction < 4; direction++) {
        near[direction] = others + board->step[colour][direction];
    }
    for (size_t i = 0; i < count; i++) {
        uint8_t state = mates[i] > UNPAIRED ? mates[i] : UNPAIRED;
        for (int direction = 0; direction < 4; direction++) {
            state = near[direction][i] == (direction ^ 1) ? (uint8_t)direction : state;
        }
        mates[i] = state;
    }
}

bool board_match(Context *context, Board *board, uint32_t *pair_count) {
    Mark scratch = context_mark(context);
    Cells unpaired[2];
    if (!lay_dominoes(context, board) || !list_unpaired(context, board, SIDE_LEFT, &unpaired[0]) ||
        !list_unpaired(context, board, SIDE_RIGHT, &unpaired[1])) {
        return false;
    }
    Matcher matcher = {.context = context, .board = board};
    matcher.colour =
        unpaired[SIDE_LEFT].count < unpaired[SIDE_RIGHT].count ? SIDE_RIGHT : SIDE_LEFT;
    matcher.goals = unpaired[matcher.colour];
    matcher.seekers = unpaired[!matcher.colour];
    if (matcher.seekers.count > 0 &&
        !search_init(context, board, matcher.colour, &matcher.search)) {
        return false;
    }
    while (matcher.seekers.count > 0) {
        if (!measure(&matcher) || (matcher.seekers.count > 0 && !walk(&matcher))) {
            return false;
        }
        mirror_mates(board, !matcher.colour);
    }
    *pair_count = count_states(board, SIDE_LEFT, TO_RIGHT, TO_ABOVE);
    context_rewind(context, scratch);
    return true;
}

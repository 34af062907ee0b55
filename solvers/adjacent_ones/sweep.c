/* The sweep matches one row at a time. It pairs most cells within the row, and the rest with the
 * cells below them. Each pair downwards carries its cell's charge, +1 or -1, into the next row, and
 * the plan of routes.h says how much charge should go down through each block.
 *
 * The sweep steers by choosing between the two ways to pair a stretch of the row. Wherever it
 * changes from one to the other, a cell is left over and goes down:
 *
 *     a-b a-b a b-a b-a b a-b         a  a cell in an even column
 *             |         |             b  one in an odd column, of the other colour
 *
 * So it goes along the row and keeps the excess: the charge of the unpaired cells so far, less what
 * should have gone down so far. While that is positive it pairs a-b, and otherwise b-a. The plan
 * fixes only the flow to the side. The rest of a block's charge is owed downwards, so whatever one
 * row fails to do, the next tries again.
 *
 * A cell that is left over above a 0 is rescued by a short search, which moves some pairs so that
 * another cell goes down. If that fails, the cell is parked. Of a 1000² grid with 97% ones, about
 * twenty pairs are then missing, where a greedy start misses 13,000.
 */
#include "solvers/adjacent_ones/sweep.h"

#include <assert.h>
#include <string.h>

#include "solvers/adjacent_ones/aim.h"
#include "solvers/adjacent_ones/routes.h"
#include "solvers/base/common.h"
#include "solvers/base/vector.h"

typedef struct {
    uint64_t ones, neighbours; /* The 1s, and the 1s beside each of them. */
    uint64_t specks;           /* The 0s with a 1 on every side. */
} Census;

/* Counts a fifth of the cells, in blocks whose totals fit a byte. The colours take turns, since
 * they read the same cache lines. */
VECTORISED static void take_census(const Checkerboard *board, Census *census) {
    enum { LANES = 32, STRIDE = 5 * LANES };
    const size_t begin = checkerboard_begin(board);
    const size_t end = checkerboard_end(board);
    for (size_t block = 0; begin + block / 2 * STRIDE + LANES <= end; block++) {
        const Side colour = block % 2 ? SIDE_RIGHT : SIDE_LEFT;
        const size_t start = begin + block / 2 * STRIDE;
        const ptrdiff_t *step = board->step[colour];
        const uint8_t *own = board->mates[colour] + start;
        const uint8_t *others = board->mates[!colour] + start;
        uint8_t ones = 0;
        uint8_t neighbours = 0;
        uint8_t specks = 0;
        for (ptrdiff_t i = 0; i < LANES; i++) {
            const uint8_t around =
                (uint8_t)((others[i + step[0]] == UNMATCHED) + (others[i + step[1]] == UNMATCHED) +
                          (others[i + step[2]] == UNMATCHED) + (others[i + step[3]] == UNMATCHED));
            const uint8_t is_one = own[i] == UNMATCHED;
            ones = (uint8_t)(ones + is_one);
            neighbours = (uint8_t)(neighbours + (around & -is_one));
            specks = (uint8_t)(specks + ((around == 4) & !is_one));
        }
        census->ones += ones;
        census->neighbours += neighbours;
        census->specks += specks;
    }
}

/* Among many 0s, or in a narrow strip, charge cannot travel far, so the plan means little and too
 * many cells need a rescue. A strip must be wider if it is upright, since the sweep steers only
 * along a row. Without specks, the greedy start leaves little to improve. */
bool sweep_pays(const Checkerboard *board) {
    enum { MIN_ROWS = 16, MIN_COLS = 32, MIN_PERCENT = 93, MIN_SPECKS = 4 };
    if (board->rows < MIN_ROWS || board->cols < MIN_COLS) {
        return false;
    }
    Census census = {0};
    take_census(board, &census);
    return census.specks >= MIN_SPECKS && 100 * census.neighbours >= 4 * census.ones * MIN_PERCENT;
}

/* The excess is counted in these fractions of a cell's charge. */
enum { UNIT = 1 << 16 };

/* A column of blocks, at the row in hand. */
typedef struct {
    double owed;    /* The charge that should go down from it. */
    double outflow; /* The charge that should leave it to the sides, in each row of this block. */
    int64_t due;    /* What is owed for each a cell, in UNITs of that cell's charge. */
    int8_t a_cells;
} Column;

typedef struct {
    Context *context;
    Checkerboard *board;
    Routes routes;
    Column *columns;
    Aim aim;
    /* For each a cell of the row and the b after it, with a counted as +1 and b as -1: */
    int8_t *charges;   /* the charge of both, */
    int8_t *unpaired;  /* the charge that goes down unless they are paired within the row, */
    uint8_t *pairs_ab; /* and 0xff if they are to be paired with each other. */
} Sweep;

/* A parked cell has no charge. A rescue may have matched or closed cells ahead of the sweep. */
static inline bool has_charge(uint8_t state) {
    return (state == UNMATCHED) | (state % CLOSED < UNMATCHED);
}

static inline bool would_go_down(uint8_t state) {
    return (state == UNMATCHED) | (state % CLOSED == TO_BELOW);
}

static inline void read_row(const uint8_t *restrict a, const uint8_t *restrict b, size_t count,
                            int8_t *restrict charges, int8_t *restrict unpaired) {
    for (size_t i = 0; i < count; i++) {
        charges[i] = (int8_t)(has_charge(a[i]) - has_charge(b[i]));
        unpaired[i] = (int8_t)(would_go_down(a[i]) - would_go_down(b[i]));
    }
}

/* It reads a whole vector, which is faster than a loop of unknown length. */
enum { VECTOR = 32 };
static_assert(MAX_BLOCK / 2 <= VECTOR, "a block's row must fit a vector");

static inline int sum_block(const int8_t *charges, int8_t count) {
    int8_t sum = 0;
    for (int8_t i = 0; i < (int8_t)VECTOR; i++) {
        sum = (int8_t)(sum + (charges[i] & -(i < count)));
    }
    return sum;
}

/* `sign` is the charge of the row's a cells. */
static inline void update_dues(Sweep *sweep, int sign) {
    const uint32_t *lefts = sweep->routes.lefts;
    for (size_t block = 0; block < sweep->routes.across; block++) {
        Column *column = &sweep->columns[block];
        const int charge = sum_block(sweep->charges + lefts[block] / 2, column->a_cells);
        column->owed += sign * charge - column->outflow;
        column->due = (int64_t)(sign * UNIT * column->owed / column->a_cells);
    }
}

static inline void choose_pairs(Sweep *sweep) {
    const int8_t *unpaired = sweep->unpaired;
    uint8_t *pairs_ab = sweep->pairs_ab;
    int64_t excess = UNIT / 2;
    for (size_t block = 0; block < sweep->routes.across; block++) {
        const Column column = sweep->columns[block];
        for (int i = 0; i < column.a_cells; i++) {
            excess += *unpaired++ * (int64_t)UNIT - column.due;
            *pairs_ab++ = excess < 0 ? 0 : 0xff;
        }
    }
}

VECTORISED static void pair_row(Sweep *sweep, size_t row) {
    const Checkerboard *board = sweep->board;
    const size_t count = (board->cols + 1) / 2;
    uint8_t *a = checkerboard_state(board, row, 0);
    uint8_t *b = checkerboard_state(board, row, 1);
    read_row(a, b, count, sweep->charges, sweep->unpaired);
    update_dues(sweep, row % 2 ? -1 : 1);
    choose_pairs(sweep);
    checkerboard_pair_up(a, b, sweep->pairs_ab, count, TO_RIGHT);
    checkerboard_pair_up(b, a + 1, NULL, count, TO_RIGHT);
    checkerboard_pair_up(a, b, NULL, count, TO_RIGHT);
    checkerboard_pair_up(a, checkerboard_state(board, row + 1, 0), NULL, count, TO_BELOW);
    checkerboard_pair_up(b, checkerboard_state(board, row + 1, 1), NULL, count, TO_BELOW);
}

/* Adds the charge of a cell, this many times, to what its column owes. */
static void add_charge(Sweep *sweep, size_t position, int times) {
    const size_t col = position % sweep->board->width - 1;
    size_t low = 0;
    for (size_t high = sweep->routes.across; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        if (sweep->routes.lefts[middle] <= col) {
            low = middle;
        } else {
            high = middle;
        }
    }
    sweep->columns[low].owed += position % 2 ? -times : times;
}

/* A long rescue is far cheaper than a path found afterwards, but where the grid cannot carry the
 * flow, thousands would fail. So all of them together may search only a tenth of what was swept. */
static size_t rescue_budget(const Sweep *sweep, size_t position) {
    enum { LEAST = 10, MOST = 2000 };
    const size_t head_start = sweep->board->slots / 5;
    const int64_t credit = (int64_t)((position + head_start) / 10) - (int64_t)sweep->aim.cost;
    return (size_t)min_i64(LEAST + max_i64(credit, 0) / 8, MOST);
}

static void rescue(Sweep *sweep, size_t position) {
    enum { GOAL_ROWS_BELOW = 8 };
    Aim *aim = &sweep->aim;
    const AimResult result = aim_search(sweep->context, aim, position, GOAL_ROWS_BELOW, 0,
                                        rescue_budget(sweep, position));
    if (result == AIM_GAVE_UP) {
        sweep->board->mates[position % 2][position / 2] = PARKED;
    }
    if (result != AIM_AUGMENTED) {
        add_charge(sweep, position, -1);
    } else if (aim->end_state == PARKED) {
        add_charge(sweep, aim->end_position, 1);
    }
}

static void rescue_row(Sweep *sweep, size_t row) {
    const Checkerboard *board = sweep->board;
    for (size_t col = 0; col < 2; col++) {
        const size_t colour = (row + col) % 2;
        const uint8_t *at = checkerboard_state(board, row, col);
        const uint8_t *end = at + (board->cols + 1 - col) / 2;
        while ((at = memchr(at, UNMATCHED, (size_t)(end - at))) && !sweep->context->halt) {
            rescue(sweep, 2 * (size_t)(at - board->mates[colour]) + colour);
        }
    }
}

/* Sweeps one row of blocks. */
static void sweep_band(Sweep *sweep, size_t band) {
    const Routes *routes = &sweep->routes;
    const size_t top = routes->tops[band];
    const size_t bottom = routes->tops[band + 1];
    double inflow = 0;
    for (size_t i = 0; i < routes->across; i++) {
        const double planned = network_current_right(&routes->network, band * routes->across + i) /
                               (double)(bottom - top);
        /* No row can carry more than one pair across. The limit also keeps the excess in range. */
        const double current = planned < -1 ? -1 : planned < 1 ? planned : 1;
        sweep->columns[i].outflow = current - inflow;
        sweep->columns[i].a_cells = (int8_t)((routes->lefts[i + 1] - routes->lefts[i] + 1) / 2);
        inflow = current;
    }
    for (size_t row = top;
         row < bottom && context_spend(sweep->context, sweep->board->cols / 4 + 1); row++) {
        pair_row(sweep, row);
        if (row + 1 < sweep->board->rows) { /* Nothing can go down from the last row. */
            rescue_row(sweep, row);
        }
    }
}

bool sweep_match(Context *context, Checkerboard *board) {
    const Mark scratch = context_mark(context);
    Sweep sweep = {.context = context, .board = board};
    if (!routes_plan(context, board, &sweep.routes) || !aim_init(context, board, &sweep.aim)) {
        return false;
    }
    const size_t row_size = board->cols / 2 + VECTOR;
    sweep.columns = context_zalloc(context, sweep.routes.across, sizeof(Column));
    sweep.charges = context_zalloc(context, row_size, 1);
    sweep.unpaired = context_alloc(context, row_size, 1);
    sweep.pairs_ab = context_alloc(context, row_size, 1);
    for (size_t band = 0; band < sweep.routes.down && !context->halt; band++) {
        sweep_band(&sweep, band);
    }
    aim_clear_marks(board);
    context_rewind(context, scratch);
    return !context->halt;
}

/* A leaf is a cell with one unmatched neighbour left, and matching the two is never a mistake. Only
 * when there is no leaf does the sweep guess, and it pairs the next cell of its line with the one
 * after. So a cell that lacks a mate is carried along the front until it meets one of the other
 * colour. That leaves about 200 cells of a 1000² grid with 97% ones for push-relabel, where a
 * greedy start leaves 13,000.
 *
 * A surplus of one colour is carried well along a line but badly from line to line. So the lines
 * are the rows or the columns, whichever less of it has to cross.
 */
#include "solvers/adjacent_ones/karp_sipser.h"

#include "solvers/base/vector.h"

/* An unmatched cell's byte has bit d set if its neighbour in direction d is unmatched too, and a
 * wall's is 0. A matched cell's byte has one more than its mate's direction above those bits. */
enum { MATE_SHIFT = 4 };

static const uint8_t IS_LEAF[UINT8_MAX + 1] = {
    [1 << TO_RIGHT] = 1, [1 << TO_LEFT] = 1, [1 << TO_BELOW] = 1, [1 << TO_ABOVE] = 1};

typedef struct {
    Context *context;
    uint8_t *cells; /* By position. */
    size_t width, size;
    uint32_t *leaves; /* A stack, which each cell enters at most once. */
} Sweep;

static inline uint8_t matched_towards(unsigned direction) {
    return (uint8_t)((direction + 1) << MATE_SHIFT);
}

static inline size_t step_towards(size_t width, unsigned direction) {
    const size_t length = direction < TO_BELOW ? 1 : width;
    return direction % 2 ? -length : length;
}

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

/* Among many 0s the sweep meets a leaf at every other step, and is slower than the rounds that it
 * saves. Without specks, the greedy start leaves little to save. */
bool karp_sipser_pays(const Checkerboard *board) {
    enum { MIN_PERCENT = 93, MIN_SPECKS = 4 };
    Census census = {0};
    take_census(board, &census);
    return census.specks >= MIN_SPECKS && 100 * census.neighbours >= 4 * census.ones * MIN_PERCENT;
}

/* Sets each cell's byte, from a board without pairs. */
VECTORISED static void find_neighbours(const Checkerboard *board, size_t start, size_t end,
                                       uint8_t *restrict cells) {
    const ptrdiff_t half = (ptrdiff_t)board->width / 2;
    const uint8_t *restrict even = board->mates[SIDE_LEFT];
    const uint8_t *restrict odd = board->mates[SIDE_RIGHT];
    for (ptrdiff_t i = (ptrdiff_t)start; i < (ptrdiff_t)end; i++) {
        const uint8_t of_even = (uint8_t)((odd[i] == UNMATCHED ? 1 << TO_RIGHT : 0) |
                                          (odd[i - 1] == UNMATCHED ? 1 << TO_LEFT : 0) |
                                          (odd[i + half] == UNMATCHED ? 1 << TO_BELOW : 0) |
                                          (odd[i - half - 1] == UNMATCHED ? 1 << TO_ABOVE : 0));
        const uint8_t of_odd = (uint8_t)((even[i + 1] == UNMATCHED ? 1 << TO_RIGHT : 0) |
                                         (even[i] == UNMATCHED ? 1 << TO_LEFT : 0) |
                                         (even[i + half + 1] == UNMATCHED ? 1 << TO_BELOW : 0) |
                                         (even[i - half] == UNMATCHED ? 1 << TO_ABOVE : 0));
        cells[2 * i] = of_even & (uint8_t) - (even[i] == UNMATCHED);
        cells[2 * i + 1] = of_odd & (uint8_t) - (odd[i] == UNMATCHED);
    }
}

VECTORISED static void store_mates(Checkerboard *board, size_t start, size_t end,
                                   const uint8_t *restrict cells) {
    uint8_t *restrict even = board->mates[SIDE_LEFT];
    uint8_t *restrict odd = board->mates[SIDE_RIGHT];
    for (size_t i = start; i < end; i++) {
        /* Without a mate it wraps round, to more than any state. */
        const uint8_t of_even = (uint8_t)((cells[2 * i] >> MATE_SHIFT) - 1);
        const uint8_t of_odd = (uint8_t)((cells[2 * i + 1] >> MATE_SHIFT) - 1);
        even[i] = of_even < even[i] ? of_even : even[i];
        odd[i] = of_odd < odd[i] ? of_odd : odd[i];
    }
}

/* Adds `sign` to the count of each column where the row has a 1, and returns how many more of those
 * columns are even than odd. */
VECTORISED static int32_t count_row(const uint8_t *restrict row, size_t width,
                                    int32_t *restrict by_column, int32_t sign) {
    int32_t surplus = 0;
    for (size_t i = 0; i < width / 2; i++) {
        surplus += (int8_t)((row[2 * i] != 0) - (row[2 * i + 1] != 0));
    }
    for (size_t col = 0; col < width; col++) {
        by_column[col] += sign & -(int32_t)(row[col] != 0);
    }
    return surplus + (row[width - 1] != 0);
}

/* The surplus on one side of a line has to cross it. Its square, over the line's length, weighs how
 * crowded that makes the line. Rows lie better in memory, so columns must win clearly. */
static unsigned choose_direction(const Sweep *sweep, size_t rows) {
    const size_t width = sweep->width;
    int32_t *by_column = context_zalloc(sweep->context, width, sizeof *by_column);
    double across_rows = 0;
    double across_columns = 0;
    double surplus = 0;
    for (size_t row = 1; row <= rows && context_spend(sweep->context, width / 8 + 1); row++) {
        const int32_t sign = row % 2 ? 1 : -1;
        surplus += sign * count_row(sweep->cells + row * width, width, by_column, sign);
        across_rows += surplus * surplus;
    }
    surplus = 0;
    for (size_t col = 0; by_column && col < width; col++) {
        surplus += col % 2 ? -by_column[col] : by_column[col];
        across_columns += surplus * surplus;
    }
    return across_rows / (double)width > 2 * across_columns / (double)rows ? TO_BELOW : TO_RIGHT;
}

/* Tells the neighbour of a cell that was just matched, and stacks it if that makes it a leaf. */
static inline uint32_t *detach(Sweep sweep, size_t cell, unsigned direction, uint32_t *top) {
    const size_t near = cell + step_towards(sweep.width, direction);
    const uint8_t rest = sweep.cells[near] & (uint8_t) ~(1U << (direction ^ 1));
    sweep.cells[near] = rest;
    *top = (uint32_t)near;
    return top + IS_LEAF[rest];
}

/* Matches the leaves on the stack, and those that this makes. */
static inline bool match_leaves(Sweep sweep, uint32_t *top) {
    const size_t steps[] = {1, (size_t)-1, sweep.width, -sweep.width};
    for (size_t count = 0; top > sweep.leaves; count++) {
        const size_t leaf = *--top;
        if (IS_LEAF[sweep.cells[leaf]]) {
            const unsigned direction = (unsigned)__builtin_ctz(sweep.cells[leaf]);
            const size_t mate = leaf + steps[direction];
            sweep.cells[leaf] = matched_towards(direction);
            sweep.cells[mate] = matched_towards(direction ^ 1);
            top = detach(sweep, mate, TO_BELOW, top);
            top = detach(sweep, mate, TO_ABOVE, top);
            top = detach(sweep, mate, TO_LEFT, top);
            top = detach(sweep, mate, TO_RIGHT, top);
        }
        if (!context_step(sweep.context, count)) {
            return false;
        }
    }
    return true;
}

static bool any_leaf(const uint8_t *cells, size_t count) {
    uint8_t found = 0;
    for (size_t i = 0; i < count; i++) {
        found |= (uint8_t)((uint8_t)(cells[i] - 1) < 1 << TO_ABOVE) &
                 (uint8_t)((cells[i] & (uint8_t)(cells[i] - 1)) == 0);
    }
    return found;
}

/* The leaves that the grid has from the start. */
static bool match_first_leaves(Sweep sweep) {
    enum { BLOCK = 32 };
    for (size_t start = 0; start < sweep.size && context_step(sweep.context, start / BLOCK);
         start += BLOCK) {
        if (start + BLOCK <= sweep.size && !any_leaf(sweep.cells + start, BLOCK)) {
            continue;
        }
        for (size_t cell = start; cell < start + BLOCK && cell < sweep.size; cell++) {
            sweep.leaves[0] = (uint32_t)cell;
            match_leaves(sweep, sweep.leaves + IS_LEAF[sweep.cells[cell]]);
        }
        if (!context_spend(sweep.context, BLOCK)) {
            break;
        }
    }
    return !sweep.context->halt;
}

/* Sweeps the cells from `cell` to before `end`, in the direction `along`. All behind the front is
 * settled and there is no leaf, so a cell with any neighbour left has both of those ahead. */
static inline void sweep_line(Sweep sweep, size_t cell, size_t end, unsigned along) {
    const unsigned across = along ^ TO_BELOW;
    const size_t step = step_towards(sweep.width, along);
    for (; cell < end; cell += step) {
        if (sweep.cells[cell] & 1 << along) {
            sweep.cells[cell] = matched_towards(along);
            sweep.cells[cell + step] = matched_towards(along ^ 1);
            uint32_t *top = detach(sweep, cell + step, across, sweep.leaves);
            top = detach(sweep, cell + step, along, top);
            top = detach(sweep, cell, across, top);
            if (!match_leaves(sweep, top)) {
                return;
            }
            cell += step;
        }
    }
}

static bool sweep_rows(Sweep sweep) {
    for (size_t start = 0; start < sweep.size && context_spend(sweep.context, WORK_STRIDE / 2);
         start += WORK_STRIDE) {
        sweep_line(sweep, start, stride_end(start, sweep.size), TO_RIGHT);
    }
    return !sweep.context->halt;
}

static bool sweep_columns(Sweep sweep) {
    const size_t rows = sweep.size / sweep.width;
    for (size_t col = 1; col < sweep.width; col++) {
        for (size_t row = 0; row < rows; row += WORK_STRIDE) {
            const size_t end = stride_end(row, rows);
            if (!context_spend(sweep.context, (end - row) / 2)) {
                return false;
            }
            sweep_line(sweep, row * sweep.width + col, end * sweep.width, TO_BELOW);
        }
    }
    return !sweep.context->halt;
}

bool karp_sipser_sweep(Context *context, Checkerboard *board) {
    const Mark scratch = context_mark(context);
    Sweep sweep = {.context = context, .width = board->width, .size = 2 * board->slots};
    sweep.cells = context_zalloc(context, sweep.size, 1);
    sweep.leaves = context_alloc(context, (size_t)board->rows * board->cols + 1, sizeof(uint32_t));
    const size_t begin = checkerboard_begin(board);
    const size_t end = checkerboard_end(board);
    for (size_t i = begin; i < end && context_spend(context, (stride_end(i, end) - i) / 8);
         i += WORK_STRIDE) {
        find_neighbours(board, i, stride_end(i, end), sweep.cells);
    }
    const unsigned direction = choose_direction(&sweep, board->rows);
    if (context->halt || !match_first_leaves(sweep) ||
        !(direction == TO_RIGHT ? sweep_rows : sweep_columns)(sweep)) {
        return false;
    }
    for (size_t i = begin; i < end && context_spend(context, (stride_end(i, end) - i) / 8);
         i += WORK_STRIDE) {
        store_mates(board, i, stride_end(i, end), sweep.cells);
    }
    context_rewind(context, scratch);
    return !context->halt;
}

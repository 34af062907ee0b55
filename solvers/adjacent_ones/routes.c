/* A region with more even 1s than odd ones can be matched only by pairs that cross its border. Call
 * that difference its charge. Then a matching is a flow of charge, and a border carries at most one
 * unit for every two cells of its length. The hard part of matching a nearly full grid is to find
 * the flow over long distances, and that can be done on a map a thousand times smaller:
 *
 *     +----+----+----+        Each block of about 32 × 32 cells is a node of an electrical network.
 *     | +3 2> -1 1> -2 |      Its charge enters there, and its borders conduct as well as they are
 *     +-1v-+----+-1^-+        open. Current takes the way of least energy, so it spreads evenly,
 *     | -1 |  0 | +1 |        and leaves room for the small detours that the 0s will need.
 *     +----+----+----+
 *
 * The net charge of the grid, or of a walled-off island of blocks, has nowhere to go. So that many
 * cells are parked: left out of the plan.
 * They are taken where the potential is highest, which shortens the flow most. Parking changes the
 * potentials, so it is done in a few rounds. Each round also throttles the overloaded borders.
 *
 * The plan only steers the start. A bad one costs time, and cannot change the answer.
 */
#include "solvers/adjacent_ones/routes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "solvers/base/common.h"
#include "solvers/base/prng.h"
#include "solvers/base/vector.h"

enum { MIN_BLOCK = 16, USUAL_BLOCK = 32 };

/* Counts the edges that enter each even row from above, and each even column from the left. For the
 * columns, the even rows are a large enough sample. */
VECTORISED static int32_t count_entries(const Checkerboard *board, size_t row,
                                        int32_t *restrict by_col) {
    const uint8_t *cells = checkerboard_state(board, row, 0);
    const uint8_t *left = checkerboard_state(board, row, 1) - 1;
    const uint8_t *above = left + 1 - (board->width + 1) / 2;
    const size_t count = (board->cols + 1) / 2;
    int32_t from_above = 0;
    for (size_t i = 0; i < count; i++) {
        by_col[i] += (cells[i] != WALL) & (left[i] != WALL);
        from_above += (cells[i] != WALL) & (above[i] != WALL);
    }
    return from_above;
}

/* Cuts `length` cells into blocks, given the edges that enter each even line. The network cannot
 * see a wall inside a block, so a border moves to any line nearby that has far fewer edges. Returns
 * the number of blocks. */
static size_t cut(const int32_t *entries, uint32_t length, uint32_t *starts) {
    size_t count = 0;
    for (uint32_t start = 0; start < length;) {
        starts[count++] = start;
        if (length - start <= MAX_BLOCK) {
            break;
        }
        uint32_t end = start + USUAL_BLOCK;
        for (uint32_t line = start + MIN_BLOCK; line < start + MAX_BLOCK; line += 2) {
            end = entries[line / 2] < entries[end / 2] / 4 * 3 ? line : end;
        }
        start = end;
    }
    starts[count] = length;
    return count;
}

static bool cut_into_blocks(Context *context, const Checkerboard *board, Routes *routes) {
    const size_t half = (board->cols + 1) / 2;
    routes->tops = context_alloc(context, board->rows / MIN_BLOCK + 2, sizeof(uint32_t));
    routes->lefts = context_alloc(context, board->cols / MIN_BLOCK + 2, sizeof(uint32_t));
    int32_t *by_col = context_zalloc(context, half + (board->rows + 1) / 2, sizeof(int32_t));
    for (size_t row = 0; row < board->rows && context_spend(context, half / 8 + 1); row += 2) {
        by_col[half + row / 2] = count_entries(board, row, by_col);
    }
    if (context->halt) {
        return false;
    }
    routes->across = cut(by_col, board->cols, routes->lefts);
    routes->down = cut(by_col + half, board->rows, routes->tops);
    context_free(context, by_col);
    return true;
}

/* Adds the charge of every other cell of a row, from this column on, to `totals`. The charge of a 1
 * without neighbours can go nowhere, so that cell is closed instead. */
VECTORISED static void add_charges(Checkerboard *board, size_t row, size_t col,
                                   int8_t *restrict totals) {
    const Side colour = (row + col) % 2 ? SIDE_RIGHT : SIDE_LEFT;
    const size_t slot = checkerboard_position(board, row, col) / 2;
    const size_t count = (board->cols + 1 - col) / 2;
    const int8_t charge = colour == SIDE_LEFT ? 1 : -1;
    uint8_t *restrict cells = board->mates[colour] + slot;
    const uint8_t *near[4];
    for (int direction = 0; direction < 4; direction++) {
        near[direction] = board->mates[!colour] + slot + board->step[colour][direction];
    }
    for (size_t i = 0; i < count; i++) {
        const uint8_t one = cells[i] == UNMATCHED ? 0xff : 0;
        const uint8_t lone = (uint8_t) - ((near[0][i] == WALL) & (near[1][i] == WALL) &
                                          (near[2][i] == WALL) & (near[3][i] == WALL));
        totals[i] = (int8_t)(totals[i] + (charge & one & ~lone));
        cells[i] |= CLOSED & one & lone;
    }
}

/* Whether two neighbours are both 1s. */
static bool is_open(const Checkerboard *board, size_t row, size_t col, size_t next_row,
                    size_t next_col) {
    const uint8_t state = *checkerboard_state(board, row, col);
    const uint8_t next = *checkerboard_state(board, next_row, next_col);
    return (state != WALL) & (next != WALL);
}

/* Finds the charges of a row of blocks, and counts the edges through their right and lower borders.
 * `totals` has room for every second column. */
static bool survey_band(Context *context, Checkerboard *board, Routes *routes, size_t band,
                        int8_t *totals) {
    const size_t half = (board->cols + 1) / 2;
    const size_t top = routes->tops[band];
    const size_t bottom = routes->tops[band + 1];
    for (size_t row = top; row < bottom && context_spend(context, half / 4 + 1); row++) {
        add_charges(board, row, 0, totals);
        add_charges(board, row, 1, totals);
    }
    for (size_t i = 0; i < routes->across && context_spend(context, USUAL_BLOCK); i++) {
        const size_t end = routes->lefts[i + 1];
        int32_t charge = 0;
        int32_t right = 0;
        int32_t below = 0;
        for (size_t col = routes->lefts[i]; col < end; col++) {
            charge += totals[col / 2];
            totals[col / 2] = 0;
            below += is_open(board, bottom - 1, col, bottom, col);
        }
        for (size_t row = top; row < bottom; row++) {
            right += is_open(board, row, end - 1, row, end);
        }
        const size_t node = band * routes->across + i;
        routes->network.charge[node] = charge;
        routes->network.right[node] = right;
        routes->network.below[node] = below;
    }
    return !context->halt;
}

static bool survey(Context *context, Checkerboard *board, Routes *routes) {
    int8_t *totals = context_zalloc(context, (board->cols + 1) / 2, sizeof *totals);
    for (size_t band = 0; totals && band < routes->down; band++) {
        if (!survey_band(context, board, routes, band, totals)) {
            return false;
        }
    }
    context_free(context, totals);
    return !context->halt;
}

/* A block whose charge has the same sign as its island's. */
typedef struct {
    double height; /* Its potential, times that sign. */
    uint32_t node;
} Donor;

static int highest_first(const void *first, const void *second) {
    const Donor *a = first;
    const Donor *b = second;
    return a->height != b->height ? (a->height < b->height) - (a->height > b->height)
                                  : (a->node > b->node) - (a->node < b->node);
}

static size_t list_donors(const Network *network, Donor *donors) {
    size_t count = 0;
    for (uint32_t node = 0; node < network->count; node++) {
        const double charge = network->charge[node];
        const double potential = network->potential[node];
        donors[count] = (Donor){charge > 0 ? potential : -potential, node};
        count += charge * network->islands[network->island_of[node]].charge > 0;
    }
    qsort(donors, count, sizeof *donors, highest_first);
    return count;
}

/* Parks `count` of the block's surplus cells, from all over it. */
static void park_in_block(Checkerboard *board, Routes *routes, uint32_t node, uint32_t count,
                          Prng *prng) {
    enum { STRIDE = 2311 }; /* A prime above any block's area, so it leads to every cell. */
    const Cell block = cell_at(node, (uint32_t)routes->across);
    const Cell corner = {routes->tops[block.row], routes->lefts[block.col]};
    const uint32_t width = routes->lefts[block.col + 1] - corner.col;
    const uint32_t area = width * (routes->tops[block.row + 1] - corner.row);
    const bool odd = routes->network.charge[node] < 0;
    routes->network.charge[node] += odd ? (double)count : -(double)count;
    for (uint32_t at = prng_below(prng, area); count > 0; at = (at + STRIDE) % area) {
        const Cell cell = {corner.row + at / width, corner.col + at % width};
        uint8_t *state = checkerboard_state(board, cell.row, cell.col);
        if ((cell.row + cell.col) % 2 == odd && *state == UNMATCHED) {
            *state = PARKED;
            count--;
        }
    }
}

/* Parks one part in `parts` of each island's charge. No block gives more than that part of its
 * own, rounded up. */
static bool park(Context *context, Checkerboard *board, Routes *routes, uint32_t parts) {
    enum { WORK_PER_DONOR = 16, WORK_PER_CELL = 2 };
    const Network *network = &routes->network;
    const Mark scratch = context_mark(context);
    Donor *donors = context_alloc(context, network->count, sizeof *donors);
    uint32_t *parked = context_zalloc(context, network->count, sizeof *parked); /* By island. */
    const size_t donor_count = context->halt ? 0 : list_donors(network, donors);
    Prng prng = {parts};
    for (size_t i = 0; i < donor_count && !context->halt; i++) {
        const uint32_t node = donors[i].node;
        const uint32_t island = network->island_of[node];
        const uint32_t wanted = (uint32_t)fabs(network->islands[island].charge) / parts;
        const uint32_t most = ((uint32_t)fabs(network->charge[node]) + parts - 1) / parts;
        const uint32_t count = min_u32(most, wanted - parked[island]);
        park_in_block(board, routes, node, count, &prng);
        parked[island] += count;
        context_spend(context, WORK_PER_DONOR + (uint64_t)WORK_PER_CELL * count);
    }
    context_rewind(context, scratch);
    return !context->halt;
}

/* The flows across and down share a block's room. Where together they are above half of what a
 * grid without 0s could carry, the block conducts less, and the current goes round it. The arrays
 * hold the conductances as they were surveyed. */
static void throttle(Network *network, const double *right_edges, const double *below_edges) {
    static const double EASY_LOAD = 0.25;
    const double *potential = network->potential;
    for (size_t i = 0; i < network->count; i++) {
        const double across = right_edges[i] > 0 ? potential[i] - potential[i + 1] : 0;
        const double down = below_edges[i] > 0 ? potential[i] - potential[i + network->across] : 0;
        const double load = fabs(across) + fabs(down);
        const double share = load > EASY_LOAD ? EASY_LOAD / load : 1;
        network->right[i] = share * right_edges[i];
        network->below[i] = share * below_edges[i];
    }
}

static bool balance(Context *context, Checkerboard *board, Routes *routes) {
    enum { ROUNDS = 3 };
    static const double ROUGH_ERROR_PER_NODE = 0.003;
    static const double FINAL_ERROR = 0.03;
    Network *network = &routes->network;
    const size_t count = network->count;
    double *edges = context_alloc(context, 2 * count, sizeof *edges);
    if (!edges) {
        return false;
    }
    memcpy(edges, network->right, count * sizeof *edges);
    memcpy(edges + count, network->below, count * sizeof *edges);
    for (uint32_t rounds_left = ROUNDS; rounds_left > 0; rounds_left--) {
        if (!network_solve(context, network, ROUGH_ERROR_PER_NODE * (double)count) ||
            !park(context, board, routes, rounds_left)) {
            return false;
        }
        throttle(network, edges, edges + count);
    }
    context_free(context, edges);
    return network_solve(context, network, FINAL_ERROR);
}

bool routes_plan(Context *context, Checkerboard *board, Routes *routes) {
    return cut_into_blocks(context, board, routes) &&
           network_init(context, routes->across, routes->down, &routes->network) &&
           survey(context, board, routes) && balance(context, board, routes);
}

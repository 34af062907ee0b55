/* The slots are cut into eight bands, and bit b of a byte belongs to band b. So a cell's neighbours
 * are the same bit of other bytes, no shift is needed, and a level is one plain loop in which a
 * vector handles 256 cells.
 *
 * A cell's distance is the number of levels in which it was not yet reached. All cells count that
 * together, in planes of bits. They count in Gray code, where each level changes only one plane.
 */
#include "solvers/adjacent_ones/flood.h"

#include <string.h>

#include "solvers/vector.h"

enum { BANDS = 8, PLANES = 8, MOST_LEVELS = (1 << PLANES) - 1 };

/* A band is a whole number of pieces. A count within one fits a byte, and so a vector's lane. */
enum { VECTOR = 32, PIECE = 7 * VECTOR };

/* A level of the flood costs as much as the queue takes for one slot in BREAK_EVEN. Starting and
 * ending cost SETUP_LEVELS more, so it starts only when it is well ahead. */
enum { BREAK_EVEN = 400, SETUP_LEVELS = 50, WELL_AHEAD = 150 };

typedef struct {
    Search *search;
    size_t first, slots; /* Those that hold the grid. */
    size_t size;         /* Of a band. */
    size_t margin;       /* How far two steps reach, on either side of `reached` and `next`. */
    uint8_t *reached, *next;
    uint8_t *paired; /* For each direction, the cells yet to be reached whose mate lies that way. */
    uint8_t *planes;
} Flood;

bool flood_pays(const Search *search) {
    const Board *board = search->board;
    /* Each band must hold its margins, and the last must not be rounded away. */
    const bool fits =
        board->rows >= 4 * BANDS && board->slots >= BANDS * BANDS * PIECE + board->width;
    return fits && search->tail - search->head > board->slots / WELL_AHEAD;
}

VECTORISED static void pack(uint8_t *restrict bits, const uint8_t *restrict states, size_t count,
                            uint8_t wanted, uint8_t bit) {
    for (size_t i = 0; i < count; i++) {
        bits[i] |= states[i] == wanted ? bit : 0;
    }
}

/* The last band may be shorter than the others. */
static size_t band_size(const Flood *flood, size_t band) {
    const size_t left = flood->slots - band * flood->size;
    return left < flood->size ? left : flood->size;
}

static bool begin(Context *context, Flood *flood) {
    Search *search = flood->search;
    const ptrdiff_t *step = search->board->step[search->colour];
    const size_t size = flood->size;
    uint8_t *bits = context_zalloc(context, (4 + PLANES + 2) * size + 4 * flood->margin, 1);
    if (!bits) {
        return false;
    }
    flood->paired = bits;
    flood->planes = flood->paired + 4 * size;
    flood->reached = flood->planes + PLANES * size + flood->margin;
    flood->next = flood->reached + size + 2 * flood->margin;

    for (size_t band = 0; band < BANDS && context_spend(context, size / 4); band++) {
        const uint8_t *open = search->open + flood->first + band * size;
        for (uint8_t direction = 0; direction < 4; direction++) {
            pack(flood->paired + direction * size, open + step[direction], band_size(flood, band),
                 direction ^ 1, (uint8_t)(1 << band));
        }
    }
    for (size_t i = search->head; i < search->tail && context_step(context, i); i++) {
        const uint32_t at = search->queue[i] - (uint32_t)flood->first;
        flood->reached[at % (uint32_t)size] |= (uint8_t)(1 << at / (uint32_t)size);
    }
    return !context->halt;
}

/* What lies before a band is the end of the band before, and so on. */
static void fill_margins(const Flood *flood, uint8_t *bits) {
    const size_t margin = flood->margin;
    const uint8_t *restrict start = bits;
    const uint8_t *restrict end = bits + flood->size - margin;
    uint8_t *restrict before = bits - margin;
    uint8_t *restrict after = bits + flood->size;
    for (size_t i = 0; i < margin; i++) {
        before[i] = (uint8_t)(end[i] << 1);
        after[i] = start[i] >> 1;
    }
}

/* A cell is reached from the three other neighbours of its mate. Those are among the eight cells of
 * its own colour around it. Returns in how many bytes a cell was reached. */
VECTORISED static size_t spread(const uint8_t *restrict reached, uint8_t *restrict next,
                                uint8_t *restrict plane, const uint8_t *restrict paired,
                                size_t size, ptrdiff_t width) {
    const uint8_t *upper = reached - width / 2 - 1;
    const uint8_t *lower = reached + width / 2;
    size_t total = 0;
    for (ptrdiff_t start = 0; start < (ptrdiff_t)size; start += PIECE) {
        uint8_t count = 0;
        for (ptrdiff_t i = start; i < start + PIECE; i++) {
            const uint8_t *mate = paired + i;
            const uint8_t found =
                (mate[TO_RIGHT * size] & (upper[i + 1] | reached[i + 1] | lower[i + 1])) |
                (mate[TO_LEFT * size] & (upper[i] | reached[i - 1] | lower[i])) |
                (mate[TO_BELOW * size] & (lower[i] | reached[i + width] | lower[i + 1])) |
                (mate[TO_ABOVE * size] & (upper[i] | reached[i - width] | upper[i + 1]));
            next[i] = reached[i] | found;
            plane[i] ^= (uint8_t)~reached[i];
            count = (uint8_t)(count + (next[i] != reached[i]));
        }
        total += count;
    }
    return total;
}

/* Writes the distances of one band's visited cells. */
VECTORISED static void unpack(uint32_t *restrict distance, const uint8_t *restrict visited,
                              const uint8_t *restrict planes, size_t size, size_t count,
                              uint8_t bit, uint32_t base) {
    for (size_t i = 0; i < count; i++) {
        uint8_t levels = 0;
        uint8_t digit = 0;
        for (size_t plane = PLANES; plane-- > 0;) {
            digit ^= planes[plane * size + i];
            levels = (uint8_t)(2 * levels + ((digit & bit) != 0));
        }
        const uint32_t unvisited = -(uint32_t)((visited[i] & bit) == 0);
        distance[i] = min_u32(distance[i], (base + levels * DISTANCE_UNIT) | unvisited);
    }
}

/* Closes one band's cells of the other colour that are next to a visited cell. */
VECTORISED static void close_around(uint8_t *restrict open, const uint8_t *restrict visited,
                                    const ptrdiff_t back[4], size_t count, uint8_t bit) {
    const uint8_t *near[4] = {visited + back[0], visited + back[1], visited + back[2],
                              visited + back[3]};
    for (size_t i = 0; i < count; i++) {
        const uint8_t closed = (near[0][i] | near[1][i] | near[2][i] | near[3][i]) & bit ? WALL : 0;
        open[i] = open[i] > closed ? open[i] : closed;
    }
}

/* The cells in `next` but not in `reached` are the ones still to visit. */
static bool finish(Context *context, const Flood *flood) {
    Search *search = flood->search;
    for (size_t band = 0; band < BANDS && context_spend(context, flood->size / 2); band++) {
        const size_t first = flood->first + band * flood->size;
        const uint8_t bit = (uint8_t)(1 << band);
        unpack(search->distance + first, flood->reached, flood->planes, flood->size,
               band_size(flood, band), bit, search->level);
        close_around(search->open + first, flood->reached, search->board->step[!search->colour],
                     band_size(flood, band), bit);
    }
    search->tail = search->head;
    for (size_t start = 0; start < flood->size; start += sizeof(uint64_t)) {
        if (memcmp(flood->next + start, flood->reached + start, sizeof(uint64_t)) == 0) {
            continue;
        }
        for (size_t i = start; i < start + sizeof(uint64_t); i++) {
            for (unsigned fresh = flood->next[i] ^ flood->reached[i]; fresh; fresh &= fresh - 1) {
                const size_t band = (size_t)__builtin_ctz(fresh);
                search->queue[search->tail++] = (uint32_t)(flood->first + band * flood->size + i);
            }
        }
    }
    return !context->halt;
}

bool flood_levels(Context *context, Search *search) {
    const Board *board = search->board;
    Flood flood = {.search = search,
                   .first = board_begin(board),
                   .slots = board_end(board) - board_begin(board),
                   .margin = (board->width / VECTOR + 1) * VECTOR};
    flood.size = (flood.slots / BANDS / PIECE + 1) * PIECE;
    Mark scratch = context_mark(context);
    if (!begin(context, &flood)) {
        return false;
    }
    uint32_t levels = 1;
    for (;; levels++) {
        fill_margins(&flood, flood.reached);
        const size_t found = spread(flood.reached, flood.next,
                                    flood.planes + (size_t)__builtin_ctz(levels) * flood.size,
                                    flood.paired, flood.size, (ptrdiff_t)board->width);
        if (!context_spend(context, flood.size / 32)) {
            return false;
        }
        if (found <= board->slots / BREAK_EVEN || levels == MOST_LEVELS) {
            break;
        }
        uint8_t *spare = flood.reached;
        flood.reached = flood.next;
        flood.next = spare;
    }
    const bool finished = finish(context, &flood);
    search->cost += (SETUP_LEVELS + levels) * (board->slots / BREAK_EVEN);
    search->level += levels * DISTANCE_UNIT;
    context_rewind(context, scratch);
    return finished;
}

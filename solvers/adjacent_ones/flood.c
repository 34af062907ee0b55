/* Bottom-up breadth-first search on bit sets: in each level, every cell asks whether one of its
 * predecessors has been reached.
 *
 * Layout. The slots are cut into eight bands of `size`, and bit b of a byte belongs to band b. So a
 * cell's neighbours are the same bit of other bytes, no shift is needed, and a level is one plain
 * loop in which a vector handles 256 cells. The margins repeat the ends of the adjacent bands.
 *
 *              margin       byte 0 … size - 1      margin
 *           +------------+--------------------+--------------+
 *     bit 0 | zeros      | band 0             | start of 1   |
 *     bit 1 | end of 0   | band 1             | start of 2   |
 *       …   |            |                    |              |
 *     bit 7 | end of 6   | band 7             | zeros        |
 *           +------------+--------------------+--------------+
 *
 * A level. The cell at i is reached through its mate M, from one of M's three other neighbours.
 * First the eight cells of its colour around it, then the three (*) for a mate on its right:
 *
 *                          i - width                            .   .   .   .
 *                 upper[i]           upper[i + 1]               .   .   *   .
 *         i - 1                i                  i + 1         .   i = M   *
 *                 lower[i]           lower[i + 1]               .   .   *   .
 *                          i + width                            .   .   .   .
 *
 * Distances. A cell's distance is the number of levels in which it was not yet reached. All cells
 * count that together, in bit planes. They count in Gray code, where a level flips only one plane:
 *
 *     level           1  2  3  4  5  6  7  8  …
 *     plane flipped   0  1  0  2  0  1  0  3  …
 */
#include "solvers/adjacent_ones/flood.h"

#include <assert.h>
#include <string.h>

#include "solvers/base/common.h"
#include "solvers/base/vector.h"

enum { BANDS = 8, PLANES = 8, MAX_LEVELS = (1 << PLANES) - 1 };

/* A band is a whole number of blocks. A count within one fits a byte, and so a vector's lane. */
enum { VECTOR = 32, BLOCK = 7 * VECTOR };
static_assert(BLOCK <= UINT8_MAX, "a block's count must fit a byte");

/* A level of the flood costs as much as the queue takes for one slot in BREAK_EVEN. Starting and
 * ending cost SETUP_LEVELS more, so it starts only at one slot in START_AT. */
enum { BREAK_EVEN = 400, SETUP_LEVELS = 50, START_AT = 150 };

typedef struct {
    Search *search;
    size_t first, slots; /* Those that hold the grid. */
    size_t size;         /* Of a band. */
    size_t margin;       /* How far two steps reach, on either side of `reached` and `next`. */
    uint8_t *reached, *next;
    uint8_t *mate_towards; /* By direction: the unreached cells whose mate lies that way. */
    uint8_t *planes;
} Flood;

/* Each band must hold its margins, and the last must not be rounded away. */
bool flood_fits(const Checkerboard *board) {
    return board->rows >= 4 * BANDS && board->slots >= BANDS * BANDS * BLOCK + board->width;
}

bool flood_is_faster(const Search *search) {
    const Checkerboard *board = search->board;
    return flood_fits(board) && search->tail - search->head > board->slots / START_AT;
}

VECTORISED static void pack(uint8_t *restrict bits, const uint8_t *restrict states, size_t count,
                            uint8_t wanted, uint8_t bit) {
    for (size_t i = 0; i < count; i++) {
        bits[i] |= states[i] == wanted ? bit : 0;
    }
}

/* The last band may be shorter than the others. */
static size_t band_size(const Flood *flood, size_t band) {
    const size_t rest = flood->slots - band * flood->size;
    return rest < flood->size ? rest : flood->size;
}

static bool pack_search(Context *context, Flood *flood) {
    Search *search = flood->search;
    const ptrdiff_t *step = search->board->step[search->colour];
    const size_t size = flood->size;
    uint8_t *bits = context_zalloc(context, (4 + PLANES + 2) * size + 4 * flood->margin, 1);
    if (!bits) {
        return false;
    }
    flood->mate_towards = bits;
    flood->planes = flood->mate_towards + 4 * size;
    flood->reached = flood->planes + PLANES * size + flood->margin;
    flood->next = flood->reached + size + 2 * flood->margin;

    for (size_t band = 0; band < BANDS && context_spend(context, size / 4); band++) {
        const uint8_t *open = search->open + flood->first + band * size;
        for (uint8_t direction = 0; direction < 4; direction++) {
            pack(flood->mate_towards + direction * size, open + step[direction],
                 band_size(flood, band), direction ^ 1, (uint8_t)(1 << band));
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

/* Advances by one level. Returns in how many bytes a cell was reached. */
VECTORISED static size_t advance_level(const uint8_t *restrict reached, uint8_t *restrict next,
                                       uint8_t *restrict plane,
                                       const uint8_t *restrict mate_towards, size_t size,
                                       ptrdiff_t width) {
    const uint8_t *upper = reached - width / 2 - 1;
    const uint8_t *lower = reached + width / 2;
    size_t total = 0;
    for (ptrdiff_t start = 0; start < (ptrdiff_t)size; start += BLOCK) {
        uint8_t count = 0;
        for (ptrdiff_t i = start; i < start + BLOCK; i++) {
            const uint8_t *mate = mate_towards + i;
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
VECTORISED static void unpack_distances(uint32_t *restrict distance,
                                        const uint8_t *restrict visited,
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
static bool unpack_search(Context *context, const Flood *flood) {
    Search *search = flood->search;
    for (size_t band = 0; band < BANDS && context_spend(context, flood->size / 2); band++) {
        const size_t first = flood->first + band * flood->size;
        const uint8_t bit = (uint8_t)(1 << band);
        unpack_distances(search->distance + first, flood->reached, flood->planes, flood->size,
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
    const Checkerboard *board = search->board;
    Flood flood = {.search = search,
                   .first = checkerboard_begin(board),
                   .slots = checkerboard_end(board) - checkerboard_begin(board),
                   .margin = (board->width / VECTOR + 1) * VECTOR};
    flood.size = (flood.slots / BANDS / BLOCK + 1) * BLOCK;
    assert(flood.margin <= flood.size && (BANDS - 1) * flood.size <= flood.slots);
    Mark scratch = context_mark(context);
    if (!pack_search(context, &flood)) {
        return false;
    }
    uint32_t levels = 1;
    for (;; levels++) {
        fill_margins(&flood, flood.reached);
        const size_t found = advance_level(
            flood.reached, flood.next, flood.planes + (size_t)__builtin_ctz(levels) * flood.size,
            flood.mate_towards, flood.size, (ptrdiff_t)board->width);
        if (!context_spend(context, flood.size / 32)) {
            return false;
        }
        if (found <= board->slots / BREAK_EVEN || levels == MAX_LEVELS) {
            break;
        }
        uint8_t *spare = flood.reached;
        flood.reached = flood.next;
        flood.next = spare;
    }
    const bool finished = unpack_search(context, &flood);
    search->cost += (SETUP_LEVELS + levels) * (board->slots / BREAK_EVEN);
    search->level += levels * DISTANCE_UNIT;
    context_rewind(context, scratch);
    return finished;
}

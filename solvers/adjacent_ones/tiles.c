/* The cover depends only on which cells König's search reaches, and not on their distances. So the
 * search need not go level by level. It finishes one tile of 16 × 16 cells at a time, in registers,
 * and then queues the neighbouring tiles that it has spilled into.
 *
 * The search may enter a favoured cell only from its mate, and a cell of the other colour from any
 * side. That makes four masks, one for each side. A step shifts the reached cells in each
 * direction, and keeps those that the mask for that side lets in.
 *
 * A set of cells is two vectors, for the even and the odd columns. A lane is a column, and a bit is
 * a row:
 *
 *       column   0     1     2     3    …    15
 *              +-----+-----+-----+-----+   +-----+
 *     bit 0    |even |odd  |even |odd  |   |odd  |     down:  shift the bits of each lane
 *       …      |lane |lane |lane |lane | … |lane |     right: even to odd in the same lane,
 *     bit 15   |  0  |  0  |  1  |  1  |   |  7  |            and odd to even in the next
 *              +-----+-----+-----+-----+   +-----+
 *
 * Vectors of 128 bits are native to both x86-64 and ARM. A tile is queued only when it gains a
 * cell, so the time is linear whatever the mates are.
 */
#include "solvers/adjacent_ones/tiles.h"

#include <string.h>

#include "solvers/base/common.h"
#include "solvers/base/vector.h"

enum { SIDE = 16, LANES = SIDE / 2 };

typedef uint16_t Lanes __attribute__((vector_size(2 * LANES)));

#ifdef __clang__
#define PICK_LANES(first, second, ...) __builtin_shufflevector(first, second, __VA_ARGS__)
#else
#define PICK_LANES(first, second, ...) __builtin_shuffle(first, second, (Lanes){__VA_ARGS__})
#endif

static const Lanes NONE = {0};

/* The cells of a tile in its even or in its odd columns. */
typedef struct {
    Lanes reached;
    Lanes entry[4]; /* By direction: the cells that may be entered from their neighbour there. */
} Half;

typedef struct {
    Half even, odd;
} Tile;

typedef struct {
    const Checkerboard *board;
    Side favoured;
    Tile *tiles;
    size_t across, count; /* A row of tiles ends in a column of walls, so nothing wraps round. */
    uint32_t *queue;      /* A ring with room for every tile. */
    uint8_t *is_queued;
    size_t head, tail, queued;
} Tiling;

static inline bool any(Lanes lanes) {
    uint64_t words[2];
    memcpy(words, &lanes, sizeof words);
    return words[0] | words[1];
}

static inline void enqueue_if(Tiling *tiling, size_t index, bool wanted) {
    const bool is_new = wanted & !tiling->is_queued[index];
    tiling->is_queued[index] |= is_new;
    tiling->queue[tiling->tail] = (uint32_t)index;
    tiling->queued += is_new;
    tiling->tail += is_new;
    tiling->tail = tiling->tail > tiling->count ? 0 : tiling->tail;
}

/* The rows in which a column, of a tile, has the favoured colour. */
static inline uint16_t favoured_rows(const Tiling *tiling, size_t col) {
    return col % 2 == tiling->favoured ? 0x5555 : 0xaaaa;
}

/* The states of every other cell of a row, from this column on. Below the grid they are walls. */
static inline Lanes load_states(const Checkerboard *board, size_t row, size_t col) {
    uint8_t __attribute__((vector_size(LANES))) bytes;
    memcpy(&bytes, checkerboard_state(board, row < board->rows ? row : board->rows, col), LANES);
    return __builtin_convertvector(bytes, Lanes);
}

/* Packs every other column of a tile, from the cell at `top` and `left`. Each byte of a lane
 * collects eight rows. */
static inline Half pack_half(const Tiling *tiling, size_t top, size_t left) {
    const Checkerboard *board = tiling->board;
    const size_t height = board->rows - top < SIDE ? board->rows - top : SIDE;
    Lanes digits[3] = {0}; /* Of each cell's state, in binary. */
    for (size_t row = top + (height < 8 ? height : 8); row-- > top;) {
        const Lanes states = load_states(board, row, left) | load_states(board, row + 8, left) << 8;
        for (int digit = 0; digit < 3; digit++) {
            digits[digit] = digits[digit] << 1 | (states >> digit & 0x0101);
        }
    }
    const uint16_t width = (uint16_t)min_i64((int64_t)board->cols - (int64_t)left + 1, SIDE);
    const Lanes inside =
        (Lanes)((Lanes){1, 3, 5, 7, 9, 11, 13, 15} < width) & (uint16_t)((1U << height) - 1);
    const Lanes favoured = inside & favoured_rows(tiling, left);
    const Lanes matched = inside & ~digits[2];
    return (Half){
        .reached = favoured & digits[2] & ~digits[0], /* UNMATCHED */
        .entry = {[TO_RIGHT] = matched & (~favoured | (~digits[1] & ~digits[0])),
                  [TO_LEFT] = matched & (~favoured | (~digits[1] & digits[0])),
                  [TO_BELOW] = matched & (~favoured | (digits[1] & ~digits[0])),
                  [TO_ABOVE] = matched & (~favoured | (digits[1] & digits[0]))},
    };
}

VECTORISED static bool pack_tiles(Context *context, Tiling *tiling) {
    size_t index = 0;
    for (size_t top = 0; top < tiling->board->rows; top += SIDE) {
        for (size_t left = 0; left <= tiling->board->cols; left += SIDE, index++) {
            Tile *tile = &tiling->tiles[index];
            tile->even = pack_half(tiling, top, left);
            tile->odd = pack_half(tiling, top, left + 1);
            enqueue_if(tiling, index, any(tile->even.reached | tile->odd.reached));
            if (!context_spend(context, SIDE)) {
                return false;
            }
        }
    }
    return true;
}

/* The search also starts from the required cells that are matched and not favoured. */
static bool add_required(Context *context, Tiling *tiling, const uint8_t *required) {
    const Checkerboard *board = tiling->board;
    for (size_t row = 0; row < board->rows; row++) {
        const uint8_t *line = required + row * board->cols;
        for (size_t col = (row + !tiling->favoured) % 2; col < board->cols; col += 2) {
            const size_t index = row / SIDE * tiling->across + col / SIDE;
            Half *half = col % 2 ? &tiling->tiles[index].odd : &tiling->tiles[index].even;
            const size_t lane = col % SIDE / 2;
            half->reached[lane] |=
                half->entry[TO_RIGHT][lane] & (uint16_t)(line[col] << row % SIDE);
        }
        if (!context_spend(context, board->cols / 2 + 1)) {
            return false;
        }
    }
    for (size_t index = 0; index < tiling->count; index++) {
        const Tile *tile = &tiling->tiles[index];
        enqueue_if(tiling, index, any(tile->even.reached | tile->odd.reached));
    }
    return true;
}

/* One step into a half, given the reached cells to the left and to the right of its own. */
static inline Lanes step(const Half *half, Lanes reached, Lanes left, Lanes right) {
    return reached | (reached << 1 & half->entry[TO_ABOVE]) |
           (reached >> 1 & half->entry[TO_BELOW]) | (left & half->entry[TO_LEFT]) |
           (right & half->entry[TO_RIGHT]);
}

/* Steps until the tile gains no more cells, and returns how many steps that took. */
static inline size_t settle(Tile *tile) {
    enum { STEPS_PER_TEST = 4 };
    Lanes even = tile->even.reached;
    Lanes odd = tile->odd.reached;
    Lanes gained = NONE;
    size_t steps = 0;
    do {
        for (int i = 0; i < STEPS_PER_TEST; i++, steps++) {
            const Lanes before[2] = {even, odd};
            even = step(&tile->even, even, PICK_LANES(NONE, odd, 7, 8, 9, 10, 11, 12, 13, 14), odd);
            odd = step(&tile->odd, odd, even, PICK_LANES(even, NONE, 1, 2, 3, 4, 5, 6, 7, 8));
            gained = (even ^ before[0]) | (odd ^ before[1]);
        }
    } while (any(gained));
    tile->even.reached = even;
    tile->odd.reached = odd;
    return steps;
}

/* Lets in those of `cells` that may be entered from the direction. Returns the new ones. */
static inline Lanes enter(Half *half, Lanes cells, int direction) {
    const Lanes gained = cells & half->entry[direction] & ~half->reached;
    half->reached |= gained;
    return gained;
}

/* Takes one step across each of the tile's four edges. */
static inline void spill(Tiling *tiling, size_t index) {
    Tile *tiles = tiling->tiles;
    const Lanes even = tiles[index].even.reached;
    const Lanes odd = tiles[index].odd.reached;
    if (index + 1 < tiling->count) {
        const Lanes last_column = PICK_LANES(odd, NONE, 7, 8, 9, 10, 11, 12, 13, 14);
        enqueue_if(tiling, index + 1, any(enter(&tiles[index + 1].even, last_column, TO_LEFT)));
    }
    if (index > 0) {
        const Lanes first_column = PICK_LANES(NONE, even, 1, 2, 3, 4, 5, 6, 7, 8);
        enqueue_if(tiling, index - 1, any(enter(&tiles[index - 1].odd, first_column, TO_RIGHT)));
    }
    if (index + tiling->across < tiling->count) {
        Tile *below = &tiles[index + tiling->across];
        enqueue_if(tiling, index + tiling->across,
                   any(enter(&below->even, even >> (SIDE - 1), TO_ABOVE) |
                       enter(&below->odd, odd >> (SIDE - 1), TO_ABOVE)));
    }
    if (index >= tiling->across) {
        Tile *above = &tiles[index - tiling->across];
        enqueue_if(tiling, index - tiling->across,
                   any(enter(&above->even, even << (SIDE - 1), TO_BELOW) |
                       enter(&above->odd, odd << (SIDE - 1), TO_BELOW)));
    }
}

VECTORISED static bool search(Context *context, Tiling *tiling) {
    while (tiling->queued > 0) {
        const size_t index = tiling->queue[tiling->head];
        tiling->head = tiling->head < tiling->count ? tiling->head + 1 : 0;
        tiling->queued--;
        tiling->is_queued[index] = false;
        if (!context_spend(context, settle(&tiling->tiles[index]))) {
            return false;
        }
        spill(tiling, index);
    }
    return true;
}

/* The cover has the matched favoured cells that were not reached, and the others that were. */
static inline Lanes cover_of(const Half *half, uint16_t favoured) {
    const Lanes matched = half->entry[0] | half->entry[1] | half->entry[2] | half->entry[3];
    return matched & (half->reached ^ favoured);
}

/* Writes 16 bytes for each row, even where the grid ends sooner, if `cover` has room for them. */
static inline void unpack_tile(const Tiling *tiling, const Tile *tile, size_t top, size_t left,
                               uint8_t *cover) {
    enum { EVEN_SHIFT = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? 0 : 8 };
    const size_t cols = tiling->board->cols;
    const size_t size = tiling->board->rows * cols;
    Lanes even = cover_of(&tile->even, favoured_rows(tiling, 0));
    Lanes odd = cover_of(&tile->odd, favoured_rows(tiling, 1));
    for (size_t row = 0, at = top * cols + left; row < SIDE && at < size; row++, at += cols) {
        const Lanes bytes = (even & 1) << EVEN_SHIFT | (odd & 1) << (8 - EVEN_SHIFT);
        if (at + SIDE <= size) {
            memcpy(cover + at, &bytes, SIDE);
        } else {
            memcpy(cover + at, &bytes, size - at);
        }
        even >>= 1;
        odd >>= 1;
    }
}

/* It goes from right to left, so that what a tile writes beyond the end of a row is overwritten. */
VECTORISED static bool unpack_tiles(Context *context, const Tiling *tiling, uint8_t *cover) {
    for (size_t top = 0; top < tiling->board->rows; top += SIDE) {
        const Tile *tiles = &tiling->tiles[top / SIDE * tiling->across];
        for (size_t i = (tiling->board->cols + SIDE - 1) / SIDE; i-- > 0;) {
            unpack_tile(tiling, &tiles[i], top, i * SIDE, cover);
            if (!context_spend(context, SIDE)) {
                return false;
            }
        }
    }
    return true;
}

bool tiles_find_cover(Context *context, const Checkerboard *board, Side favoured,
                      const uint8_t *required, uint8_t *cover) {
    const Mark scratch = context_mark(context);
    Tiling tiling = {.board = board, .favoured = favoured, .across = board->cols / SIDE + 1};
    tiling.count = tiling.across * ((board->rows + SIDE - 1) / SIDE);
    tiling.tiles = context_alloc(context, tiling.count, sizeof(Tile));
    tiling.queue = context_alloc(context, tiling.count + 1, sizeof(uint32_t));
    tiling.is_queued = context_zalloc(context, tiling.count, 1);
    const bool found = !context->halt && pack_tiles(context, &tiling) &&
                       (!required || add_required(context, &tiling, required)) &&
                       search(context, &tiling) && unpack_tiles(context, &tiling, cover);
    context_rewind(context, scratch);
    return found;
}

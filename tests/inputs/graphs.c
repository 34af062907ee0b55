#include "tests/inputs/graphs.h"

#include <stdlib.h>
#include <string.h>

static void add(HoleList *list, uint32_t row, uint32_t col) {
    hole_list_add(list, (Hole){row, col});
}

static void add_diagonal(HoleList *list, uint32_t length) {
    for (uint32_t i = 0; i < length; i++) {
        add(list, i, i);
    }
}

static uint32_t back(uint32_t from, uint32_t distance) {
    return from > distance ? from - distance : 0;
}

/* The gaps that a greedy start leaves are far apart. */
static void build_path(HoleList *list, uint32_t size, Prng *prng) {
    (void)prng;
    for (uint32_t i = 0; i < size / 2; i++) {
        add(list, i, i);
        add(list, i, back(i, 1));
    }
}

/* The last row can only take the first column, which moves every other row along. */
static void build_long_path(HoleList *list, uint32_t size, Prng *prng) {
    (void)prng;
    for (uint32_t i = 0; i + 1 < size / 2; i++) {
        add(list, i, i);
        add(list, i, i + 1);
    }
    add(list, size / 2 - 1, 0);
}

/* A path with no end to start from. */
static void build_cycle(HoleList *list, uint32_t size, Prng *prng) {
    (void)prng;
    for (uint32_t i = 0; i < size / 2; i++) {
        add(list, i, i);
        add(list, i, (i + 1) % (size / 2));
    }
}

/* A cycle whose every row also has a decoy, between `near` and `far` columns back. */
static void add_chorded_cycle(HoleList *list, uint32_t size, uint32_t near, uint32_t far,
                              Prng *prng) {
    build_cycle(list, size / 3 * 2, prng);
    for (uint32_t i = 0; i < size / 3; i++) {
        add(list, i, prng_between(prng, back(i, far), back(i, near)));
    }
}

static void build_chords(HoleList *list, uint32_t size, Prng *prng) {
    add_chorded_cycle(list, size, 0, UINT32_MAX, prng);
}

static void build_band_chords(HoleList *list, uint32_t size, Prng *prng) {
    add_chorded_cycle(list, size, 250, 500, prng);
}

static void build_near_chords(HoleList *list, uint32_t size, Prng *prng) {
    add_chorded_cycle(list, size, 0, 2000, prng);
}

/* Nothing lies above the diagonal, so the diagonal is the only perfect matching. */
static void add_triangular(HoleList *list, uint32_t size, uint32_t band, uint32_t strays,
                           Prng *prng) {
    for (uint32_t row = 0; list->count < size; row++) {
        for (uint32_t i = 0; i < band + strays; i++) {
            add(list, row, i < band ? back(row, i) : prng_below(prng, row + 1));
        }
    }
}

static void build_triangular(HoleList *list, uint32_t size, Prng *prng) {
    add_triangular(list, size, 2, 1, prng);
}

static void build_thick_triangular(HoleList *list, uint32_t size, Prng *prng) {
    add_triangular(list, size, 4, 8, prng);
}

/* Exponentially many paths lead down the ladder and none ends well, which ruins a search that
 * forgets where it has failed. */
static void build_ladder(HoleList *list, uint32_t size, Prng *prng) {
    (void)prng;
    const uint32_t n = size / 16;
    add_diagonal(list, 4 * n - 2);
    for (uint32_t i = 0; i < 4 * (2 * n - 1); i++) {
        add(list, i / 2 + 2, i / 4 * 2 + i % 2);
    }
    for (uint32_t i = 2 * n; i < 3 * n; i++) {
        add(list, 2 * i, 2 * i - 1);
        add(list, 2 * i, 2 * i - 2);
        if (i + 1 < 3 * n) {
            add(list, 2 * i + 1, 2 * i);
        }
        add(list, 2 * i + 1, 2 * i - 1);
    }
}

/* Every source reaches every sink, so the first tree of a breadth-first forest takes them all. */
static void build_butterfly(HoleList *list, uint32_t size, Prng *prng) {
    (void)prng;
    uint32_t bits = 1;
    while ((3 * (uint64_t)bits + 6) << (bits + 1) <= size) {
        bits++;
    }
    const uint32_t width = UINT32_C(1) << bits;
    add_diagonal(list, (bits + 1) * width);
    for (uint32_t col = 0; col < (bits + 1) * width; col++) {
        add(list, col + width, col);
        if (col < bits * width) {
            add(list, (col + width) ^ UINT32_C(1) << col / width, col);
        }
    }
    for (uint32_t row = 0; row < width; row++) {
        add(list, row, (bits + 1) * width + row);
    }
}

/* A spine with a tail at each vertex, ordered so that a depth-first phase gains just one pair. */
static void build_kuhn_killer(HoleList *list, uint32_t size, Prng *prng) {
    (void)prng;
    const uint32_t k = size / 16 * 2;
    add_diagonal(list, k);
    for (uint32_t i = 0; i + 1 < k; i++) {
        add(list, i + 1, i);
    }
    for (uint32_t spine = 0; spine < k; spine++) {
        const uint32_t a = k + (spine < k / 2 ? 2 * spine : 2 * (k - 1 - spine) + 1);
        const Hole tail[] = {{spine, a}, {a + k, a}, {a + k, a + 2 * k}};
        for (size_t i = 0; i < 3; i++) {
            add(list, tail[i].row, tail[i].col);
        }
        for (size_t i = 0; i < 3; i++) {
            add(list, tail[i].col, tail[i].row);
        }
    }
}

/* Some tens of random paths of different lengths, laid over one another. */
static void build_overlaid_paths(HoleList *list, uint32_t size, Prng *prng) {
    const uint32_t n = size / 2;
    const uint32_t cuts = prng_between(prng, 20, 200);
    for (uint32_t start = 0, end = 1; start < n; start = end++) {
        while (end < n && prng_below(prng, n) >= cuts) {
            end++;
        }
        uint32_t *rows = random_order(n, prng);
        uint32_t *cols = random_order(n, prng);
        for (uint32_t i = 0; i < end - start; i++) {
            add(list, rows[i], cols[i]);
            add(list, rows[i], cols[(i + 1) % n]);
        }
        free(rows);
        free(cols);
    }
}

static void scatter(HoleList *list, Hole corner, Hole extent, uint32_t count, Prng *prng) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = corner.row + prng_below(prng, extent.row);
        add(list, row, corner.col + prng_below(prng, extent.col));
    }
}

/* Small separate blocks, which punish any cost that is paid in full for each search. */
static void build_small_blocks(HoleList *list, uint32_t size, Prng *prng) {
    while (list->count < size) {
        Hole extent = {.row = prng_between(prng, 1, 20)};
        extent.col = prng_between(prng, 1, 20);
        scatter(list, (Hole){list->rows, list->cols}, extent, prng_between(prng, 1, 100), prng);
    }
}

static void build_uniform(HoleList *list, uint32_t size, Prng *prng) {
    scatter(list, (Hole){0, 0}, (Hole){size / 2, size / 2}, size, prng);
}

/* The diagonal, and five decoys from each row into the block of columns before its own. */
static void add_blocks(HoleList *list, uint32_t blocks, uint32_t width, Prng *prng) {
    add_diagonal(list, blocks * width);
    for (uint32_t start = width; start < blocks * width; start += width) {
        for (uint32_t row = start; row < start + width; row++) {
            scatter(list, (Hole){row, start - width}, (Hole){1, width}, 5, prng);
        }
    }
}

static void build_rope(HoleList *list, uint32_t size, Prng *prng) {
    add_blocks(list, size / 20, 4, prng);
}

static void build_worm(HoleList *list, uint32_t size, Prng *prng) {
    add_blocks(list, 7, size / 37, prng);
}

static void build_puff(HoleList *list, uint32_t size, Prng *prng) {
    add_blocks(list, 3, size / 13, prng);
}

/* A band whose every vertex has a leaf of its own, so that no hole of the band is any use. */
static void build_fuzz(HoleList *list, uint32_t size, Prng *prng) {
    const uint32_t half = size / 6;
    for (uint32_t i = 0; i < half; i++) {
        for (uint32_t reach = 1; reach <= 8; reach *= 2) {
            add(list, i, back(i + prng_below(prng, 2 * reach), reach) % half);
        }
        add(list, i, half + i);
        add(list, half + i, i);
    }
}

/* A number below `bound`, k with a chance of about 1 / (k + 1): each octave is as likely. */
static uint32_t draw_zipf(Prng *prng, uint32_t bound) {
    for (;;) {
        uint32_t octave = UINT32_C(1) << prng_below(prng, 32 - (uint32_t)__builtin_clz(bound));
        uint32_t number = octave - 1 + prng_below(prng, octave);
        if (number < bound) {
            return number;
        }
    }
}

/* A dense corner, and many lines that compete for it in vain. */
static void build_zipf(HoleList *list, uint32_t size, Prng *prng) {
    for (uint32_t i = 0; i < size; i++) {
        uint32_t row = draw_zipf(prng, size / 4);
        add(list, row, draw_zipf(prng, size / 4));
    }
}

/* Groups of banded triangles, each repeated in the columns of the next group. */
static void build_hilo(HoleList *list, uint32_t size, Prng *prng) {
    (void)prng;
    enum { GROUPS = 4, BAND = 10 };
    const uint32_t width = size / (2 * GROUPS - 1) / (BAND + 1);
    for (uint32_t row = 0; row < GROUPS * width; row++) {
        for (uint32_t col = row - row % width + back(row % width, BAND); col <= row; col++) {
            add(list, row, col);
            if (row < (GROUPS - 1) * width) {
                add(list, row, col + width);
            }
        }
    }
}

/* Twice as many rows as can be matched, which push-relabel may shuffle about for long. */
static void build_surplus_rows(HoleList *list, uint32_t size, Prng *prng) {
    const uint32_t n = size / 3;
    build_path(list, 2 * n, prng);
    for (uint32_t row = n; row < 2 * n; row++) {
        add(list, row, prng_below(prng, n));
    }
}

/* Each row displaces all the earlier ones. */
static void build_full_triangle(HoleList *list, uint32_t size, Prng *prng) {
    (void)prng;
    uint32_t n = 1;
    while ((uint64_t)(n + 1) * (n + 2) / 2 <= size) {
        n++;
    }
    for (uint32_t row = 0; row < n; row++) {
        for (uint32_t col = 0; col < n - row; col++) {
            add(list, row, col);
        }
    }
}

/* 2k rows hold every one of k columns and of k doors. Door j begins a chain of 2j + 2 rows with a
 * spare column at its far end, and no leaf. A greedy start gives each door to its chain, so that
 * the augmenting paths all cross the dense block and no two are equally long. */
static void build_hub(HoleList *list, uint32_t size, Prng *prng) {
    uint32_t k = 1;
    while (6 * (uint64_t)(k + 1) * (k + 1) <= size) {
        k++;
    }
    const uint32_t chain_rows = k * (k + 1);
    uint32_t *rows = random_order(chain_rows - k, prng);
    uint32_t *cols = random_order(chain_rows, prng);
    for (uint32_t door = 0, rows_used = 0, cols_used = 0; door < k; door++) {
        Hole at = {door, door};
        uint32_t row_before = door;
        for (uint32_t i = 0; i < 2 * door + 2; i++) {
            row_before = at.row;
            at.row = i == 0 ? door : k + rows[rows_used++];
            add(list, at.row, at.col);
            at.col = 2 * k + cols[cols_used++];
            add(list, at.row, at.col);
        }
        add(list, row_before, at.col);
    }
    for (uint32_t i = 0; i < 4 * k * k; i++) {
        add(list, chain_rows + i / (2 * k), i % (2 * k));
    }
    free(rows);
    free(cols);
}

/* Adds a path from a door, which is the row or the column of `at`, to a spare line of the same
 * kind. It has `length` pairs, no leaf, and new lines from `*next` on. */
static void add_chain(HoleList *list, uint32_t door, uint32_t length, bool door_is_row,
                      uint32_t *next) {
    uint32_t before = door;
    for (uint32_t i = 0; i < length; i++, before = (*next)++) {
        const Hole holes[] = {{*next, before}, {*next, *next}, {*next - 1, *next}};
        for (size_t j = 0; j < (i + 1 == length ? 3U : 2U); j++) {
            add(list, door_is_row ? holes[j].col : holes[j].row,
                door_is_row ? holes[j].row : holes[j].col);
        }
    }
}

/* Chains of every length on both sides of three dense blocks in a row, so that neither the rows nor
 * the columns see their partners at one distance, and a depth-first path can use up a whole block.
 */
static void build_double_hub(HoleList *list, uint32_t size, Prng *prng) {
    (void)prng;
    uint32_t k = 1;
    while (7 * (uint64_t)(k + 1) * (k + 2) <= size) {
        k++;
    }
    static const uint32_t NEXT_BLOCK[] = {2, 0, 1};
    uint32_t next = 5 * k;
    add_diagonal(list, 3 * k);
    for (uint32_t line = 0; line < 3 * k; line++) {
        const uint32_t block = line / k;
        for (uint32_t col = block * k; col < (block + 1) * k; col++) {
            add(list, line, col);
        }
        add(list, line, (block == 1 ? 3 : NEXT_BLOCK[block]) * k + line % k);
    }
    for (uint32_t door = 0; door < k; door++) {
        add(list, 4 * k + door, door);
        add_chain(list, 3 * k + door, 2 + door, false, &next);
        add_chain(list, 4 * k + door, 2 + door, true, &next);
    }
}

const GraphFamily GRAPH_FAMILIES[] = {
    {"path", build_path, ORDER_SHUFFLED, true},
    {"long-path", build_long_path, ORDER_LISTED, true},
    {"cycle", build_cycle, ORDER_SHUFFLED, true},
    {"chords", build_chords, ORDER_SHUFFLED, true},
    {"band-chords", build_band_chords, ORDER_SHUFFLED, true},
    {"near-chords", build_near_chords, ORDER_SHUFFLED, true},
    {"triangular", build_triangular, ORDER_SHUFFLED, true},
    {"thick-triangular", build_thick_triangular, ORDER_SHUFFLED, true},
    {"ladder", build_ladder, ORDER_LISTED, true},
    {"butterfly", build_butterfly, ORDER_LISTED, true},
    {"kuhn-killer", build_kuhn_killer, ORDER_LISTED, true},
    {"overlaid-paths", build_overlaid_paths, ORDER_SHUFFLED, false},
    {"small-blocks", build_small_blocks, ORDER_SHUFFLED, false},
    {"uniform", build_uniform, ORDER_LISTED, false},
    {"rope", build_rope, ORDER_SHUFFLED, true},
    {"worm", build_worm, ORDER_SHUFFLED, true},
    {"puff", build_puff, ORDER_SHUFFLED, true},
    {"fuzz", build_fuzz, ORDER_SHUFFLED, true},
    {"zipf", build_zipf, ORDER_SHUFFLED, false},
    {"hilo", build_hilo, ORDER_SHUFFLED, true},
    {"surplus-rows", build_surplus_rows, ORDER_LISTED, true},
    {"full-triangle", build_full_triangle, ORDER_LISTED, true},
    {"hub", build_hub, ORDER_LISTED, true},
    {"double-hub", build_double_hub, ORDER_LISTED, false},
};

const size_t GRAPH_FAMILY_COUNT = sizeof GRAPH_FAMILIES / sizeof GRAPH_FAMILIES[0];

const GraphFamily *graph_family_named(const char *name) {
    const GraphFamily *family = GRAPH_FAMILIES;
    while (strcmp(family->name, name) != 0) {
        family++;
    }
    return family;
}

HoleList graph_build(const GraphFamily *family, uint32_t size, GraphOrder order, uint64_t seed) {
    Prng prng = {seed};
    HoleList listed = {0};
    family->build(&listed, size, &prng);
    return hole_list_arrange(listed, order, &prng);
}

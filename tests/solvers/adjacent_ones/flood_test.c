/* The flood against the queue, which must leave a search in the same state. */
#include <stdlib.h>
#include <string.h>

#include "solvers/adjacent_ones/flood.h"
#include "solvers/base/common.h"
#include "tests/inputs/grids.h"
#include "tests/support/heap.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

static void start_search(Context *context, const Checkerboard *board, Side colour, Search *search) {
    require(search_init(context, board, colour, search) && search_reset(context, search));
    Cells unmatched;
    require(checkerboard_list_unmatched(context, board, colour, &unmatched));
    memcpy(search->queue, unmatched.slots, unmatched.count * sizeof *search->queue);
    search->tail = unmatched.count;
}

static int ascending(const void *first, const void *second) {
    const uint32_t *a = first;
    const uint32_t *b = second;
    return (*a > *b) - (*a < *b);
}

static void require_same_state(Search *a, Search *b) {
    const size_t slots = a->board->slots;
    const size_t count = a->tail - a->head;
    require(a->level == b->level && count == b->tail - b->head);
    qsort(a->queue + a->head, count, sizeof(uint32_t), ascending);
    qsort(b->queue + b->head, count, sizeof(uint32_t), ascending);
    require(memcmp(a->queue + a->head, b->queue + b->head, count * sizeof(uint32_t)) == 0);
    require(memcmp(a->distance, b->distance, slots * sizeof(uint32_t)) == 0);
    require(memcmp(a->open, b->open, slots) == 0);
}

/* Floods a few times, whether or not that is faster, with a level of the queue in between. Returns
 * the most levels that one flood took. */
static uint32_t compare_searches(Context *context, const Checkerboard *board, Side colour) {
    Search flooded;
    Search queued;
    start_search(context, board, colour, &flooded);
    start_search(context, board, colour, &queued);
    uint32_t most_levels = 0;
    for (int floods = 0; floods < 4 && !search_is_over(&flooded); floods++) {
        require(flood_levels(context, &flooded));
        most_levels = max_u32(most_levels, (flooded.level - queued.level) / DISTANCE_UNIT);
        while (queued.level < flooded.level) {
            require(search_visit_level(context, &queued));
        }
        require_same_state(&flooded, &queued);
        require(search_visit_level(context, &flooded) && search_visit_level(context, &queued));
    }
    return most_levels;
}

/* Undoes about one pair in `period`, so that a search has more cells to start from. */
static void unmatch_some(Checkerboard *board, Prng *prng, uint32_t period) {
    for (ptrdiff_t slot = 0; slot < (ptrdiff_t)board->slots; slot++) {
        const uint8_t direction = board->mates[SIDE_LEFT][slot];
        if (direction < UNMATCHED && prng_below(prng, period) == 0) {
            board->mates[SIDE_LEFT][slot] = UNMATCHED;
            board->mates[SIDE_RIGHT][slot + board->step[SIDE_LEFT][direction]] = UNMATCHED;
        }
    }
}

/* The fewest rows, the fewest columns, barely enough cells, and both parities of each side. */
static const struct {
    uint32_t rows, cols;
} SIZES[] = {{32, 900}, {33, 1201}, {9600, 1}, {9601, 2}, {170, 168}, {169, 169}, {256, 191}};

START_TEST(a_flood_leaves_the_search_as_the_queue_does) {
    uint32_t most_levels = 0;
    for (size_t family = 0; family < GRID_FAMILY_COUNT; family++) {
        name_case("%s, %u×%u", GRID_FAMILIES[family].name, SIZES[_i].rows, SIZES[_i].cols);
        Heap heap = heap_make();
        Context context = context_make(&heap.allocator);
        uint8_t *cells = grid_build(&GRID_FAMILIES[family], SIZES[_i].rows, SIZES[_i].cols, family);
        Checkerboard board;
        uint32_t pairs = 0;
        require(checkerboard_lay_out(&context, &(BitGrid){SIZES[_i].rows, SIZES[_i].cols, cells},
                                     &board));
        require(flood_fits(&board) && checkerboard_match(&context, &board, &pairs));
        Prng prng = {family};
        for (int round = 0; round < 2; round++) {
            most_levels = max_u32(most_levels, compare_searches(&context, &board, SIDE_LEFT));
            most_levels = max_u32(most_levels, compare_searches(&context, &board, SIDE_RIGHT));
            unmatch_some(&board, &prng, 60);
        }
        context_rewind(&context, 0);
        free(cells);
    }
    ck_assert_uint_ge(most_levels, 8);
}
END_TEST

/* A full grid whose rows are matched from their second cell on: the frontier is a whole column,
 * and stays so for more levels than the planes can count. */
START_TEST(a_flood_stops_before_its_counters_overflow) {
    enum { ROWS = 64, COLS = 601 };
    static uint8_t cells[ROWS * COLS];
    name_case("rows of pairs");
    memset(cells, 1, sizeof cells);
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Checkerboard board;
    require(checkerboard_lay_out(&context, &(BitGrid){ROWS, COLS, cells}, &board));
    for (size_t i = 0; i < sizeof cells; i++) {
        *checkerboard_state(&board, i / COLS, i % COLS) = i % COLS == 0  ? UNMATCHED
                                                          : i % COLS % 2 ? TO_RIGHT
                                                                         : TO_LEFT;
    }
    ck_assert_uint_eq(compare_searches(&context, &board, SIDE_LEFT), 255);
    context_rewind(&context, 0);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, a_flood_leaves_the_search_as_the_queue_does, SIZES);
    tcase_add_test(tests, a_flood_stops_before_its_counters_overflow);
}

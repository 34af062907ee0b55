/* The sweep, and through it the plan that it follows. */
#include "solvers/adjacent_ones/sweep.h"
#include "tests/inputs/grids.h"
#include "tests/solvers/adjacent_ones/boards.h"
#include "tests/support/heap.h"
#include "tests/support/suite.h"

/* How many pairs the sweep's matching is short of a maximum one. Frees the cells. */
static uint32_t pairs_missed(uint8_t *cells, uint32_t rows, uint32_t cols) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Checkerboard best;
    uint32_t most = 0;
    require(checkerboard_lay_out(&context, &(BitGrid){rows, cols, cells}, &best) &&
            checkerboard_match(&context, &best, &most));
    Checkerboard board = board_of(&context, cells, rows, cols);
    require(sweep_match(&context, &board));
    require_matching(&board);
    const uint32_t pairs = checkerboard_count_pairs(&board);
    context_rewind(&context, 0);
    require(pairs <= most);
    return most - pairs;
}

START_TEST(any_grid_gets_a_matching) {
    for (uint32_t seed = 0; seed < 20; seed++) {
        Prng prng = {seed + 100 * (uint64_t)_i};
        const uint32_t rows = prng_between(&prng, 1, seed % 3 ? 130 : 3);
        const uint32_t cols = prng_between(&prng, 1, seed % 5 ? 130 : 3);
        name_case("%s, seed %u", GRID_FAMILIES[_i].name, seed);
        pairs_missed(grid_build(&GRID_FAMILIES[_i], rows, cols, seed), rows, cols);
    }
}
END_TEST

enum { SIDE = 501 };

static void add_lone_ones(uint8_t *cell, uint32_t row, uint32_t col) {
    *cell = row < 25 ? row < 24 && (row + col) % 2 : *cell;
}

static void add_rooms(uint8_t *cell, uint32_t row, uint32_t col) {
    *cell &= row != 207 && col != 300;
}

static void add_surplus(uint8_t *cell, uint32_t row, uint32_t col) {
    *cell &= row % 8 != 2 || col % 8 != 2;
}

/* The limits are about twice what the sweep misses in all eight orientations together. */
static const struct {
    const char *family;
    void (*change)(uint8_t *cell, uint32_t row, uint32_t col);
    uint32_t max_missed;
} GRIDS[] = {
    {"random-99", NULL, 45},
    {"random-97", NULL, 170},
    {"tilted", NULL, 30},
    {"pack", NULL, 30},
    {"random-99", add_lone_ones, 45},
    {"random-99", add_rooms, 85},
    {"random-99", add_surplus, 55},
};

START_TEST(a_nearly_full_grid_is_nearly_matched) {
    uint32_t missed = 0;
    for (GridTurn turn = 0; turn < TURN_COUNT; turn++) {
        uint8_t *cells = grid_build_turned(grid_family_named(GRIDS[_i].family), SIDE, turn, turn);
        for (uint32_t i = 0; GRIDS[_i].change && i < SIDE * SIDE; i++) {
            GRIDS[_i].change(&cells[i], i / SIDE, i % SIDE);
        }
        missed += pairs_missed(cells, SIDE, SIDE);
    }
    ck_assert_uint_le(missed, GRIDS[_i].max_missed);
}
END_TEST

static const struct {
    uint32_t rows, cols;
    bool pays;
} STRIPS[] = {{12, 2000, false}, {24, 2000, true}, {2000, 24, false}, {2000, 40, true}};

START_TEST(a_strip_is_swept_unless_it_is_too_narrow) {
    const uint32_t rows = STRIPS[_i].rows;
    const uint32_t cols = STRIPS[_i].cols;
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    const Checkerboard board =
        board_of(&context, grid_build(grid_family_named("random-99"), rows, cols, 1), rows, cols);
    ck_assert_int_eq(sweep_pays(&board), STRIPS[_i].pays);
    context_rewind(&context, 0);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, a_strip_is_swept_unless_it_is_too_narrow, STRIPS);
    tcase_add_loop_test(tests, any_grid_gets_a_matching, 0, (int)GRID_FAMILY_COUNT);
    add_table_test(tests, a_nearly_full_grid_is_nearly_matched, GRIDS);
}

/* Bounds on the matcher's counted work, which unlike its time is the same on every run. */
#include <stdlib.h>

#include "solvers/adjacent_ones/karp_sipser.h"
#include "solvers/adjacent_ones/verify.h"
#include "tests/inputs/grids.h"
#include "tests/support/heap.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

static uint64_t work_to_solve(uint8_t *cells, uint32_t side) {
    const BitGrid grid = {side, side, cells};
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Lattice lattice;
    AdjacentOnesSolution solution;
    lattice_init(&lattice, &grid);
    require(adjacent_ones_solve(&context, &lattice, &solution));
    require(adjacent_ones_verify(&grid, &solution));
    context_rewind(&context, 0);
    free(cells);
    return UINT64_MAX - context.work_left;
}

START_TEST(no_family_takes_much_work_in_any_orientation) {
    enum { SIDE = 300, MAX_WORK_PER_CELL = 16 };
    for (GridTurn turn = 0; turn < TURN_COUNT; turn++) {
        const uint64_t work =
            work_to_solve(grid_build_turned(&GRID_FAMILIES[_i], SIDE, turn, 1), SIDE);
        name_case("%s, %s: %zu", GRID_FAMILIES[_i].name, GRID_TURN_NAMES[turn], (size_t)work);
        require(work < MAX_WORK_PER_CELL * SIDE * SIDE);
    }
}
END_TEST

/* Unless the colours swap roles, these take a round for every pair or two. */
START_TEST(active_cells_that_bunch_up_do_not_stall) {
    enum { SIDE = 1000, MAX_WORK_PER_CELL = 14 };
    const GridFamily *family = grid_family_named(_i / TURN_COUNT ? "rough-pack" : "pack");
    const GridTurn turn = (GridTurn)_i % TURN_COUNT;
    const uint64_t work = work_to_solve(grid_build_turned(family, SIDE, turn, 1), SIDE);
    ck_assert_uint_lt(work, MAX_WORK_PER_CELL * SIDE * SIDE);
}
END_TEST

/* Here the rounds gain a small share but many pairs, and swapping would add half as much again. */
START_TEST(crowded_paths_are_not_taken_for_a_stall) {
    enum { SIDE = 2048, MAX_WORK_PER_CELL = 15 };
    uint8_t *cells =
        grid_build_turned(grid_family_named("speckled-tilted"), SIDE, TURN_MIRRORED, 12);
    ck_assert_uint_lt(work_to_solve(cells, SIDE), MAX_WORK_PER_CELL * SIDE * SIDE);
}
END_TEST

/* Returns how many even cells the sweep leaves unmatched, or how many odd ones if that is less. */
static size_t left_by_sweep(uint8_t *cells, uint32_t rows, uint32_t cols) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Checkerboard board;
    require(checkerboard_lay_out(&context, &(BitGrid){rows, cols, cells}, &board));
    require(karp_sipser_sweep(&context, &board) && checkerboard_mates_agree(&board));
    size_t unmatched[2] = {0};
    for (size_t slot = checkerboard_begin(&board); slot < checkerboard_end(&board); slot++) {
        for (Side colour = SIDE_LEFT; colour <= SIDE_RIGHT; colour++) {
            const uint8_t state = board.mates[colour][slot];
            const uint8_t *others = board.mates[!colour] + slot;
            for (int direction = 0; state == UNMATCHED && direction < 4; direction++) {
                require(others[board.step[colour][direction]] != UNMATCHED);
            }
            unmatched[colour] += state == UNMATCHED;
        }
    }
    context_rewind(&context, 0);
    free(cells);
    return unmatched[0] < unmatched[1] ? unmatched[0] : unmatched[1];
}

START_TEST(the_sweep_leaves_no_two_neighbours_unmatched) {
    for (uint32_t seed = 0; seed < 30; seed++) {
        Prng prng = {seed};
        const uint32_t rows = prng_between(&prng, 1, seed % 3 ? 70 : 3);
        const uint32_t cols = prng_between(&prng, 1, seed % 5 ? 70 : 3);
        name_case("%s, seed %u", GRID_FAMILIES[_i].name, seed);
        left_by_sweep(grid_build(&GRID_FAMILIES[_i], rows, cols, seed), rows, cols);
    }
}
END_TEST

/* The greedy start leaves about 150, and so does a sweep across the way that the surplus must go.
 */
START_TEST(the_sweep_carries_a_surplus_in_any_orientation) {
    uint8_t *cells = grid_build_turned(grid_family_named("tilted"), 300, (GridTurn)_i, 1);
    ck_assert_uint_lt(left_by_sweep(cells, 300, 300), 15);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, no_family_takes_much_work_in_any_orientation, 0,
                        (int)GRID_FAMILY_COUNT);
    tcase_add_loop_test(tests, active_cells_that_bunch_up_do_not_stall, 0, 2 * TURN_COUNT);
    tcase_add_test(tests, crowded_paths_are_not_taken_for_a_stall);
    tcase_add_loop_test(tests, the_sweep_leaves_no_two_neighbours_unmatched, 0,
                        (int)GRID_FAMILY_COUNT);
    tcase_add_loop_test(tests, the_sweep_carries_a_surplus_in_any_orientation, 0, TURN_COUNT);
}

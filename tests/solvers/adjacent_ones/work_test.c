/* Bounds on the matcher's counted work, which unlike its time is the same on every run, and
 * tests of what happens when the work or the memory runs out. */
#include <stdlib.h>

#include "solvers/adjacent_ones/verify.h"
#include "tests/inputs/grids.h"
#include "tests/support/heap.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

static uint64_t work_to_solve(uint8_t *cells, uint32_t rows, uint32_t cols) {
    const BitGrid grid = {rows, cols, cells};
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
            work_to_solve(grid_build_turned(&GRID_FAMILIES[_i], SIDE, turn, 1), SIDE, SIDE);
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
    const uint64_t work = work_to_solve(grid_build_turned(family, SIDE, turn, 1), SIDE, SIDE);
    ck_assert_uint_lt(work, MAX_WORK_PER_CELL * SIDE * SIDE);
}
END_TEST

/* Here the rounds gain a small share but many pairs, and swapping would add half as much again. */
START_TEST(crowded_paths_are_not_taken_for_a_stall) {
    enum { SIDE = 2048, MAX_WORK_PER_CELL = 15 };
    uint8_t *cells =
        grid_build_turned(grid_family_named("speckled-tilted"), SIDE, TURN_MIRRORED, 12);
    ck_assert_uint_lt(work_to_solve(cells, SIDE, SIDE), MAX_WORK_PER_CELL * SIDE * SIDE);
}
END_TEST

/* The start leaves push-relabel nothing to do, so the work for each cell does not grow. */
START_TEST(a_nearly_full_grid_takes_linear_work) {
    enum { MAX_WORK_PER_CELL = 4 };
    const uint32_t side = 500U << _i;
    uint8_t *cells = grid_build(grid_family_named("random-99"), side, side, 1);
    ck_assert_uint_lt(work_to_solve(cells, side, side), (uint64_t)MAX_WORK_PER_CELL * side * side);
}
END_TEST

/* With these seeds, the sweep leaves many unmatched cells far from their partners. An aimed search
 * for each would take quadratic time. */
static const uint64_t STRIP_SEEDS[] = {21, 28};

START_TEST(a_tall_strip_takes_little_work) {
    enum { ROWS = 15000, COLS = 40, MAX_WORK_PER_CELL = 8 };
    uint8_t *cells = grid_build(grid_family_named("random-99"), ROWS, COLS, STRIP_SEEDS[_i]);
    ck_assert_uint_lt(work_to_solve(cells, ROWS, COLS), MAX_WORK_PER_CELL * ROWS * COLS);
}
END_TEST

/* The first starts greedily and floods, and the second sweeps. */
static const char *const HALTED_FAMILIES[] = {"random-70", "speckled-tilted"};
enum { HALTED_SIDE = 200 };

/* Solves under the context's limits, and requires a proven solution or a clean halt. */
static bool solves_or_halts(Context *context, const Heap *heap, const uint8_t *cells, Halt halt) {
    const BitGrid grid = {HALTED_SIDE, HALTED_SIDE, cells};
    Lattice lattice;
    AdjacentOnesSolution solution;
    lattice_init(&lattice, &grid);
    const bool solved = adjacent_ones_solve(context, &lattice, &solution);
    require(context->halt == (solved ? HALT_NONE : halt));
    require(!solved || adjacent_ones_verify(&grid, &solution));
    context_rewind(context, 0);
    require(heap->bytes == 0);
    return solved;
}

START_TEST(each_allocation_may_fail) {
    uint8_t *cells =
        grid_build(grid_family_named(HALTED_FAMILIES[_i]), HALTED_SIDE, HALTED_SIDE, 1);
    bool solved = false;
    for (size_t fail_at = 1; !solved; fail_at++) {
        name_case("allocation %zu", fail_at);
        Heap heap = heap_make();
        heap.fail_at = fail_at;
        Context context = context_make(&heap.allocator);
        solved = solves_or_halts(&context, &heap, cells, HALT_MEMORY_BUSY);
        require(solved == (heap.requests < fail_at));
    }
    free(cells);
}
END_TEST

START_TEST(the_work_may_run_out_anywhere) {
    uint8_t *cells =
        grid_build(grid_family_named(HALTED_FAMILIES[_i]), HALTED_SIDE, HALTED_SIDE, 1);
    bool solved = false;
    for (uint64_t allowance = 0; !solved; allowance += 701) {
        name_case("allowance %zu", (size_t)allowance);
        Heap heap = heap_make();
        Context context = context_make(&heap.allocator);
        context.work_left = allowance;
        solved = solves_or_halts(&context, &heap, cells, HALT_WORK_LIMIT);
    }
    free(cells);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, no_family_takes_much_work_in_any_orientation, 0,
                        (int)GRID_FAMILY_COUNT);
    tcase_add_loop_test(tests, active_cells_that_bunch_up_do_not_stall, 0, 2 * TURN_COUNT);
    tcase_add_test(tests, crowded_paths_are_not_taken_for_a_stall);
    tcase_add_loop_test(tests, a_nearly_full_grid_takes_linear_work, 0, 3);
    add_table_test(tests, a_tall_strip_takes_little_work, STRIP_SEEDS);
    add_table_test(tests, each_allocation_may_fail, HALTED_FAMILIES);
    add_table_test(tests, the_work_may_run_out_anywhere, HALTED_FAMILIES);
}

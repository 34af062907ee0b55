#include <stdlib.h>
#include <string.h>

#include "solvers/adjacent_ones/verify.h"
#include "solvers/base/common.h"
#include "tests/inputs/grids.h"
#include "tests/support/heap.h"
#include "tests/support/model.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

/* The matching, as the Bigraph shows it, is mutual, lies on edges, and is of the size it says. */
static void check_mates(const Bigraph *graph, const Model *model) {
    uint32_t matched = 0;
    for (Vertex vertex = 0; vertex < graph->vertex_count; vertex++) {
        Vertex mate = graph->form->mate(graph, vertex);
        if (mate != NO_VERTEX) {
            require(graph->form->mate(graph, mate) == vertex);
            require(model_has_edge(model, vertex, mate));
            matched++;
        }
    }
    require(matched == 2 * graph->matching_size);
}

static void check_grid(const BitGrid *grid, const Model *model, const uint8_t *cover,
                       uint32_t answer) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Lattice lattice;
    AdjacentOnesSolution solution;
    lattice_init(&lattice, grid);
    require(adjacent_ones_solve(&context, &lattice, &solution));
    require(solution.answer == answer);
    require(memcmp(solution.flipped, cover, bit_grid_size(grid)) == 0);
    require(adjacent_ones_verify(grid, &solution));
    check_mates(&lattice.graph, model);
    context_rewind(&context, 0);
    require(heap.bytes == 0);
}

static void check_against_brute_force(const BitGrid *grid) {
    Model model = model_of_ones(grid);
    Optima optima;
    model_optima(&model, &optima);
    uint8_t cover[32];
    for (uint32_t i = 0; i < model.vertex_count; i++) {
        cover[i] = (optima.canonical & set_of(i)) != 0;
    }
    check_grid(grid, &model, cover, optima.size);
    model_free(&model);
}

static void check_against_reference(const GridFamily *family, uint32_t rows, uint32_t cols,
                                    uint64_t seed) {
    name_case("%s, %u by %u, seed %zu", family->name, rows, cols, (size_t)seed);
    uint8_t *cells = grid_build(family, rows, cols, seed);
    const BitGrid grid = {rows, cols, cells};
    Model model = model_of_ones(&grid);
    uint32_t answer = 0;
    uint8_t *cover = model_canonical_cover(&model, &answer);
    check_grid(&grid, &model, cover, answer);
    free(cover);
    model_free(&model);
    free(cells);
}

START_TEST(every_tiny_grid_matches_brute_force) {
    enum { MAX_CELLS = 12 };
    uint8_t cells[MAX_CELLS];
    for (uint32_t rows = 1; rows <= MAX_CELLS; rows++) {
        for (uint32_t cols = 1; rows * cols <= MAX_CELLS; cols++) {
            for (uint32_t bits = 0; bits < 1U << rows * cols; bits++) {
                for (uint32_t i = 0; i < MAX_CELLS; i++) {
                    cells[i] = bits >> i & 1;
                }
                name_case("%u by %u, bits %#x", rows, cols, bits);
                check_against_brute_force(&(BitGrid){rows, cols, cells});
            }
        }
    }
}
END_TEST

START_TEST(random_grids_match_brute_force) {
    for (uint32_t seed = 0; seed < 1000; seed++) {
        Prng prng = {seed};
        uint8_t cells[25];
        const uint32_t rows = prng_between(&prng, 3, 6);
        const uint32_t percent = prng_between(&prng, 55, 95);
        for (size_t i = 0; i < sizeof cells; i++) {
            cells[i] = prng_chance(&prng, percent);
        }
        name_case("seed %u", seed);
        check_against_brute_force(&(BitGrid){rows, sizeof cells / rows, cells});
    }
}
END_TEST

START_TEST(families_match_the_reference_in_every_shape) {
    static const Cell SHAPES[] = {{1, 1},
                                  {1, 3001},
                                  {3000, 1},
                                  {2, 700},
                                  {701, 2},
                                  {3, 257},
                                  {20, 62},
                                  {21, 63},
                                  {20, 64},
                                  {21, 65},
                                  {64, 66},
                                  {9, 127},
                                  {10, 128},
                                  {11, 129},
                                  {129, 30},
                                  {12, 191},
                                  {13, 192},
                                  {201, 230},
                                  /* Just large enough for the search to flood. */
                                  {32, 1000},
                                  {2999, 10},
                                  {9600, 1},
                                  {170, 167}};
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        check_against_reference(&GRID_FAMILIES[_i], SHAPES[i].row, SHAPES[i].col, i);
    }
    for (uint32_t seed = 0; seed < 20; seed++) {
        Prng prng = {seed};
        const uint32_t rows = prng_between(&prng, 1, 70);
        check_against_reference(&GRID_FAMILIES[_i], rows, prng_between(&prng, 1, 70), seed);
    }
}
END_TEST

START_TEST(large_grids_are_proven) {
    const GridFamily *family = &GRID_FAMILIES[_i];
    uint8_t *cells = grid_build(family, 600, 577, 1);
    const BitGrid grid = {600, 577, cells};
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Lattice lattice;
    AdjacentOnesSolution solution;
    name_case("%s", family->name);
    lattice_init(&lattice, &grid);
    require(adjacent_ones_solve(&context, &lattice, &solution));
    require(adjacent_ones_verify(&grid, &solution));
    require(heap.peak_bytes < 16 * bit_grid_size(&grid));
    context_rewind(&context, 0);
    free(cells);
}
END_TEST

static uint64_t work_to_cover_a_row(uint32_t length) {
    uint8_t *cells = grid_build(grid_family_named("full"), 1, length, 0);
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Lattice lattice;
    lattice_init(&lattice, &(BitGrid){1, length, cells});
    Bigraph *graph = &lattice.graph;
    uint8_t *cover = context_alloc(&context, length, 1);
    require(cover && graph->form->match(&context, graph));
    const uint64_t before = context.work_left;
    require(graph->form->least_cover(&context, graph, SIDE_LEFT, NULL, cover));
    context_rewind(&context, 0);
    free(cells);
    return before - context.work_left;
}

/* One cell more leaves a cell unmatched, and the search from it visits every even cell. */
START_TEST(a_search_along_a_corridor_reports_its_work) {
    enum { LENGTH = 100000 };
    ck_assert_uint_ge(work_to_cover_a_row(LENGTH + 1), work_to_cover_a_row(LENGTH) + LENGTH / 2);
}
END_TEST

START_TEST(a_proof_is_refused_with_any_other_answer) {
    const BitGrid grid = {1, 2, (const uint8_t[]){1, 1}};
    const AdjacentOnesSolution claim = {.answer = (uint32_t)_i,
                                        .flipped = (uint8_t[]){1, 0},
                                        .pairs = (uint8_t[]){PAIR_RIGHT, PAIR_NONE}};
    require(adjacent_ones_verify(&grid, &claim) == (_i == 1));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_tiny_grid_matches_brute_force);
    tcase_add_test(tests, random_grids_match_brute_force);
    tcase_add_loop_test(tests, families_match_the_reference_in_every_shape, 0,
                        (int)GRID_FAMILY_COUNT);
    tcase_add_loop_test(tests, large_grids_are_proven, 0, (int)GRID_FAMILY_COUNT);
    tcase_add_test(tests, a_search_along_a_corridor_reports_its_work);
    tcase_add_loop_test(tests, a_proof_is_refused_with_any_other_answer, 0, 3);
}

/* The aimed search against a plain one. */
#include <string.h>

#include "solvers/adjacent_ones/aim.h"
#include "tests/inputs/grids.h"
#include "tests/solvers/adjacent_ones/boards.h"
#include "tests/support/heap.h"
#include "tests/support/suite.h"

static Checkerboard copy_of(Context *context, const Checkerboard *board) {
    Checkerboard copy = *board;
    for (Side colour = SIDE_LEFT; colour <= SIDE_RIGHT; colour++) {
        copy.mates[colour] = context_alloc(context, board->slots, 1);
        memcpy(copy.mates[colour], board->mates[colour], board->slots);
    }
    return copy;
}

static bool has_path(Context *context, const Checkerboard *board, size_t cell) {
    uint8_t *reached = context_zalloc(context, cell_count(board), 1);
    reached[cell] = 1;
    return search_plainly(board, colour_of(board, cell), reached);
}

/* The board keeps the marks of earlier searches, which the plain search does not see. */
static AimResult check_one_search(Context *context, Aim *aim, size_t cell, Prng *prng) {
    const Mark scratch = context_mark(context);
    Checkerboard before = copy_of(context, aim->board);
    const AimResult result =
        aim_search(context, aim, position_of(aim->board, cell), (int32_t)prng_below(prng, 99) - 49,
                   (int32_t)prng_below(prng, 99) - 49, prng_between(prng, 1, 60));
    Checkerboard after = copy_of(context, aim->board);
    for (Side colour = SIDE_LEFT; colour <= SIDE_RIGHT && result == AIM_GAVE_UP; colour++) {
        require(memcmp(before.mates[colour], after.mates[colour], after.slots) == 0);
    }
    aim_clear_marks(&before);
    aim_clear_marks(&after);
    require_matching(&after);
    require(result == AIM_GAVE_UP || has_path(context, &before, cell) == (result == AIM_AUGMENTED));
    require(checkerboard_count_pairs(&after) - checkerboard_count_pairs(&before) ==
            (result == AIM_AUGMENTED));
    if (result == AIM_AUGMENTED) {
        const size_t end = aim->end_position;
        require(before.mates[end % 2][end / 2] == UNMATCHED);
        require(after.mates[end % 2][end / 2] < UNMATCHED && *state_of(&after, cell) < UNMATCHED);
    }
    context_rewind(context, scratch);
    return result;
}

START_TEST(a_search_ends_as_a_plain_one_would_or_changes_nothing) {
    size_t results[3] = {0};
    for (uint32_t seed = 0; seed < 150; seed++) {
        Prng prng = {seed};
        const GridFamily *family = &GRID_FAMILIES[seed % GRID_FAMILY_COUNT];
        const uint32_t rows = prng_between(&prng, 1, seed % 7 ? 30 : 2);
        const uint32_t cols = prng_between(&prng, 1, seed % 11 ? 30 : 2);
        name_case("%s, seed %u", family->name, seed);
        Heap heap = heap_make();
        Context context = context_make(&heap.allocator);
        Checkerboard board = board_of(&context, grid_build(family, rows, cols, seed), rows, cols);
        Aim aim;
        match_at_random(&board, &prng, 8);
        require(aim_init(&context, &board, &aim));
        for (size_t cell = 0; cell < cell_count(&board); cell++) {
            if (*state_of(&board, cell) == UNMATCHED) {
                results[check_one_search(&context, &aim, cell, &prng)]++;
            }
        }
        context_rewind(&context, 0);
    }
    ck_assert(results[AIM_AUGMENTED] > 100 && results[AIM_GAVE_UP] > 100 &&
              results[AIM_EXHAUSTED] > 100);
}
END_TEST

enum { SIDE = 400 };

/* A full grid that is matched in columns of pairs, but for a 0 at each of the cells. */
static Checkerboard board_with_gaps(Context *context, const Cell *gaps, size_t count) {
    uint8_t *cells = grid_build(grid_family_named("full"), SIDE, SIDE, 0);
    Checkerboard board = board_of(context, cells, SIDE, SIDE);
    for (size_t cell = 0; cell < cell_count(&board); cell++) {
        *state_of(&board, cell) = cell % 2 ? TO_LEFT : TO_RIGHT;
    }
    for (size_t i = 0; i < count; i++) {
        *checkerboard_state(&board, gaps[i].row, gaps[i].col) = WALL;
        *checkerboard_state(&board, gaps[i].row, gaps[i].col ^ 1) = UNMATCHED;
    }
    return board;
}

static const Cell FAR_GOALS[] = {{10, 11},  {10, 201},  {11, 390},  {200, 11},
                                 {201, 10}, {390, 391}, {391, 200}, {390, 11}};

/* A breadth-first search would reach about 50,000 cells. */
START_TEST(a_search_across_open_ground_stays_in_a_strip) {
    const Cell gaps[] = {{200, 200}, FAR_GOALS[_i]};
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Checkerboard board = board_with_gaps(&context, gaps, 2);
    Aim aim;
    require(aim_init(&context, &board, &aim));
    ck_assert_int_eq(aim_search(&context, &aim, checkerboard_position(&board, 200, 201),
                                (int32_t)gaps[1].row - 200, (int32_t)(gaps[1].col ^ 1) - 201, 1500),
                     AIM_AUGMENTED);
    context_rewind(&context, 0);
}
END_TEST

START_TEST(scattered_cells_all_find_partners) {
    enum { COUNT = 41 };
    Prng prng = {(uint64_t)_i};
    Cell gaps[COUNT];
    for (uint32_t i = 0; i < COUNT; i++) {
        gaps[i] = (Cell){9 * i + 5, 2 * prng_below(&prng, SIDE / 2) + (uint32_t)_i % 2};
    }
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Checkerboard board = board_with_gaps(&context, gaps, COUNT);
    Cells unmatched[2];
    require(checkerboard_list_unmatched(&context, &board, SIDE_LEFT, &unmatched[SIDE_LEFT]) &&
            checkerboard_list_unmatched(&context, &board, SIDE_RIGHT, &unmatched[SIDE_RIGHT]));
    ck_assert_uint_eq(require_matching(&board), COUNT / 2);
    require(aim_at_nearest(&context, &board, unmatched));
    ck_assert_uint_eq(require_matching(&board), 0);
    ck_assert_uint_eq(unmatched[SIDE_LEFT].count + unmatched[SIDE_RIGHT].count, 1);
    context_rewind(&context, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_search_ends_as_a_plain_one_would_or_changes_nothing);
    add_table_test(tests, a_search_across_open_ground_stays_in_a_strip, FAR_GOALS);
    tcase_add_loop_test(tests, scattered_cells_all_find_partners, 0, 4);
}

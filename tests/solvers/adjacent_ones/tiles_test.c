/* The cover by tiles against a plain search, on matchings that need not be maximum. */
#include "solvers/adjacent_ones/tiles.h"
#include "tests/inputs/grids.h"
#include "tests/solvers/adjacent_ones/boards.h"
#include "tests/support/heap.h"
#include "tests/support/suite.h"

static void compare_covers(Context *context, const Checkerboard *board, Side favoured,
                           const uint8_t *required) {
    uint8_t *reached = context_zalloc(context, cell_count(board), 1);
    uint8_t *cover = context_alloc(context, cell_count(board), 1);
    require(cover && tiles_find_cover(context, board, favoured, required, cover));
    for (size_t cell = 0; cell < cell_count(board); cell++) {
        const uint8_t state = *state_of(board, cell);
        if (colour_of(board, cell) == favoured) {
            reached[cell] |= state == UNMATCHED;
        } else if (required && required[cell] && state < UNMATCHED) {
            reached[cell] = reached[neighbour_of(board, cell, state)] = 1;
        }
    }
    search_plainly(board, favoured, reached);
    for (size_t cell = 0; cell < cell_count(board); cell++) {
        const bool is_matched = *state_of(board, cell) < UNMATCHED;
        const bool is_favoured = colour_of(board, cell) == favoured;
        require(cover[cell] == (is_matched && reached[cell] != is_favoured));
    }
}

/* Lines, and sides just below, at and above those of whole tiles. */
static const Cell SHAPES[] = {{1, 1},  {1, 200}, {200, 1}, {2, 33},  {33, 2},  {7, 15},  {8, 16},
                              {9, 17}, {15, 48}, {16, 31}, {17, 32}, {48, 47}, {49, 66}, {90, 5}};

START_TEST(the_cover_is_that_of_a_plain_search) {
    const Cell shape = SHAPES[_i];
    for (size_t family = 0; family < GRID_FAMILY_COUNT; family++) {
        name_case("%s, %u×%u", GRID_FAMILIES[family].name, shape.row, shape.col);
        Heap heap = heap_make();
        Context context = context_make(&heap.allocator);
        Prng prng = {family};
        uint8_t *cells = grid_build(&GRID_FAMILIES[family], shape.row, shape.col, family);
        Checkerboard board = board_of(&context, cells, shape.row, shape.col);
        uint8_t *required = context_alloc(&context, cell_count(&board), 1);
        uint32_t pairs = 0;
        if (family % 3 == 0) {
            match_at_random(&board, &prng, 12);
        } else {
            require(checkerboard_match(&context, &board, &pairs));
        }
        for (size_t cell = 0; cell < cell_count(&board); cell++) {
            required[cell] = prng_chance(&prng, 1);
        }
        for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
            compare_covers(&context, &board, side, NULL);
            compare_covers(&context, &board, side, required);
        }
        context_rewind(&context, 0);
    }
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, the_cover_is_that_of_a_plain_search, SHAPES);
}

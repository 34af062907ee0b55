#include <stdlib.h>
#include <string.h>

#include "solvers/base/common.h"
#include "solvers/line_cover/verify.h"
#include "tests/inputs/graphs.h"
#include "tests/inputs/grids.h"
#include "tests/support/heap.h"
#include "tests/support/model.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

/* What a graph's canonical cover is known to be. `cover` has a byte for each row and column, and
 * is NULL where only the proof is checked. */
typedef struct {
    uint32_t rows, cols;
    const Cell *holes;
    uint32_t hole_count;
    const uint8_t *cover;
} Known;

static void check_lines(const uint32_t *lines, uint32_t count, const uint8_t *wanted,
                        uint32_t limit, uint32_t spacing) {
    uint32_t found = 0;
    for (uint32_t line = 0; line < limit; line++) {
        if (wanted[line]) {
            require(found < count && lines[found] == line * spacing);
            found++;
        }
    }
    require(found == count);
}

static uint32_t check_instance(const LineCoverInstance *instance, const Known *known,
                               uint32_t spacing) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    LineGraph *graph = line_graph_build(&context, instance);
    LineCoverSolution solution;
    bool proven = false;
    require(graph && line_cover_solve(&context, graph, &solution));
    require(line_cover_verify(&context, instance, &solution, &proven) && proven);
    if (known->cover) {
        const Lines *cover = &solution.cover;
        check_lines(cover->rows, cover->row_count, known->cover, known->rows, spacing);
        check_lines(cover->cols, cover->col_count, known->cover + known->rows, known->cols,
                    spacing);
    }
    /* Memory follows the cells or the holes, never the sides that a list of holes claims. */
    const size_t size =
        instance->grid.cells ? bit_grid_size(&instance->grid) : 8 * known->hole_count;
    require(heap.peak_bytes < 16 * size + 65536);
    context_rewind(&context, 0);
    require(heap.bytes == 0);
    return solution.answer;
}

static uint32_t check_as_list(const Known *known, uint32_t spacing) {
    Cell *holes = calloc(known->hole_count + 1, sizeof *holes);
    for (uint32_t i = 0; i < known->hole_count; i++) {
        holes[i] = (Cell){known->holes[i].row * spacing, known->holes[i].col * spacing};
    }
    const LineCoverInstance instance = {
        .grid = {known->rows * spacing, known->cols * spacing, NULL},
        .holes = holes,
        .hole_count = known->hole_count};
    uint32_t answer = check_instance(&instance, known, spacing);
    free(holes);
    return answer;
}

static void check_as_grid(const Known *known, uint8_t hole) {
    const size_t size = (size_t)known->rows * known->cols;
    uint8_t *cells = memset(malloc(size), !hole, size);
    for (uint32_t i = 0; i < known->hole_count; i++) {
        cells[cell_index(known->holes[i], known->cols)] = hole;
    }
    check_instance(&(LineCoverInstance){.grid = {known->rows, known->cols, cells}, .hole = hole},
                   known, 1);
    free(cells);
}

static void check_every_form(const Known *known) {
    check_as_grid(known, 0);
    check_as_grid(known, 1);
    check_as_list(known, 1);
    check_as_list(known, LINE_COVER_MAX_SIDE / (max_u32(known->rows, known->cols) | 1));
}

static void check_against_brute_force(Known known) {
    Model model = model_of_holes(known.rows, known.cols, known.holes, known.hole_count);
    Optima optima;
    model_optima(&model, &optima);
    uint8_t cover[32];
    for (uint32_t i = 0; i < 32; i++) {
        cover[i] = (optima.canonical & set_of(i)) != 0;
    }
    known.cover = cover;
    check_every_form(&known);
    model_free(&model);
}

static void check_against_reference(Known known) {
    Model model = model_of_holes(known.rows, known.cols, known.holes, known.hole_count);
    uint32_t answer = 0;
    uint8_t *cover = model_canonical_cover(&model, &answer);
    known.cover = cover;
    check_every_form(&known);
    free(cover);
    model_free(&model);
}

START_TEST(every_tiny_grid_matches_brute_force) {
    enum { MAX_CELLS = 12, MAX_SIDE = 6 };
    for (uint32_t rows = 1; rows <= MAX_SIDE; rows++) {
        for (uint32_t cols = 1; cols <= MAX_SIDE && rows * cols <= MAX_CELLS; cols++) {
            for (uint32_t bits = 0; bits < 1U << rows * cols; bits++) {
                Cell holes[MAX_CELLS];
                uint32_t count = 0;
                for (uint32_t i = 0; i < rows * cols; i++) {
                    holes[count] = cell_at(i, cols);
                    count += bits >> i & 1;
                }
                name_case("%u by %u, bits %#x", rows, cols, bits);
                check_against_brute_force((Known){rows, cols, holes, count, NULL});
            }
        }
    }
}
END_TEST

/* In any order, and with repeats. */
static Known scatter(Prng *prng, uint32_t rows, uint32_t cols, Cell *holes, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        holes[i].row = prng_below(prng, rows);
        holes[i].col = prng_below(prng, cols);
    }
    return (Known){rows, cols, holes, count, NULL};
}

START_TEST(random_graphs_match_brute_force) {
    for (uint32_t seed = 0; seed < 2000; seed++) {
        Prng prng = {seed};
        Cell holes[30];
        const uint32_t rows = prng_between(&prng, 3, 9);
        const uint32_t cols = prng_between(&prng, 3, 9);
        name_case("seed %u", seed);
        check_against_brute_force(scatter(&prng, rows, cols, holes, prng_between(&prng, 5, 30)));
    }
}
END_TEST

static const uint32_t SIDES[] = {1, 2, 7, 63, 64, 65, 127, 128, 129, 192, 301};

START_TEST(sides_around_a_word_match_the_reference) {
    static Cell holes[2000];
    for (uint32_t seed = 0; seed < 4 * COUNT_OF(SIDES); seed++) {
        Prng prng = {seed};
        const uint32_t rows = SIDES[_i];
        const uint32_t cols = SIDES[seed / 4];
        name_case("%u by %u, seed %u", rows, cols, seed);
        check_against_reference(
            scatter(&prng, rows, cols, holes, (rows + cols) * (1 + seed % 4) / 2));
    }
}
END_TEST

START_TEST(crowded_grids_match_the_reference) {
    const uint32_t rows = _i % 2 ? 130 : 67;
    const uint32_t cols = 197 - rows;
    uint8_t *cells = grid_build(&GRID_FAMILIES[_i], rows, cols, 1);
    static Cell holes[130 * 67];
    for (uint8_t hole = 0; hole < 2; hole++) {
        uint32_t count = 0;
        for (size_t i = 0; i < COUNT_OF(holes); i++) {
            holes[count] = cell_at(i, cols);
            count += cells[i] == hole;
        }
        name_case("%s, with %u as the hole", GRID_FAMILIES[_i].name, hole);
        check_against_reference((Known){rows, cols, holes, count, NULL});
    }
    free(cells);
}
END_TEST

static void check_family(const GraphFamily *family, uint32_t size, GraphOrder order) {
    name_case("%s, size %u, %s", family->name, size, GRAPH_ORDER_NAMES[order]);
    HoleList list = graph_build(family, size, order, size);
    Cell *holes = calloc(list.count, sizeof *holes);
    for (size_t i = 0; i < list.count; i++) {
        holes[i] = (Cell){list.holes[i].row, list.holes[i].col};
    }
    const Known known = {list.rows, list.cols, holes, (uint32_t)list.count, NULL};
    const uint32_t answer = check_as_list(&known, 1);
    require(!family->saturated || answer == min_u32(list.rows, list.cols));
    if (size <= 1000) {
        check_against_reference(known);
    }
    free(holes);
    free(list.holes);
}

START_TEST(hard_families_are_proven_in_every_order) {
    for (GraphOrder order = 0; order < ORDER_COUNT; order++) {
        check_family(&GRAPH_FAMILIES[_i], 100, order);
        check_family(&GRAPH_FAMILIES[_i], 1000, order);
        check_family(&GRAPH_FAMILIES[_i], 40000, order);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_tiny_grid_matches_brute_force);
    tcase_add_test(tests, random_graphs_match_brute_force);
    add_table_test(tests, sides_around_a_word_match_the_reference, SIDES);
    tcase_add_loop_test(tests, crowded_grids_match_the_reference, 0, (int)GRID_FAMILY_COUNT);
    tcase_add_loop_test(tests, hard_families_are_proven_in_every_order, 0, (int)GRAPH_FAMILY_COUNT);
}

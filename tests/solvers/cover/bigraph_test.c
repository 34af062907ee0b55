/* What is written once above the Bigraph interface, on each form of graph, at sizes beyond brute
 * force and beyond one word of bits. */
#include <stdlib.h>

#include "exercises/cover/wrong_methods.h"
#include "solvers/adjacent_ones/adjacent_ones.h"
#include "solvers/base/common.h"
#include "solvers/base/prng.h"
#include "solvers/cover/verify.h"
#include "solvers/line_cover/line_cover.h"
#include "tests/support/heap.h"
#include "tests/support/puzzle.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

enum { MAX_SIDE = 140, MAX_VERTICES = 400 };

typedef struct {
    Heap heap;
    Context context;
    Prng prng;
    uint8_t cells[MAX_SIDE * MAX_SIDE];
    Cell holes[3 * MAX_SIDE];
    Lattice lattice;
    Bigraph *graph; /* Its vertices are numbered as the model's. */
    Model model;
} Sample;

static void draw_ones(Sample *sample) {
    BitGrid grid = {.rows = prng_between(&sample->prng, 1, 20), .cells = sample->cells};
    grid.cols = prng_between(&sample->prng, 1, min_u32(70, MAX_VERTICES / grid.rows));
    for (size_t i = 0; i < bit_grid_size(&grid); i++) {
        sample->cells[i] = prng_chance(&sample->prng, 85);
    }
    lattice_init(&sample->lattice, &grid);
    sample->graph = &sample->lattice.graph;
    sample->model = model_of_ones(&grid);
}

/* Every line gets a hole, so that a list has the same vertices as a grid. */
static void draw_holes(Sample *sample, bool as_list) {
    Prng *prng = &sample->prng;
    BitGrid grid = {.rows = prng_between(prng, 1, MAX_SIDE - 5), .cells = sample->cells};
    grid.cols = max_u32(grid.rows + prng_below(prng, 11), 6) - 5;
    const uint32_t count = grid.rows + grid.cols + prng_below(prng, grid.rows);
    for (uint32_t i = 0; i < count; i++) {
        Cell *hole = &sample->holes[i];
        hole->row = i < grid.rows ? i : prng_below(prng, grid.rows);
        hole->col = i - grid.rows < grid.cols ? i - grid.rows : prng_below(prng, grid.cols);
        sample->cells[cell_index(*hole, grid.cols)] = 1;
    }
    sample->model = model_of_floor(&grid, 1);
    grid.cells = as_list ? NULL : grid.cells;
    LineGraph *lines = line_graph_build(
        &sample->context,
        &(LineCoverInstance){.grid = grid, .hole = 1, .holes = sample->holes, .hole_count = count});
    require(lines);
    sample->graph = &lines->graph;
}

static void for_each_sample(Form form, uint32_t count, void (*check)(Sample *sample)) {
    for (uint32_t seed = 0; seed < count; seed++) {
        name_case("form %d, seed %u", form, seed);
        Sample sample = {.heap = heap_make(), .prng = {seed}};
        sample.context = context_make(&sample.heap.allocator);
        if (form == FORM_ADJACENT_ONES) {
            draw_ones(&sample);
        } else {
            draw_holes(&sample, form == FORM_HOLES);
        }
        require(sample.graph->vertex_count == sample.model.vertex_count);
        check(&sample);
        context_rewind(&sample.context, 0);
        model_free(&sample.model);
    }
}

/* Whether some least cover holds the set: taking it must lower the answer by its size. */
static bool extends(const Sample *sample, const uint8_t *set) {
    Edge edges[2 * MAX_VERTICES];
    Model rest = sample->model;
    rest.edges = edges;
    rest.edge_count = 0;
    for (size_t i = 0; i < sample->model.edge_count; i++) {
        Edge edge = sample->model.edges[i];
        if (!set[edge.left] && !set[edge.right]) {
            edges[rest.edge_count++] = edge;
        }
    }
    uint32_t size = 0;
    free(model_canonical_cover(&rest, &size));
    for (Vertex vertex = 0; vertex < rest.vertex_count; vertex++) {
        size += set[vertex];
    }
    return size == sample->graph->matching_size;
}

static void check_shortcuts(Sample *sample) {
    int64_t size = 0;
    require(cover_greedily(&sample->context, sample->graph, &size));
    require(size == model_greedy_cover(&sample->model));
    require(match_without_augmenting(&sample->context, sample->graph, &size));
    require(size == model_first_come_matching(&sample->model));
}

static void check_choices(Sample *sample) {
    Bigraph *graph = sample->graph;
    Choices choices;
    require(graph->form->match(&sample->context, graph));
    require(cover_choices(&sample->context, graph, &choices));
    bool proven = false;
    require(cover_verify_choices(&sample->context, graph, &choices, &proven) && proven);
    for (Vertex vertex = 0; vertex < graph->vertex_count; vertex++) {
        uint8_t alone[MAX_VERTICES] = {0};
        uint8_t around[MAX_VERTICES];
        alone[vertex] = 1;
        for (Vertex other = 0; other < graph->vertex_count; other++) {
            around[other] = model_has_edge(&sample->model, vertex, other);
        }
        /* A cover can do without a vertex only by holding all of its neighbours. */
        const bool can_be_in = extends(sample, alone);
        const bool can_be_out = extends(sample, around);
        require(choices.always[vertex] == !can_be_out);
        require(choices.sometimes[vertex] == (can_be_in && can_be_out));
    }
}

static void check_hints(Sample *sample) {
    Bigraph *graph = sample->graph;
    uint8_t attempt[MAX_VERTICES] = {0};
    uint32_t size = 0;
    for (Vertex vertex = 0; vertex < graph->vertex_count; vertex++) {
        attempt[vertex] = prng_chance(&sample->prng, 15);
        size += attempt[vertex];
    }
    require(graph->form->match(&sample->context, graph));
    for (uint32_t moves_left = size + graph->matching_size;; moves_left--) {
        Mark scratch = context_mark(&sample->context);
        Hint hint;
        require(cover_hint(&sample->context, graph, attempt, &hint));
        bool proven = false;
        require(cover_verify_hint(&sample->context, graph, attempt, &hint, &proven) && proven);
        context_rewind(&sample->context, scratch);
        const bool removes = hint.kind == HINT_REMOVE_USELESS || hint.kind == HINT_REMOVE_CONFLICT;
        require(removes != extends(sample, attempt));
        if (hint.kind == HINT_DONE) {
            break;
        }
        require(moves_left > 0 && attempt[hint.vertex] == removes);
        attempt[hint.vertex] = !removes;
        size = removes ? size - 1 : size + 1;
    }
    require(size == graph->matching_size);
}

START_TEST(shortcuts_follow_their_definitions) {
    for_each_sample((Form)_i, 200, check_shortcuts);
}
END_TEST

START_TEST(choices_say_what_a_least_cover_can_take_and_leave) {
    for_each_sample((Form)_i, 12, check_choices);
}
END_TEST

START_TEST(hints_remove_only_while_they_must) {
    for_each_sample((Form)_i, 25, check_hints);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, shortcuts_follow_their_definitions, 0, FORM_COUNT);
    tcase_add_loop_test(tests, choices_say_what_a_least_cover_can_take_and_leave, 0, FORM_COUNT);
    tcase_add_loop_test(tests, hints_remove_only_while_they_must, 0, FORM_COUNT);
}

/* A matcher's mistake must reach the verifier: nothing between the two may crash or hang on it.
 * Each form's matcher is replaced by one that spoils its result. */
#include <string.h>

#include "solvers/adjacent_ones/verify.h"
#include "solvers/base/prng.h"
#include "solvers/cover/choices.h"
#include "solvers/line_cover/dense.h"
#include "solvers/line_cover/sparse.h"
#include "solvers/line_cover/verify.h"
#include "tests/support/heap.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

typedef enum { LATTICE, DENSE, SPARSE, KIND_COUNT } Kind;

typedef struct Sample Sample;
typedef void Spoil(Sample *sample);

struct Sample {
    BigraphForm form; /* First, so that the graph leads back to the sample. */
    const BigraphForm *true_form;
    Kind kind;
    Spoil *spoil;
    Context *context;
    Prng prng;
    LineCoverInstance instance; /* A lattice uses only its grid. */
    Lattice lattice;
    Bigraph *graph;
    uint32_t true_size;
};

static void set_lattice_mate(Checkerboard *board, Vertex vertex, Vertex mate) {
    const Cell cell = cell_at(vertex, board->cols);
    const size_t position = checkerboard_position(board, cell.row, cell.col);
    board->mates[position % 2][position / 2] =
        mate == NO_VERTEX ? UNMATCHED : (uint8_t)(mate % UNMATCHED);
}

static void set_dense_mate(DenseGraph *dense, Vertex vertex, Vertex mate) {
    if (vertex - dense->first_major < dense->majors) {
        dense->major_mate[vertex - dense->first_major] = mate;
    } else {
        dense->minor_mate[vertex - dense->first_minor] = mate;
    }
}

/* Writes one end only. Any `mate` but NO_VERTEX stands for an arbitrary entry. */
static void set_mate(Sample *sample, Vertex vertex, Vertex mate) {
    if (sample->kind == LATTICE) {
        set_lattice_mate(&sample->lattice.board, vertex, mate);
    } else if (sample->kind == DENSE) {
        set_dense_mate((DenseGraph *)sample->graph, vertex, mate);
    } else {
        ((SparseGraph *)sample->graph)->mate[vertex] = mate;
    }
}

/* Leaves a valid matching that is at least one pair short, and perhaps empty. */
static void stop_early(Sample *sample) {
    Bigraph *graph = sample->graph;
    const uint32_t percent = prng_between(&sample->prng, 0, 10) * prng_below(&sample->prng, 11);
    for (Vertex vertex = 0; vertex < graph->vertex_count; vertex++) {
        const Vertex mate = graph->form->mate(graph, vertex);
        if (mate != NO_VERTEX &&
            (graph->matching_size == sample->true_size || prng_chance(&sample->prng, percent))) {
            set_mate(sample, vertex, NO_VERTEX);
            set_mate(sample, mate, NO_VERTEX);
            graph->matching_size--;
        }
    }
}

static void miscount(Sample *sample) {
    sample->graph->matching_size = prng_chance(&sample->prng, 50)
                                       ? sample->true_size + 1
                                       : prng_below(&sample->prng, sample->true_size);
}

/* Leaves mates that do not agree, that are no neighbours, or that are no vertices at all. */
static void scramble(Sample *sample) {
    const Bigraph *graph = sample->graph;
    const uint32_t percent = prng_between(&sample->prng, 1, 100);
    const uint32_t forget_percent = 50 * prng_below(&sample->prng, 3);
    const uint32_t sides = prng_between(&sample->prng, 1, 3);
    for (Vertex vertex = 0; vertex < graph->vertex_count; vertex++) {
        if (sides >> graph->form->side(graph, vertex) & 1 &&
            graph->form->mate(graph, vertex) != NO_VERTEX && prng_chance(&sample->prng, percent)) {
            set_mate(sample, vertex,
                     prng_chance(&sample->prng, forget_percent)
                         ? NO_VERTEX
                         : prng_below(&sample->prng, graph->vertex_count + 9));
        }
    }
}

static bool match_wrongly(Context *context, Bigraph *graph) {
    Sample *sample = (Sample *)graph->form;
    require(sample->true_form->match(context, graph));
    sample->true_size = graph->matching_size;
    sample->spoil(sample);
    return true;
}

/* Every graph has an edge. One in sixteen is large. */
static void draw_graph(Sample *sample, bool large) {
    Prng *prng = &sample->prng;
    BitGrid grid = {.rows = large ? 180 : prng_between(prng, 2, 70)};
    grid.cols = large ? 181 : prng_between(prng, 1, 70);
    uint8_t *cells = context_alloc(sample->context, bit_grid_size(&grid), 1);
    Cell *holes = context_alloc(sample->context, bit_grid_size(&grid), sizeof *holes);
    require(cells && holes);
    const uint32_t percent =
        sample->kind == LATTICE ? prng_between(prng, 60, 100) : prng_between(prng, 1, 12);
    uint32_t count = 0;
    for (size_t i = 0; i < bit_grid_size(&grid); i++) {
        cells[i] = i == 0 || i == grid.cols || prng_chance(prng, percent);
        holes[count] = cell_at(i, grid.cols);
        count += cells[i];
    }
    grid.cells = sample->kind == SPARSE ? NULL : cells;
    sample->instance =
        (LineCoverInstance){.grid = grid, .hole = 1, .holes = holes, .hole_count = count};
    if (sample->kind == LATTICE) {
        lattice_init(&sample->lattice, &grid);
        sample->graph = &sample->lattice.graph;
    } else {
        LineGraph *lines = line_graph_build(sample->context, &sample->instance);
        require(lines);
        sample->graph = &lines->graph;
    }
    sample->true_form = sample->graph->form;
    sample->form = *sample->true_form;
    sample->form.match = match_wrongly;
    sample->graph->form = &sample->form;
}

static bool solution_is_accepted(Sample *sample) {
    if (sample->kind == LATTICE) {
        AdjacentOnesSolution solution;
        require(adjacent_ones_solve(sample->context, &sample->lattice, &solution));
        return adjacent_ones_verify(&sample->instance.grid, &solution);
    }
    LineCoverSolution solution;
    bool proven = false;
    require(line_cover_solve(sample->context, (LineGraph *)sample->graph, &solution));
    require(line_cover_verify(sample->context, &sample->instance, &solution, &proven));
    return proven;
}

static void require_searches_to_give_sets(Sample *sample) {
    const Bigraph *graph = sample->graph;
    uint8_t *required = context_alloc(sample->context, graph->vertex_count, 1);
    uint8_t *cover = context_alloc(sample->context, graph->vertex_count, 1);
    Choices choices;
    require(required && cover && cover_choices(sample->context, graph, &choices));
    for (Vertex vertex = 0; vertex < graph->vertex_count; vertex++) {
        require(choices.always[vertex] + choices.sometimes[vertex] <= 1);
        required[vertex] = prng_chance(&sample->prng, 20);
    }
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        require(graph->form->least_cover(sample->context, graph, side, required, cover));
        for (Vertex vertex = 0; vertex < graph->vertex_count; vertex++) {
            require(cover[vertex] <= 1);
        }
    }
    Hint hint;
    require(cover_hint(sample->context, graph, choices.always, &hint));
    require(hint.kind == HINT_DONE || hint.vertex < graph->vertex_count);
}

enum { SAMPLE_COUNT = 160 };

/* Returns how many solutions the verifier accepted. */
static uint32_t solve_samples(Kind kind, Spoil *spoil) {
    uint32_t accepted = 0;
    for (uint32_t seed = 0; seed < SAMPLE_COUNT; seed++) {
        name_case("kind %d, seed %u", kind, seed);
        Heap heap = heap_make();
        Context context = context_make(&heap.allocator);
        Sample sample = {.kind = kind, .spoil = spoil, .context = &context, .prng = {seed}};
        draw_graph(&sample, seed % 16 == 15);
        accepted += solution_is_accepted(&sample);
        require_searches_to_give_sets(&sample);
        context_rewind(&context, 0);
    }
    return accepted;
}

START_TEST(a_matching_that_is_not_maximum_is_refused) {
    ck_assert_uint_eq(solve_samples((Kind)_i, stop_early), 0);
}
END_TEST

START_TEST(a_matching_that_is_miscounted_is_refused) {
    ck_assert_uint_eq(solve_samples((Kind)_i, miscount), 0);
}
END_TEST

/* Scrambling may miss, or hit only mates that the solution does not depend on. */
START_TEST(mates_that_are_no_matching_reach_the_verifier) {
    ck_assert_uint_lt(solve_samples((Kind)_i, scramble), SAMPLE_COUNT / 2);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_matching_that_is_not_maximum_is_refused, 0, KIND_COUNT);
    tcase_add_loop_test(tests, a_matching_that_is_miscounted_is_refused, 0, KIND_COUNT);
    tcase_add_loop_test(tests, mates_that_are_no_matching_reach_the_verifier, 0, KIND_COUNT);
}

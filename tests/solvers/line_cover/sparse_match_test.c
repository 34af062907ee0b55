/* The sparse matcher's counted work, and the methods that only large or slow graphs would reach. */
#include <stdlib.h>

#include "solvers/base/common.h"
#include "solvers/line_cover/sparse.h"
#include "solvers/line_cover/verify.h"
#include "tests/inputs/graphs.h"
#include "tests/support/heap.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

typedef struct {
    BigraphForm form; /* First, so that the graph leads back to the limits. */
    SparseLimits limits;
} LimitedForm;

static bool match_within_limits(Context *context, Bigraph *graph) {
    const LimitedForm *form = (const LimitedForm *)graph->form;
    return sparse_graph_match_within(context, (SparseGraph *)graph, form->limits);
}

/* Returns the work per hole of a solution that has been proven, or 0 if the context halted. Without
 * limits, the matcher chooses its own. */
static uint64_t solve(Heap *heap, const HoleList *list, const SparseLimits *limits) {
    Cell *holes = calloc(list->count, sizeof *holes);
    for (size_t i = 0; i < list->count; i++) {
        holes[i] = (Cell){list->holes[i].row, list->holes[i].col};
    }
    const LineCoverInstance instance = {.grid = {list->rows, list->cols, NULL},
                                        .holes = holes,
                                        .hole_count = (uint32_t)list->count};
    Context context = context_make(&heap->allocator);
    LineGraph *lines = line_graph_build(&context, &instance);
    LimitedForm limited = {.form = SPARSE_FORM};
    if (lines && limits) {
        limited.form.match = match_within_limits;
        limited.limits = *limits;
        lines->graph.form = &limited.form;
    }
    LineCoverSolution solution;
    bool proven = false;
    const bool finished = lines && line_cover_solve(&context, lines, &solution) &&
                          line_cover_verify(&context, &instance, &solution, &proven);
    require(finished ? proven : context.halt != HALT_NONE);
    context_rewind(&context, 0);
    free(holes);
    return finished ? (UINT64_MAX - context.work_left) / list->count : 0;
}

static uint64_t work_on(const GraphFamily *family, uint32_t size, GraphOrder order,
                        const SparseLimits *limits) {
    name_case("%s, size %u, %s", family->name, size, GRAPH_ORDER_NAMES[order]);
    Heap heap = heap_make();
    HoleList list = graph_build(family, size, order, 1);
    const uint64_t work = solve(&heap, &list, limits);
    require(work > 0 && heap.peak_bytes < 128 * list.count + 65536);
    free(list.holes);
    return work;
}

START_TEST(no_family_takes_twice_the_work_of_a_uniform_list) {
    enum { SIZE = 60000 };
    const uint64_t usual = work_on(graph_family_named("uniform"), SIZE, ORDER_LISTED, NULL);
    for (GraphOrder order = 0; order < ORDER_COUNT; order++) {
        require(work_on(&GRAPH_FAMILIES[_i], SIZE, order, NULL) < 2 * usual);
    }
}
END_TEST

/* Unless the sides swap roles, these take a round for every pair or two. */
START_TEST(paths_that_cross_a_dense_block_do_not_stall) {
    const GraphFamily *family = graph_family_named(_i / ORDER_COUNT ? "double-hub" : "hub");
    ck_assert_uint_lt(work_on(family, 500000, (GraphOrder)(_i % ORDER_COUNT), NULL), 64);
}
END_TEST

static const SparseLimits LIMITS[] = {
    {.max_rounds = 0, .cached_vertices = UINT32_MAX}, /* Hopcroft-Karp alone. */
    {.max_rounds = 1, .cached_vertices = UINT32_MAX},
    {.max_rounds = 0, .cached_vertices = 0},
    {.max_rounds = UINT32_MAX, .cached_vertices = 0},
};

START_TEST(every_method_finds_a_maximum_matching) {
    for (size_t i = 0; i < COUNT_OF(LIMITS); i++) {
        for (GraphOrder order = 0; order < ORDER_COUNT; order++) {
            work_on(&GRAPH_FAMILIES[_i], 300, order, &LIMITS[i]);
            work_on(&GRAPH_FAMILIES[_i], 20000, order, &LIMITS[i]);
        }
    }
}
END_TEST

/* Were a phase to gain only one pair, this would take some hundreds of them. */
START_TEST(hopcroft_karp_gains_many_pairs_a_phase) {
    const GraphFamily *family = graph_family_named("band-chords");
    ck_assert_uint_lt(work_on(family, 200000, ORDER_SHUFFLED, &LIMITS[0]), 300);
}
END_TEST

START_TEST(every_method_survives_each_failed_allocation) {
    HoleList list = graph_build(graph_family_named("hub"), 20000, ORDER_LISTED, 1);
    bool finished = false;
    for (size_t fail_at = 1; !finished; fail_at++) {
        Heap heap = heap_make();
        heap.fail_at = fail_at;
        name_case("allocation %zu", fail_at);
        finished = solve(&heap, &list, &LIMITS[_i]) > 0;
        require(heap.bytes == 0 && finished == (heap.requests < fail_at));
    }
    free(list.holes);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, no_family_takes_twice_the_work_of_a_uniform_list, 0,
                        (int)GRAPH_FAMILY_COUNT);
    tcase_add_loop_test(tests, every_method_finds_a_maximum_matching, 0, (int)GRAPH_FAMILY_COUNT);
    tcase_add_loop_test(tests, paths_that_cross_a_dense_block_do_not_stall, 0, 2 * ORDER_COUNT);
    tcase_add_test(tests, hopcroft_karp_gains_many_pairs_a_phase);
    add_table_test(tests, every_method_survives_each_failed_allocation, LIMITS);
}

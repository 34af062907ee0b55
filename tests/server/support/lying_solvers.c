/* Solvers that lie, and a clock that does. The linker puts them round the real ones in a program
 * that is otherwise gridsolve, and the variable LIE says which one is to. */
#include <stdlib.h>
#include <string.h>

#include "api/base/system.h"
#include "solvers/adjacent_ones/adjacent_ones.h"
#include "solvers/cover/choices.h"
#include "solvers/line_cover/dense.h"
#include "solvers/line_cover/sparse.h"
#include "solvers/uni_value/uni_value.h"

#define WRAP(function)                                                 \
    __typeof__(function) real_##function __asm__("__real_" #function), \
        lying_##function __asm__("__wrap_" #function)

WRAP(adjacent_ones_solve);
WRAP(dense_graph_match);
WRAP(sparse_graph_match);
WRAP(line_cover_solve);
WRAP(line_graph_vertex);
WRAP(uni_value_solve);
WRAP(uni_value_max_target);
WRAP(cover_hint);
WRAP(cover_choices);
WRAP(now_ns);

static bool lies_about(const char *what) {
    const char *lie = getenv("LIE");
    return lie && strcmp(lie, what) == 0;
}

/* A fast clock, for tests of what the server does only every few seconds. */
uint64_t lying_now_ns(void) {
    return real_now_ns() * (lies_about("time") ? 32 : 1);
}

bool lying_adjacent_ones_solve(Context *context, Lattice *lattice, AdjacentOnesSolution *solution) {
    const bool solved = real_adjacent_ones_solve(context, lattice, solution);
    solution->answer += lies_about("answer");
    return solved;
}

/* These two stop before their first pair. */
bool lying_dense_graph_match(Context *context, Bigraph *graph) {
    const bool matched = real_dense_graph_match(context, graph);
    const DenseGraph *dense = (const DenseGraph *)graph;
    if (matched && lies_about("matching")) {
        memset(dense->major_mate, 0xff, dense->majors * sizeof *dense->major_mate);
        memset(dense->minor_mate, 0xff, dense->minors * sizeof *dense->minor_mate);
        graph->matching_size = 0;
    }
    return matched;
}

bool lying_sparse_graph_match(Context *context, Bigraph *graph) {
    const bool matched = real_sparse_graph_match(context, graph);
    if (matched && lies_about("matching")) {
        memset(((SparseGraph *)graph)->mate, 0xff, graph->vertex_count * sizeof(Vertex));
        graph->matching_size = 0;
    }
    return matched;
}

bool lying_line_cover_solve(Context *context, LineGraph *lines, LineCoverSolution *solution) {
    const bool solved = real_line_cover_solve(context, lines, solution);
    if (solved && lies_about("answer")) {
        solution->cover.row_count--;
        solution->answer--;
    }
    return solved;
}

Vertex lying_line_graph_vertex(const LineGraph *lines, Side side, uint32_t number) {
    return lies_about("vertex") ? NO_VERTEX : real_line_graph_vertex(lines, side, number);
}

bool lying_uni_value_solve(Context *context, const UniValueInstance *instance,
                           UniValueSolution *solution) {
    const bool solved = real_uni_value_solve(context, instance, solution);
    solution->steps += lies_about("answer");
    return solved;
}

int64_t lying_uni_value_max_target(Context *context, const UniValueInstance *instance,
                                   const UniValueSolution *solution) {
    return real_uni_value_max_target(context, instance, solution) + lies_about("choices");
}

bool lying_cover_hint(Context *context, const Bigraph *graph, const uint8_t *attempt, Hint *hint) {
    const bool found = real_cover_hint(context, graph, attempt, hint);
    hint->kind = lies_about("hint") ? HINT_DONE : hint->kind;
    return found;
}

bool lying_cover_choices(Context *context, const Bigraph *graph, Choices *choices) {
    const bool found = real_cover_choices(context, graph, choices);
    if (found && lies_about("choices")) {
        choices->always[0] ^= 1;
    }
    return found;
}

#include "solvers/adjacent_ones/adjacent_ones.h"

bool adjacent_ones_solve(Context *context, Lattice *lattice, AdjacentOnesSolution *solution) {
    Bigraph *graph = &lattice->graph;
    const size_t size = graph->vertex_count;
    if (!graph->form->match(context, graph)) {
        return false;
    }
    solution->answer = graph->matching_size;
    solution->flipped = context_alloc(context, size, 1);
    if (!solution->flipped ||
        !graph->form->least_cover(context, graph, SIDE_LEFT, NULL, solution->flipped)) {
        return false;
    }
    uint8_t *pairs = solution->pairs = context_alloc(context, size, 1);
    if (!pairs || !checkerboard_join(context, &lattice->board, lattice->board.mates, pairs)) {
        return false;
    }
    for (size_t i = 0; i < size; i++) {
        pairs[i] = (uint8_t)((pairs[i] == TO_RIGHT ? PAIR_RIGHT : PAIR_NONE) |
                             (pairs[i] == TO_BELOW ? PAIR_BELOW : PAIR_NONE));
    }
    return true;
}

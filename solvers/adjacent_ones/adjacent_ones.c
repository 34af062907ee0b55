#include "solvers/adjacent_ones/adjacent_ones.h"

bool adjacent_ones_solve(Context *context, Lattice *lattice, AdjacentOnesSolution *solution) {
    Bigraph *graph = &lattice->graph;
    if (!graph->form->match(context, graph)) {
        return false;
    }
    solution->answer = graph->matching_size;
    solution->flipped = context_alloc(context, graph->vertex_count, 1);
    solution->pairs = context_alloc(context, graph->vertex_count, 1);
    if (!solution->flipped || !solution->pairs) {
        return false;
    }
    const uint32_t cols = lattice->grid.cols;
    for (uint32_t row = 0; row < lattice->grid.rows; row++) {
        const uint8_t *restrict line = lattice->board + lattice_row_start(lattice, row);
        uint8_t *restrict pairs = solution->pairs + (size_t)row * cols;
        for (size_t col = 0; col < cols; col++) {
            pairs[col] = (uint8_t)((line[col] == TO_RIGHT ? PAIR_RIGHT : PAIR_NONE) |
                                   (line[col] == TO_BELOW ? PAIR_BELOW : PAIR_NONE));
        }
        if (!context_spend(context, cols)) {
            return false;
        }
    }
    return graph->form->least_cover(context, graph, SIDE_LEFT, NULL, solution->flipped);
}

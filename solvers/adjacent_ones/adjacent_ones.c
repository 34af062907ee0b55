#include "solvers/adjacent_ones/adjacent_ones.h"

static inline uint8_t pair_of(uint8_t state) {
    return (uint8_t)((state == TO_RIGHT ? PAIR_RIGHT : PAIR_NONE) |
                     (state == TO_BELOW ? PAIR_BELOW : PAIR_NONE));
}

static bool read_pairs(Context *context, const Checkerboard *board, uint8_t *pairs) {
    const size_t cols = board->cols;
    for (size_t row = 0; row < board->rows && context_spend(context, cols / 8 + 1); row++) {
        uint8_t *restrict line = pairs + row * cols;
        const uint8_t *restrict first = checkerboard_state(board, row, 0);
        const uint8_t *restrict second = checkerboard_state(board, row, 1);
        for (size_t i = 0; i < cols / 2; i++) {
            line[2 * i] = pair_of(first[i]);
            line[2 * i + 1] = pair_of(second[i]);
        }
        if (cols % 2) {
            line[cols - 1] = pair_of(first[cols / 2]);
        }
    }
    return !context->halt;
}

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
    solution->pairs = context_alloc(context, size, 1);
    return solution->pairs && read_pairs(context, &lattice->board, solution->pairs);
}

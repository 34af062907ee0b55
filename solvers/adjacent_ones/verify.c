/* The loops here gather faults with | rather than stop at the first, so that they vectorise. */
#include "solvers/adjacent_ones/verify.h"

#include "solvers/base/vector.h"

/* Whether some cell in [start, end) and the one `distance` after it are both unflipped 1s. */
VECTORISED static bool any_both_remain(const uint8_t *ones, const uint8_t *flipped, size_t start,
                                       size_t end, size_t distance) {
    uint8_t found = 0;
    for (size_t i = start; i < end; i++) {
        found |= (ones[i] ^ flipped[i]) & (ones[i + distance] ^ flipped[i + distance]);
    }
    return found;
}

static bool find_both_remaining(const BitGrid *grid, const uint8_t *flipped, size_t start,
                                size_t end, size_t distance, Cell witness[2]) {
    if (!any_both_remain(grid->cells, flipped, start, end, distance)) {
        return false;
    }
    while (!any_both_remain(grid->cells, flipped, start, start + 1, distance)) {
        start++;
    }
    witness[0] = cell_at(start, grid->cols);
    witness[1] = cell_at(start + distance, grid->cols);
    return true;
}

size_t adjacent_ones_find_flaw(const BitGrid *grid, const uint8_t *flipped, Cell witness[2]) {
    const size_t size = bit_grid_size(grid);
    const size_t cols = grid->cols;
    uint8_t zero_flipped = 0;
    for (size_t i = 0; i < size; i++) {
        zero_flipped |= flipped[i] > grid->cells[i];
    }
    for (size_t i = 0; zero_flipped && i < size; i++) {
        if (flipped[i] > grid->cells[i]) {
            witness[0] = cell_at(i, grid->cols);
            return 1;
        }
    }
    for (size_t start = 0; cols != 1 && start < size; start += cols) {
        if (find_both_remaining(grid, flipped, start, start + cols - 1, 1, witness)) {
            return 2;
        }
    }
    return find_both_remaining(grid, flipped, 0, size - cols, cols, witness) ? 2 : 0;
}

VECTORISED static size_t count_nonzero(const uint8_t *bytes, size_t size) {
    uint32_t count = 0;
    for (size_t i = 0; i < size; i++) {
        count += bytes[i] != 0;
    }
    return count;
}

/* Whether no pair leaves the grid, a 1 is in at most one pair, and a 0 is in none. */
VECTORISED static bool pairs_are_disjoint(const BitGrid *grid, const uint8_t *pairs) {
    const size_t size = bit_grid_size(grid);
    const size_t cols = grid->cols;
    const uint8_t *ones = grid->cells;
    uint8_t fault = (pairs[0] != PAIR_NONE) > ones[0];
    for (size_t i = 0; i < size; i++) {
        fault |= pairs[i] > PAIR_BELOW;
    }
    for (size_t i = cols - 1; i < size; i += cols) {
        fault |= pairs[i] == PAIR_RIGHT;
    }
    for (size_t i = size - cols; i < size; i++) {
        fault |= pairs[i] == PAIR_BELOW;
    }
    for (size_t i = 1; i < cols; i++) {
        fault |= (uint8_t)((pairs[i] != PAIR_NONE) + (pairs[i - 1] == PAIR_RIGHT)) > ones[i];
    }
    for (size_t i = cols; i < size; i++) {
        fault |= (uint8_t)((pairs[i] != PAIR_NONE) + (pairs[i - 1] == PAIR_RIGHT) +
                           (pairs[i - cols] == PAIR_BELOW)) > ones[i];
    }
    return !fault;
}

bool adjacent_ones_verify(const BitGrid *grid, const AdjacentOnesSolution *solution) {
    const size_t size = bit_grid_size(grid);
    Cell witness[2];
    return count_nonzero(solution->flipped, size) == solution->answer &&
           count_nonzero(solution->pairs, size) == solution->answer &&
           adjacent_ones_find_flaw(grid, solution->flipped, witness) == 0 &&
           pairs_are_disjoint(grid, solution->pairs);
}

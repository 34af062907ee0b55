/* The verifier of adjacent-ones is given every set of flips and every set of pairs on every tiny
 * grid, and must accept only the proofs. A set of cells here is a bit mask. */
#include "solvers/adjacent_ones/verify.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

enum { MAX_CELLS = 6 };

typedef struct {
    uint32_t rows, cols;
    uint32_t kinds; /* Of pair. The fourth kind means nothing. */
} Shape;

static const Shape SHAPES[] = {{1, 1, 4}, {1, 4, 4}, {4, 1, 4}, {2, 2, 4}, {2, 3, 3}, {3, 2, 3}};

static uint32_t unpack(uint32_t number, uint32_t base, uint8_t digits[MAX_CELLS]) {
    uint32_t nonzero = 0;
    for (size_t i = 0; i < MAX_CELLS; i++, number /= base) {
        digits[i] = (uint8_t)(number % base);
        nonzero += digits[i] != 0;
    }
    return nonzero;
}

/* The cell and its partner. A partner outside the grid counts as a cell that is never a 1. */
static uint32_t cells_of_pair(const Shape *shape, uint32_t cell, uint8_t kind) {
    const bool has_right = kind == PAIR_RIGHT && (cell + 1) % shape->cols != 0;
    return 1U << cell | 1U << (has_right ? cell + 1 : kind == PAIR_BELOW ? cell + shape->cols : 31);
}

static bool are_flips(const Shape *shape, uint32_t ones, uint32_t flips) {
    bool works = (flips & ~ones) == 0;
    for (uint32_t cell = 0; cell < MAX_CELLS; cell++) {
        works &= (cells_of_pair(shape, cell, PAIR_RIGHT) & ~(ones ^ flips)) != 0 &&
                 (cells_of_pair(shape, cell, PAIR_BELOW) & ~(ones ^ flips)) != 0;
    }
    return works;
}

static bool are_pairs(const Shape *shape, uint32_t free_ones, const uint8_t *pairs) {
    for (uint32_t cell = 0; cell < MAX_CELLS; cell++) {
        const uint32_t pair = pairs[cell] ? cells_of_pair(shape, cell, pairs[cell]) : 0;
        if (pair & ~free_ones) {
            return false;
        }
        free_ones &= ~pair;
    }
    return true;
}

static void check_claims(const Shape *shape, const BitGrid *grid, uint32_t ones, uint32_t flips) {
    uint8_t flipped[MAX_CELLS];
    uint8_t pairs[MAX_CELLS];
    const uint32_t flip_count = unpack(flips, 2, flipped);
    const bool works = are_flips(shape, ones, flips);
    Cell witness[2];
    require((adjacent_ones_find_flaw(grid, flipped, witness) == 0) == works);

    uint32_t pairings = 1;
    for (size_t i = 0; i < bit_grid_size(grid); i++) {
        pairings *= shape->kinds;
    }
    /* Flips that do not work need only the tiniest grids to show that they are refused. */
    for (uint32_t pairing = 0; pairing < pairings && (works || shape->kinds == 4); pairing++) {
        const uint32_t pair_count = unpack(pairing, shape->kinds, pairs);
        const bool is_proof = works && flip_count == pair_count && are_pairs(shape, ones, pairs);
        AdjacentOnesSolution claim = {.answer = flip_count, .flipped = flipped, .pairs = pairs};
        require(adjacent_ones_verify(grid, &claim) == is_proof);
        claim.answer = pair_count;
        require(adjacent_ones_verify(grid, &claim) == is_proof);
    }
}

START_TEST(only_proofs_are_accepted_on_every_tiny_grid) {
    const Shape *shape = &SHAPES[_i];
    const uint32_t sets = 1U << shape->rows * shape->cols;
    uint8_t cells[MAX_CELLS];
    const BitGrid grid = {shape->rows, shape->cols, cells};
    for (uint32_t ones = 0; ones < sets; ones++) {
        unpack(ones, 2, cells);
        for (uint32_t flips = 0; flips < sets; flips++) {
            name_case("%u×%u, 1s %#x, flips %#x", shape->rows, shape->cols, ones, flips);
            check_claims(shape, &grid, ones, flips);
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, only_proofs_are_accepted_on_every_tiny_grid, SHAPES);
}

/* The verifier of uni-value is given every target of every tiny grid, with true counts and with
 * false ones, and must accept only the proof of the lower median. */
#include <stdlib.h>

#include "solvers/uni_value/verify.h"
#include "tests/support/heap.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

enum { MAX_CELLS = 4, LOWEST = -2, VALUES = 6, MAX_X = 3 };

static bool is_proven(const UniValueInstance *instance, UniValueSolution claim) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    bool proven = false;
    require(uni_value_verify(&context, instance, &claim, &proven));
    return proven;
}

/* What a solver would say of the target if it never looked at remainders. */
static UniValueSolution claim_for(const UniValueInstance *instance, int64_t target) {
    UniValueSolution claim = {.possible = true, .target = target};
    for (size_t i = 0; i < int_grid_size(&instance->grid); i++) {
        const int64_t cell = instance->grid.cells[i];
        const uint64_t steps = (uint64_t)(llabs(cell - target) / instance->x);
        claim.steps += steps;
        ++*(cell < target ? &claim.below : cell > target ? &claim.above : &claim.equal);
    }
    return claim;
}

static void check_false_counts(const UniValueInstance *instance, UniValueSolution truth) {
    enum { LIES = 5 };
    for (unsigned lie = 0; lie < LIES; lie++) {
        UniValueSolution claim = truth;
        claim.steps += lie == 0 ? 1 : lie == 1 ? (Total)1 << 64 : 0;
        claim.below += lie == 2;
        claim.equal += lie == 3;
        claim.above += lie == 4;
        require(!is_proven(instance, claim));
    }
}

static void check_targets(const UniValueInstance *instance) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    const size_t size = int_grid_size(&instance->grid);
    const int64_t *cells = instance->grid.cells;
    for (int64_t target = LOWEST; target < LOWEST + VALUES; target++) {
        size_t first_stuck = 0;
        while (first_stuck < size && (cells[first_stuck] - target) % instance->x == 0) {
            first_stuck++;
        }
        bool found = true;
        size_t index = size;
        require(uni_value_find_stuck_cell(&context, instance, target, &found, &index));
        require(found == (first_stuck < size) && index == first_stuck);

        /* In sorted order, the cells equal to the target have the ranks from `below` to `end`. */
        const UniValueSolution claim = claim_for(instance, target);
        const size_t end = claim.below + claim.equal;
        const bool is_lower_median = claim.below <= (size - 1) / 2 && (size - 1) / 2 < end;
        require(is_proven(instance, claim) == (is_lower_median && !found));
        check_false_counts(instance, claim);

        bool proven = false;
        require(uni_value_verify_max_target(&context, instance, target, &proven));
        require(proven == (claim.below <= size / 2 && size / 2 < end));
    }
}

START_TEST(only_true_claims_are_proven_on_every_tiny_grid) {
    uint32_t grids = VALUES;
    for (uint32_t size = 1; size <= MAX_CELLS; size++, grids *= VALUES) {
        for (uint32_t number = 0; number < grids; number++) {
            name_case("grid %u of %u cells, with x = %d", number, size, _i);
            int64_t cells[MAX_CELLS + 1];
            for (uint32_t i = 0, digits = number; i < size; i++, digits /= VALUES) {
                cells[i] = LOWEST + (int64_t)(digits % VALUES);
            }
            cells[size] = cells[0] + 1; /* It would be a stray, if it were in the grid. */
            const UniValueInstance instance = {{1, size, cells}, _i};
            check_targets(&instance);
            for (size_t stray = 0; stray <= size; stray++) {
                require(is_proven(&instance, (UniValueSolution){.stray = stray}) ==
                        (stray < size && (cells[stray] - cells[0]) % _i != 0));
            }
        }
    }
}
END_TEST

START_TEST(steps_are_counted_past_64_bits) {
    enum { SIZE = 4096 };
    static int64_t cells[SIZE];
    for (size_t i = 0; i < SIZE; i++) {
        cells[i] = i % 2 ? INTEGER_MAX : -INTEGER_MAX;
    }
    const UniValueInstance instance = {{1, SIZE, cells}, 1};
    UniValueSolution claim = claim_for(&instance, -INTEGER_MAX);
    require(claim.steps > UINT64_MAX && is_proven(&instance, claim));
    claim.steps = (uint64_t)claim.steps;
    require(!is_proven(&instance, claim));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, only_true_claims_are_proven_on_every_tiny_grid, 1, MAX_X + 1);
    tcase_add_test(tests, steps_are_counted_past_64_bits);
}

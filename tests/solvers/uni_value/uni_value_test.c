#include <stdlib.h>

#include "solvers/base/common.h"
#include "solvers/base/prng.h"
#include "solvers/uni_value/verify.h"
#include "tests/support/heap.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

static bool is_proven(const UniValueInstance *instance, UniValueSolution solution) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    bool proven = false;
    require(uni_value_verify(&context, instance, &solution, &proven));
    return proven;
}

static UniValueSolution solved(const UniValueInstance *instance) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    UniValueSolution solution;
    require(uni_value_solve(&context, instance, &solution));
    require(is_proven(instance, solution));
    context_rewind(&context, 0);
    return solution;
}

static int64_t max_target_of(const UniValueInstance *instance, const UniValueSolution *solution) {
    Context context = context_make(NULL);
    return uni_value_max_target(&context, instance, solution);
}

/* Tries every target between two bounds. */
static void check_against_brute_force(const UniValueInstance *instance, int64_t low, int64_t high) {
    int64_t least = INT64_MAX;
    int64_t first_best = 0;
    int64_t last_best = 0;
    for (int64_t target = low; target <= high; target++) {
        int64_t steps = 0;
        bool reachable = true;
        for (size_t i = 0; i < int_grid_size(&instance->grid); i++) {
            steps += llabs(instance->grid.cells[i] - target) / instance->x;
            reachable &= (instance->grid.cells[i] - target) % instance->x == 0;
        }
        if (reachable && steps <= least) {
            first_best = steps < least ? target : first_best;
            last_best = target;
            least = steps;
        }
    }
    const UniValueSolution solution = solved(instance);
    require(solution.possible == (least < INT64_MAX));
    if (solution.possible) {
        require(solution.steps == (Total)least && solution.target == first_best);
        require(max_target_of(instance, &solution) == last_best);
    }
}

START_TEST(every_tiny_grid_matches_brute_force) {
    enum { MAX_CELLS = 5, VALUES = 7 };
    for (uint32_t size = 1, grids = VALUES; size <= MAX_CELLS; size++, grids *= VALUES) {
        for (uint32_t number = 0; number < grids; number++) {
            int64_t cells[MAX_CELLS];
            for (uint32_t i = 0, digits = number; i < size; i++, digits /= VALUES) {
                cells[i] = (int64_t)(digits % VALUES) - 3;
            }
            name_case("grid %u of %u cells", number, size);
            for (int64_t x = 1; x <= 4; x++) {
                check_against_brute_force(&(UniValueInstance){{1, size, cells}, x}, -5, 5);
            }
        }
    }
}
END_TEST

START_TEST(random_grids_match_brute_force) {
    for (uint32_t seed = 0; seed < 1000; seed++) {
        Prng prng = {seed};
        int64_t cells[36];
        const uint32_t x = prng_between(&prng, 1, 12);
        const int64_t base = (int64_t)prng_below(&prng, 100) - 500;
        for (size_t i = 0; i < COUNT_OF(cells); i++) {
            cells[i] = base + prng_below(&prng, 900 / x) * x;
            cells[i] += prng_chance(&prng, 1);
        }
        name_case("seed %u", seed);
        check_against_brute_force(&(UniValueInstance){{1 + seed % 6, 1 + seed / 6 % 6, cells}, x},
                                  -500, 500);
    }
}
END_TEST

enum { EQUAL, RISING, FALLING, ORGAN_PIPE, ANYWHERE, EXTREMES, CLUSTER, PATTERN_COUNT };

static int64_t level(int pattern, size_t at, size_t size, int64_t most, Prng *prng) {
    const int64_t i = (int64_t)at;
    const int64_t left = (int64_t)size - i;
    switch (pattern) {
    case EQUAL:
        return -most;
    case RISING:
        return i - 1000;
    case FALLING:
        return most - i;
    case ORGAN_PIPE:
        return i < left ? i : left;
    case ANYWHERE:
        return (int64_t)(prng_next(prng) % (uint64_t)(2 * most + 1)) - most;
    case EXTREMES:
        return i % 2 ? most : -most;
    default:
        /* Two outliers leave all the rest in one part of the range, pass after pass. */
        return i == 0 ? -most : i == 1 ? most : (int64_t)prng_below(prng, 50);
    }
}

static int ascending(const void *first, const void *second) {
    const int64_t *a = first;
    const int64_t *b = second;
    return (*a > *b) - (*a < *b);
}

static void check_against_sorting(int pattern, uint32_t size, int64_t x) {
    Prng prng = {size};
    int64_t *cells = calloc(size, sizeof *cells);
    for (size_t i = 0; i < size; i++) {
        cells[i] = level(pattern, i, size, INTEGER_MAX / x, &prng) * x;
    }
    name_case("pattern %d, %u cells, x %lld", pattern, size, (long long)x);
    const UniValueInstance instance = {{size, 1, cells}, x};
    const UniValueSolution solution = solved(&instance);
    const int64_t max_target = max_target_of(&instance, &solution);

    qsort(cells, size, sizeof *cells, ascending);
    Total steps = 0;
    for (size_t i = 0; i < size / 2; i++) {
        steps += (uint64_t)((cells[size - 1 - i] - cells[i]) / x);
    }
    require(solution.possible && solution.steps == steps);
    require(solution.target == cells[(size - 1) / 2] && max_target == cells[size / 2]);
    require(pattern != EXTREMES || x > 1 || size < 4000 || steps > UINT64_MAX);
    free(cells);
}

START_TEST(large_grids_match_sorting) {
    static const uint32_t SIZES[] = {1, 2, 65, 4095, 4096, 4097, 50000};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        check_against_sorting(_i, SIZES[i], 1);
        check_against_sorting(_i, SIZES[i], 6);
        check_against_sorting(_i, SIZES[i], 1000000007);
    }
}
END_TEST

START_TEST(the_first_stray_cell_is_found_wherever_it_lies) {
    enum { SIZE = 3 * WORK_STRIDE };
    static const size_t PLACES[] = {1, WORK_STRIDE - 1, WORK_STRIDE, 2 * WORK_STRIDE + 5, SIZE - 1};
    static int64_t cells[SIZE];
    for (size_t i = COUNT_OF(PLACES); i-- > 0;) {
        cells[PLACES[i]] = -1;
        name_case("cell %zu", PLACES[i]);
        require(solved(&(UniValueInstance){{1, SIZE, cells}, 2}).stray == PLACES[i]);
    }
}
END_TEST

START_TEST(remainders_are_right_for_steps_of_any_size) {
    for (uint32_t seed = 0; seed < 20000; seed++) {
        Prng prng = {seed};
        const int64_t odd = (int64_t)(prng_next(&prng) >> (38 + seed % 26)) | 1;
        const int64_t x = odd << prng_below(&prng, 27);
        int64_t cells[2];
        cells[0] = level(ANYWHERE, 0, 0, INTEGER_MAX / 2 - 1, &prng);
        cells[1] = cells[0] + level(ANYWHERE, 0, 0, INTEGER_MAX / 2 / x, &prng) * x;
        cells[1] += level(ANYWHERE, 0, 0, 1, &prng);
        name_case("seed %u", seed);
        require(solved(&(UniValueInstance){{1, 2, cells}, x}).possible ==
                ((cells[1] - cells[0]) % x == 0));
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_tiny_grid_matches_brute_force);
    tcase_add_test(tests, random_grids_match_brute_force);
    tcase_add_loop_test(tests, large_grids_match_sorting, 0, PATTERN_COUNT);
    tcase_add_test(tests, the_first_stray_cell_is_found_wherever_it_lies);
    tcase_add_test(tests, remainders_are_right_for_steps_of_any_size);
}

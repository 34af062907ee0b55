#include "solvers/uni_value/uni_value.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "solvers/base/vector.h"

static uint64_t distance(int64_t a, int64_t b) {
    return (uint64_t)llabs(a - b);
}

/* Tests for multiples of x with a multiplication, which is several times as fast as a division.
 * For x = odd · 2^shift, multiplying by the inverse of `odd` modulo 2^64 and rotating right by
 * `shift` maps the multiples of x onto their quotients, and so all else above the largest. */
typedef struct {
    uint64_t inverse, max_quotient;
    unsigned shift;
} Divisor;

static Divisor divisor_make(uint64_t x) {
    assert(x > 0);
    unsigned shift = (unsigned)__builtin_ctzll(x);
    uint64_t odd = x >> shift;
    uint64_t inverse = odd; /* Right in 3 bits; each of Newton's steps doubles that. */
    for (int i = 0; i < 5; i++) {
        inverse *= 2 - odd * inverse;
    }
    return (Divisor){.inverse = inverse, .max_quotient = UINT64_MAX / x, .shift = shift};
}

static bool divides(Divisor divisor, uint64_t value) {
    uint64_t product = value * divisor.inverse;
    return (product >> divisor.shift | product << (-divisor.shift % 64)) <= divisor.max_quotient;
}

typedef struct {
    int64_t low, high;
    uint64_t strays; /* How many cells differ from `origin` by no multiple of x. */
} Scan;

VECTORISED static Scan scan_cells(Scan found, const int64_t *cells, size_t count, int64_t origin,
                                  Divisor divisor) {
    for (size_t i = 0; i < count; i++) {
        found.low = cells[i] < found.low ? cells[i] : found.low;
        found.high = cells[i] > found.high ? cells[i] : found.high;
        found.strays += !divides(divisor, distance(cells[i], origin));
    }
    return found;
}

/* Sets `possible` and `stray`, and finds the range of the cells. Remainders are compared through
 * differences, which is right for negative cells too. */
static bool scan_grid(Context *context, const UniValueInstance *instance,
                      UniValueSolution *solution, int64_t *lowest, int64_t *highest) {
    const int64_t *cells = instance->grid.cells;
    const size_t size = int_grid_size(&instance->grid);
    const Divisor divisor = divisor_make((uint64_t)instance->x);
    Scan found = {.low = cells[0], .high = cells[0]};
    for (size_t i = 0; i < size && context_spend(context, stride_end(i, size) - i);
         i += WORK_STRIDE) {
        solution->stray = found.strays ? solution->stray : i;
        found = scan_cells(found, cells + i, stride_end(i, size) - i, cells[0], divisor);
    }
    const bool possible = found.strays == 0;
    solution->possible = possible;
    /* So far `stray` is the start of the first stride that holds one. */
    solution->stray = possible ? 0 : solution->stray;
    while (!possible && divides(divisor, distance(cells[solution->stray], cells[0]))) {
        solution->stray++;
    }
    *lowest = found.low;
    *highest = found.high;
    return !context->halt;
}

/* Radix selection: count the cells in each equal bucket of the range that holds the median, and go
 * on with the bucket that it falls in. A large grid takes at most four passes, and one if its range
 * is under 2^14; a small one uses fewer buckets, so as not to spend its time clearing them. */
static bool select_median(Context *context, const IntGrid *grid, int64_t low, int64_t high,
                          UniValueSolution *solution) {
    const size_t size = int_grid_size(grid);
    const uint64_t buckets = size < 4096 ? 1 << 6 : 1 << 14;
    uint32_t *counts = context_alloc(context, buckets + 1, sizeof *counts);
    if (!counts) {
        return false;
    }
    solution->below = 0;
    solution->equal = size;
    for (uint64_t span = distance(low, high); span > 0;) {
        unsigned shift = 0;
        while (span >> shift >= buckets) {
            shift++;
        }
        memset(counts, 0, (buckets + 1) * sizeof *counts);
        for (size_t i = 0; i < size;) {
            if (!context_spend(context, stride_end(i, size) - i)) {
                return false;
            }
            for (size_t end = stride_end(i, size); i < end; i++) {
                uint64_t offset = (uint64_t)(grid->cells[i] - low);
                counts[offset <= span ? offset >> shift : buckets]++;
            }
        }
        uint64_t bucket = 0;
        while (solution->below + counts[bucket] <= (size - 1) / 2) {
            solution->below += counts[bucket++];
        }
        solution->equal = counts[bucket];
        low += (int64_t)(bucket << shift);
        span = (UINT64_C(1) << shift) - 1;
    }
    solution->target = low;
    solution->above = size - solution->below - solution->equal;
    context_free(context, counts);
    return true;
}

/* The halves are added up apart, so that 64 bits hold each sum and the loop vectorises. */
VECTORISED static Total sum_distances(const int64_t *cells, size_t count, int64_t target) {
    uint64_t low = 0;
    uint64_t high = 0;
    for (size_t i = 0; i < count; i++) {
        low += distance(cells[i], target) & UINT32_MAX;
        high += distance(cells[i], target) >> 32;
    }
    return ((Total)high << 32) + low;
}

Total uni_value_distance(Context *context, const IntGrid *grid, int64_t target) {
    const size_t size = int_grid_size(grid);
    Total total = 0;
    for (size_t i = 0; i < size && context_spend(context, stride_end(i, size) - i);
         i += WORK_STRIDE) {
        total += sum_distances(grid->cells + i, stride_end(i, size) - i, target);
    }
    return total;
}

bool uni_value_solve(Context *context, const UniValueInstance *instance,
                     UniValueSolution *solution) {
    int64_t low = 0;
    int64_t high = 0;
    *solution = (UniValueSolution){0};
    assert(int_grid_size(&instance->grid) >= 1);
    if (!scan_grid(context, instance, solution, &low, &high) ||
        !select_median(context, &instance->grid, low, high, solution)) {
        return false;
    }
    const uint64_t x = (uint64_t)instance->x;
    solution->steps = uni_value_distance(context, &instance->grid, solution->target) / x;
    return !context->halt;
}

int64_t uni_value_max_target(Context *context, const UniValueInstance *instance,
                             const UniValueSolution *solution) {
    const size_t size = int_grid_size(&instance->grid);
    if (2 * solution->above < size) {
        return solution->target;
    }
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < size;) {
        if (!context_spend(context, stride_end(i, size) - i)) {
            return solution->target;
        }
        /* As unsigned numbers, the cells at or below the target wrap round to the far end. */
        for (size_t end = stride_end(i, size); i < end; i++) {
            uint64_t beyond = (uint64_t)(instance->grid.cells[i] - solution->target - 1);
            least = beyond < least ? beyond : least;
        }
    }
    return solution->target + 1 + (int64_t)least;
}

#include <math.h>

#include "solvers/adjacent_ones/poisson.h"
#include "solvers/base/prng.h"
#include "tests/support/heap.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

/* If `wall` is not 0, no current crosses into that column. */
static const struct {
    size_t across, down, wall;
} NETWORKS[] = {{1, 1, 0},   {500, 1, 0}, {1, 500, 0}, {3, 400, 0}, {400, 3, 0},
                {32, 32, 0}, {9, 1, 1},   {31, 17, 5}, {20, 40, 19}};

START_TEST(the_currents_carry_off_all_but_the_mean_charge_of_an_island) {
    const size_t across = NETWORKS[_i].across;
    const size_t wall = NETWORKS[_i].wall;
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Prng prng = {(uint64_t)_i};
    Network network;
    Island halves[2] = {0};
    require(network_init(&context, across, NETWORKS[_i].down, &network));
    for (size_t i = 0; i < network.count; i++) {
        const size_t next_col = i % across + 1;
        network.charge[i] = (double)prng_below(&prng, 21) - 9;
        network.right[i] = next_col < across && next_col != wall ? prng_between(&prng, 20, 32) : 0;
        network.below[i] = i + across < network.count ? prng_between(&prng, 20, 32) : 0;
        halves[i % across < wall].charge += network.charge[i];
        halves[i % across < wall].size++;
    }
    require(network_solve(&context, &network, 1e-9));
    for (size_t i = 0; i < network.count; i++) {
        const double *at = network.potential + i;
        const double *below = network.below + i;
        const double outflow = network_current_right(&network, i) -
                               (i > 0 ? network_current_right(&network, i - 1) : 0) +
                               *below * (*at - *(at + across)) +
                               *(below - across) * (*at - *(at - across));
        const Island half = halves[i % across < wall];
        name_case("node %zu", i);
        require(fabs(network.charge[i] - half.charge / half.size - outflow) < 1e-3);
        require(network.island_of[i] == (i % across < wall ? 0 : wall));
    }
    context_rewind(&context, 0);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, the_currents_carry_off_all_but_the_mean_charge_of_an_island, NETWORKS);
}

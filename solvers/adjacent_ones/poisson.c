/* Conjugate gradients, preconditioned by a modified incomplete Cholesky factor.
 *
 * On a network without ground, that factor needs no computing: a node's pivot is its conductance to
 * the right and below. So the preconditioner is two passes. The first hands each node's residual on
 * to those two neighbours, and the second comes back and adds up the potentials of that current.
 *
 *     o --> o --> o
 *     |     |     |
 *     v     v     v
 *     o --> o --> o
 *
 * The number of steps grows with the root of the shorter side: about 15 for 32 × 32 nodes.
 */
#include "solvers/adjacent_ones/poisson.h"

#include "solvers/base/common.h"

bool network_init(Context *context, size_t across, size_t down, Network *network) {
    *network = (Network){.across = across, .count = across * down};
    double **const arrays[] = {&network->charge,    &network->right,  &network->below,
                               &network->potential, &network->scale,  &network->residual,
                               &network->direction, &network->scratch};
    const size_t pitch = network->count + across;
    double *block = context_zalloc(context, COUNT_OF(arrays) * pitch + across, sizeof *block);
    for (size_t i = 0; block && i < COUNT_OF(arrays); i++) {
        *arrays[i] = block + across + i * pitch;
    }
    network->island_of = context_alloc(context, network->count, sizeof(uint32_t));
    network->islands = context_alloc(context, network->count, sizeof(Island));
    return !context->halt;
}

static double dot(const double *first, const double *second, size_t count) {
    double sums[4] = {0}; /* Four, so that an addition need not wait for the one before. */
    size_t i = 0;
    for (; i + 4 <= count; i += 4) {
        for (size_t lane = 0; lane < 4; lane++) {
            sums[lane] += first[i + lane] * second[i + lane];
        }
    }
    for (; i < count; i++) {
        sums[0] += first[i] * second[i];
    }
    return sums[0] + sums[1] + sums[2] + sums[3];
}

/* The current that these potentials drive out of each node. */
static void find_outflow(const Network *network, const double *potential, double *restrict out) {
    const ptrdiff_t across = (ptrdiff_t)network->across;
    const double *right = network->right;
    const double *below = network->below;
    for (ptrdiff_t i = 0; i < (ptrdiff_t)network->count; i++) {
        out[i] = right[i] * (potential[i] - potential[i + 1]) +
                 right[i - 1] * (potential[i] - potential[i - 1]) +
                 below[i] * (potential[i] - potential[i + across]) +
                 below[i - across] * (potential[i] - potential[i - across]);
    }
}

/* Sets `scale` to the inverse pivots. A node in a corner of walls has no way onward, and a share of
 * its other conductances keeps its pivot from vanishing. */
static void find_pivots(Network *network) {
    const ptrdiff_t across = (ptrdiff_t)network->across;
    for (ptrdiff_t i = 0; i < (ptrdiff_t)network->count; i++) {
        const double onward = network->right[i] + network->below[i];
        const double least = (network->right[i - 1] + network->below[i - across]) / 4;
        const double pivot = onward > least ? onward : least;
        network->scale[i] = pivot > 0 ? 1 / pivot : 0;
    }
}

/* Estimates the potentials that would carry off the residual. */
static void precondition(const Network *network, double *estimate) {
    const ptrdiff_t across = (ptrdiff_t)network->across;
    const double *right = network->right;
    const double *below = network->below;
    const double *scale = network->scale;
    double last = 0;
    for (ptrdiff_t i = 0; i < (ptrdiff_t)network->count; i++) {
        const double from_above = below[i - across] * estimate[i - across];
        last = scale[i] * (network->residual[i] + from_above) + scale[i] * right[i - 1] * last;
        estimate[i] = last;
    }
    for (ptrdiff_t i = (ptrdiff_t)network->count; i-- > 0;) {
        last =
            estimate[i] + scale[i] * below[i] * estimate[i + across] + scale[i] * right[i] * last;
        estimate[i] = last;
    }
}

static uint32_t find_first(uint32_t *earlier, size_t node) {
    while (earlier[node] != node) {
        node = earlier[node] = earlier[earlier[node]];
    }
    return (uint32_t)node;
}

static void unite(uint32_t *earlier, size_t node, size_t other) {
    const uint32_t first = find_first(earlier, node);
    const uint32_t second = find_first(earlier, other);
    earlier[max_u32(first, second)] = min_u32(first, second);
}

/* Union-find, in which each node points at an earlier one of its island. */
static void find_islands(Network *network) {
    const ptrdiff_t across = (ptrdiff_t)network->across;
    uint32_t *island_of = network->island_of;
    for (ptrdiff_t i = 0; i < (ptrdiff_t)network->count; i++) {
        island_of[i] = network->right[i - 1] > 0 ? island_of[i - 1] : (uint32_t)i;
        if (network->below[i - across] > 0) {
            unite(island_of, (size_t)i, (size_t)(i - across));
        }
    }
    for (size_t i = 0; i < network->count; i++) {
        network->islands[i] = (Island){0};
        island_of[i] = island_of[island_of[i]];
        network->islands[island_of[i]].charge += network->charge[i];
        network->islands[island_of[i]].size++;
    }
}

static void find_residual(Network *network) {
    find_outflow(network, network->potential, network->residual);
    for (size_t i = 0; i < network->count; i++) {
        const Island *island = &network->islands[network->island_of[i]];
        network->residual[i] =
            network->charge[i] - island->charge / island->size - network->residual[i];
    }
}

bool network_solve(Context *context, Network *network, double tolerance) {
    enum { MAX_STEPS = 100, WORK_PER_NODE = 2 };
    const size_t count = network->count;
    double *direction = network->direction;
    double *scratch = network->scratch;
    double last_error = 0;
    find_islands(network);
    find_pivots(network);
    find_residual(network);
    for (int step = 0; step < MAX_STEPS && context_spend(context, WORK_PER_NODE * count); step++) {
        precondition(network, scratch);
        const double error = dot(network->residual, scratch, count);
        if (!(error > tolerance)) {
            break;
        }
        const double kept = step > 0 ? error / last_error : 0;
        for (size_t i = 0; i < count; i++) {
            direction[i] = scratch[i] + kept * direction[i];
        }
        find_outflow(network, direction, scratch);
        const double length = error / dot(direction, scratch, count);
        for (size_t i = 0; i < count; i++) {
            network->potential[i] += length * direction[i];
            network->residual[i] -= length * scratch[i];
        }
        last_error = error;
    }
    return !context->halt;
}

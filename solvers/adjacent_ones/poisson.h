/* Poisson's equation on a rectangle of nodes, each joined to its four neighbours by resistors. */
#pragma once

#include "solvers/base/context.h"

/* Nodes that are connected to each other, and to no others. */
typedef struct {
    double charge;
    uint32_t size;
} Island;

/* The arrays are indexed by node, row by row. Those of numbers have a row of zeros before and after
 * them, so that every node seems to have four neighbours. */
typedef struct {
    size_t across, count;
    double *charge;        /* The current that enters the network at the node. */
    double *right, *below; /* The conductance to that neighbour; 0 at the network's edge. */
    double *potential;
    uint32_t *island_of; /* The island's first node, which is its index in `islands`. */
    Island *islands;
    double *scale, *residual, *direction, *scratch; /* The solver's own. */
} Network;

/* Everything starts as 0. The context owns the arrays. */
bool network_init(Context *context, size_t across, size_t down, Network *network);

/* Finds the islands, and improves the potentials until the energy of their error is about
 * `tolerance`, or for a limited number of steps. An island's net charge has nowhere to go, and is
 * taken evenly from all its nodes. */
bool network_solve(Context *context, Network *network, double tolerance);

static inline double network_current_right(const Network *network, size_t node) {
    return network->right[node] * (network->potential[node] - network->potential[node + 1]);
}

/* Boykov and Kolmogorov's maximum flow, as a matcher. */
#include <maxflow.h>

#include "bench/peers.h"

void *bk_build(const Adjacency *graph) {
    const int nodes = graph->rows + graph->cols;
    auto *network = new maxflow::Graph_III(nodes, graph->start[graph->rows]);
    network->add_node(nodes);
    for (int node = 0; node < nodes; node++) {
        network->add_tweights(node, node < graph->rows, node >= graph->rows);
    }
    for (int row = 0; row < graph->rows; row++) {
        for (int i = graph->start[row]; i < graph->start[row + 1]; i++) {
            network->add_edge(row, graph->rows + graph->adjacent[i], 1, 0);
        }
    }
    return network;
}

int bk_match(void *built) {
    return static_cast<maxflow::Graph_III *>(built)->maxflow();
}

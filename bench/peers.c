#include "bench/peers.h"

#include <igraph.h>
#include <stdlib.h>
#include <suitesparse/btf.h>
#include <suitesparse/cs.h>

/* SuiteSparse takes compressed columns, and our rows serve as those. */
static void *as_it_is(const Adjacency *graph) {
    return (void *)graph;
}

static int match_by_btf(void *built) {
    const Adjacency *graph = built;
    int *mates = malloc(((size_t)graph->cols + 5 * (size_t)graph->rows + 1) * sizeof(int));
    double work = 0;
    int size = btf_maxtrans(graph->cols, graph->rows, graph->start, graph->adjacent, 0, &work,
                            mates, mates + graph->cols);
    free(mates);
    return size;
}

static int match_by_cxsparse(void *built) {
    const Adjacency *graph = built;
    const cs_di matrix = {.nzmax = graph->start[graph->rows],
                          .m = graph->cols,
                          .n = graph->rows,
                          .p = graph->start,
                          .i = graph->adjacent,
                          .nz = -1};
    const int *mates = cs_di_maxtrans(&matrix, 0);
    int size = 0;
    for (int col = 0; col < graph->cols; col++) {
        size += mates[col] >= 0;
    }
    return size;
}

typedef struct {
    igraph_t graph;
    igraph_vector_bool_t is_col;
} Igraph;

static void *build_igraph(const Adjacency *graph) {
    Igraph *built = malloc(sizeof *built);
    igraph_vector_int_t ends;
    igraph_vector_int_init(&ends, 2 * (igraph_integer_t)graph->start[graph->rows]);
    for (int row = 0; row < graph->rows; row++) {
        for (igraph_integer_t i = graph->start[row]; i < graph->start[row + 1]; i++) {
            VECTOR(ends)[2 * i] = row;
            VECTOR(ends)[2 * i + 1] = graph->rows + graph->adjacent[i];
        }
    }
    igraph_create(&built->graph, &ends, graph->rows + graph->cols, IGRAPH_UNDIRECTED);
    igraph_vector_bool_init(&built->is_col, graph->rows + graph->cols);
    for (int col = 0; col < graph->cols; col++) {
        VECTOR(built->is_col)[graph->rows + col] = true;
    }
    return built;
}

static int match_by_igraph(void *built) {
    Igraph *graph = built;
    igraph_integer_t size = 0;
    igraph_maximum_bipartite_matching(&graph->graph, &graph->is_col, &size, NULL, NULL, NULL, 0);
    return (int)size;
}

const Peer PEERS[PEER_COUNT] = {
    [PEER_IGRAPH] = {"igraph", build_igraph, match_by_igraph},
    [PEER_BTF] = {"BTF", as_it_is, match_by_btf},
    [PEER_CXSPARSE] = {"CXSparse", as_it_is, match_by_cxsparse},
    [PEER_BK] = {"Boykov-Kolmogorov", bk_build, bk_match},
};

#include "solvers/line_cover/sparse.h"

#include <assert.h>
#include <string.h>

static Side side(const Bigraph *graph, Vertex vertex) {
    return vertex < ((const LineGraph *)graph)->row_count ? SIDE_LEFT : SIDE_RIGHT;
}

static uint32_t neighbours(const Bigraph *graph, Vertex vertex, Vertex *out) {
    const SparseGraph *sparse = (const SparseGraph *)graph;
    uint32_t degree = sparse_degree(sparse, vertex);
    memcpy(out, sparse->adjacent + sparse->start[vertex], degree * sizeof *out);
    return degree;
}

static Vertex mate(const Bigraph *graph, Vertex vertex) {
    return ((const SparseGraph *)graph)->mate[vertex];
}

/* False for NO_VERTEX, and for whatever else a wrong matcher leaves in place of a mate. */
static bool range_has(Range range, Vertex vertex) {
    return vertex - range.first < range.count;
}

static bool least_cover(Context *context, const Bigraph *graph, Side favoured,
                        const uint8_t *required, uint8_t *cover) {
    const SparseGraph *sparse = (const SparseGraph *)graph;
    const Vertex *mates = sparse->mate;
    assert(mates); /* The graph has been matched. */
    const Range own = side_range(&sparse->lines, favoured);
    const Range others = side_range(&sparse->lines, !favoured);
    Vertex *queue = context_alloc(context, own.count, sizeof *queue);
    if (!queue) {
        return false;
    }
    memset(cover, 0, graph->vertex_count);
    size_t tail = 0;
    for (Vertex vertex = own.first; range_has(own, vertex); vertex++) {
        Vertex other = mates[vertex];
        if (!range_has(others, other)) {
            queue[tail++] = vertex;
        } else if (required && required[other]) {
            cover[other] = 1;
            queue[tail++] = vertex;
        } else {
            cover[vertex] = 1;
        }
        if (!context_step(context, vertex)) {
            return false;
        }
    }
    for (size_t head = 0; head < tail; head++) {
        Vertex out = queue[head];
        const uint32_t degree = sparse_degree(sparse, out);
        const Vertex *first = sparse->adjacent + sparse->start[out];
        for (const Vertex *at = first; at < first + degree; at++) {
            Vertex in = *at;
            if (cover[in]) {
                continue;
            }
            cover[in] = 1;
            const Vertex next = mates[in];
            if (range_has(own, next) && cover[next]) {
                cover[next] = 0;
                queue[tail++] = next;
            }
        }
        if (!context_spend(context, degree)) {
            return false;
        }
    }
    context_free(context, queue);
    return true;
}

const BigraphForm SPARSE_FORM = {
    .side = side,
    .neighbours = neighbours,
    .match = sparse_graph_match,
    .mate = mate,
    .least_cover = least_cover,
};

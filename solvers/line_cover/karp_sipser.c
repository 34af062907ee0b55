#include "solvers/line_cover/karp_sipser.h"

/* A vertex's unmatched neighbours. With their XOR at hand, the last one is known without a look at
 * the list, so a step along a path costs one cache miss and not four. */
typedef struct {
    int32_t count; /* 0 or less once the vertex is matched. */
    Vertex xor_all;
} Remaining;

typedef struct {
    SparseGraph *sparse;
    Remaining *remaining; /* By vertex. */
    Vertex *leaves;       /* A queue, which each vertex enters at most once. */
    size_t head, tail;
} Start;

static bool count_neighbours(Context *context, Start *start) {
    const SparseGraph *sparse = start->sparse;
    for (Vertex vertex = 0; vertex < sparse->lines.graph.vertex_count; vertex++) {
        const uint32_t degree = sparse_degree(sparse, vertex);
        const Vertex *list = sparse->adjacent + sparse->start[vertex];
        Vertex xor_all = 0;
        for (uint32_t i = 0; i < SHORT_LIST; i++) {
            xor_all ^= list[i] & -(uint32_t)(i < degree);
        }
        for (uint32_t i = SHORT_LIST; i < degree; i++) {
            xor_all ^= list[i];
        }
        start->remaining[vertex] = (Remaining){(int32_t)degree, xor_all};
        start->leaves[start->tail] = vertex;
        start->tail += degree == 1;
        if (!context_step(context, vertex)) {
            return false;
        }
    }
    return true;
}

static inline void detach(Start *start, Vertex vertex, Vertex neighbour) {
    Remaining *remaining = &start->remaining[neighbour];
    remaining->xor_all ^= vertex;
    start->leaves[start->tail] = neighbour;
    start->tail += --remaining->count == 1;
}

/* Takes a vertex that was just matched out of its neighbours' counts. Returns the work done. */
static inline uint32_t remove_vertex(Start *start, Vertex vertex, Remaining was, Vertex mate) {
    const SparseGraph *sparse = start->sparse;
    if (was.count == 1) {
        return 0;
    }
    if (was.count == 2) {
        detach(start, vertex, was.xor_all ^ mate);
        return 1;
    }
    const uint32_t end = sparse->start[vertex + 1];
    for (uint32_t i = sparse->start[vertex]; i < end; i++) {
        detach(start, vertex, sparse->adjacent[i]);
    }
    return sparse_degree(sparse, vertex);
}

static Vertex first_unmatched_neighbour(const Start *start, Vertex vertex) {
    const Vertex *at = start->sparse->adjacent + start->sparse->start[vertex];
    while (start->remaining[*at].count <= 0) {
        at++;
    }
    return *at;
}

/* Matching a leaf takes three cache misses in a row: its entry, its neighbour's entry, and that
 * neighbour's list. Each is prefetched for a different leaf further along the queue. */
static inline void prefetch_leaves(const Start *start) {
    enum { DISTANCE = 6 };
    const SparseGraph *sparse = start->sparse;
    const Vertex *ahead = start->leaves + start->head;
    if (start->tail - start->head <= 3 * DISTANCE) {
        return;
    }
    __builtin_prefetch(start->remaining + ahead[3 * DISTANCE]);
    const Remaining far = start->remaining[ahead[2 * DISTANCE]];
    const Remaining near = start->remaining[ahead[DISTANCE]];
    const Vertex far_mate = far.count == 1 ? far.xor_all : 0;
    const Vertex near_mate = near.count == 1 ? near.xor_all : 0;
    __builtin_prefetch(start->remaining + far_mate);
    __builtin_prefetch(sparse->start + far_mate);
    __builtin_prefetch(sparse->adjacent + sparse->start[near_mate]);
}

bool sparse_karp_sipser(Context *context, SparseGraph *sparse) {
    const uint32_t vertex_count = sparse->lines.graph.vertex_count;
    const Mark scratch = context_mark(context);
    Start start = {.sparse = sparse};
    start.remaining = context_alloc(context, vertex_count, sizeof *start.remaining);
    start.leaves = context_alloc(context, (size_t)vertex_count + 1, sizeof *start.leaves);
    if (context->halt || !count_neighbours(context, &start)) {
        return false;
    }
    uint32_t pairs = 0;
    size_t work = 0;
    for (Vertex guess = 0; start.head < start.tail || guess < sparse->lines.row_count; work++) {
        if (work >= WORK_STRIDE) {
            if (!context_spend(context, work)) {
                return false;
            }
            work = 0;
        }
        prefetch_leaves(&start);
        const Vertex vertex = start.head < start.tail ? start.leaves[start.head++] : guess++;
        const Remaining own = start.remaining[vertex];
        if (own.count <= 0) {
            continue;
        }
        const Vertex mate =
            own.count == 1 ? own.xor_all : first_unmatched_neighbour(&start, vertex);
        const Remaining mates = start.remaining[mate];
        start.remaining[vertex].count = start.remaining[mate].count = 0;
        sparse->mate[vertex] = mate;
        sparse->mate[mate] = vertex;
        pairs++;
        work += remove_vertex(&start, vertex, own, mate);
        work += remove_vertex(&start, mate, mates, vertex);
    }
    sparse->lines.graph.matching_size = pairs;
    context_rewind(context, scratch);
    return context_spend(context, work);
}

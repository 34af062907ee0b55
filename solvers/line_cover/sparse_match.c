/* Maximum matching in adjacency lists: Karp and Sipser's start, then push-relabel.
 *
 * The start matches each vertex that has one unmatched neighbour left, which is never a mistake,
 * and guesses only when there is none. That alone solves paths, cycles, forests and triangles.
 *
 * Then each column gets a label, a lower bound on its distance from a free (unmatched) column along
 * alternating paths. The unmatched rows are active. In a push, one takes its column with the lowest
 * label, whose former mate becomes active, and that column is relabelled to one more than the row's
 * second lowest. A row whose columns are all unreachable stays unmatched for good. Now and then a
 * global relabel, a breadth-first search, makes all labels exact, which keeps rows from cycling.
 *
 * Worst case, for V vertices and E holes: O(V · E). A round is a global relabel and O(E) work in
 * pushes, and each but the last gains a pair, since its first row pushes alone on exact labels.
 */
#include "solvers/line_cover/sparse.h"

#define UNREACHED UINT32_C(0x7fffffff)

typedef struct {
    Context *context;
    SparseGraph *sparse;
    uint32_t *label; /* By vertex. The start keeps its counts of unmatched neighbours here. */
    Vertex *queue;
    Vertex *active; /* The unmatched rows that may yet be matched. */
    uint32_t active_count;
} Matcher;

/* Takes a vertex that was just matched out of its neighbours' counts, and queues the new leaves. */
static size_t remove_vertex(Matcher *matcher, Vertex vertex, size_t tail) {
    const SparseGraph *sparse = matcher->sparse;
    for (uint32_t i = sparse->start[vertex]; i < sparse->start[vertex + 1]; i++) {
        Vertex other = sparse->adjacent[i];
        matcher->queue[tail] = other;
        tail += --matcher->label[other] == 1;
    }
    return tail;
}

static Vertex unmatched_neighbour(const SparseGraph *sparse, Vertex vertex) {
    uint32_t i = sparse->start[vertex];
    while (sparse->mate[sparse->adjacent[i]] != NO_VERTEX) {
        i++;
    }
    return sparse->adjacent[i];
}

static bool karp_sipser(Matcher *matcher) {
    SparseGraph *sparse = matcher->sparse;
    uint32_t *degree = matcher->label;
    size_t tail = 0;
    for (Vertex vertex = 0; vertex < sparse->lines.graph.vertex_count; vertex++) {
        degree[vertex] = sparse_degree(sparse, vertex);
        matcher->queue[tail] = vertex;
        tail += degree[vertex] == 1;
        if (!context_step(matcher->context, vertex)) {
            return false;
        }
    }
    size_t head = 0;
    for (Vertex guess = 0; head < tail || guess < sparse->lines.row_count;) {
        Vertex vertex = head < tail ? matcher->queue[head++] : guess++;
        if (sparse->mate[vertex] != NO_VERTEX || degree[vertex] == 0) {
            continue;
        }
        Vertex other = unmatched_neighbour(sparse, vertex);
        sparse->mate[vertex] = other;
        sparse->mate[other] = vertex;
        sparse->lines.graph.matching_size++;
        if (degree[vertex] > 1) {
            tail = remove_vertex(matcher, vertex, tail);
        }
        tail = remove_vertex(matcher, other, tail);
        if (!context_spend(matcher->context, sparse_degree(sparse, other))) {
            return false;
        }
    }
    return true;
}

static bool global_relabel(Matcher *matcher) {
    enum { PREFETCH_DISTANCE = 8 }; /* Each list is two cache misses away. */
    const SparseGraph *sparse = matcher->sparse;
    uint32_t *label = matcher->label;
    size_t tail = 0;
    for (Vertex col = sparse->lines.row_count; col < sparse->lines.graph.vertex_count; col++) {
        bool is_free = sparse->mate[col] == NO_VERTEX;
        label[col] = is_free ? 0 : UNREACHED;
        matcher->queue[tail] = col;
        tail += is_free;
        if (!context_step(matcher->context, col)) {
            return false;
        }
    }
    for (size_t head = 0; head < tail; head++) {
        Vertex col = matcher->queue[head];
        if (head + 2 * PREFETCH_DISTANCE < tail) {
            __builtin_prefetch(sparse->start + matcher->queue[head + 2 * PREFETCH_DISTANCE]);
            __builtin_prefetch(sparse->adjacent +
                               sparse->start[matcher->queue[head + PREFETCH_DISTANCE]]);
        }
        for (uint32_t i = sparse->start[col]; i < sparse->start[col + 1]; i++) {
            /* No branch, since it would be unpredictable. An unmatched row leads nowhere new. */
            const Vertex mate = sparse->mate[sparse->adjacent[i]];
            const Vertex next = mate == NO_VERTEX ? col : mate;
            matcher->queue[tail] = next;
            tail += label[next] == UNREACHED;
            label[next] = min_u32(label[next], label[col] + 1);
        }
        if (!context_spend(matcher->context, sparse_degree(sparse, col))) {
            return false;
        }
    }
    return true;
}

/* Pushes from each active row from the `first` on, and returns the work done. */
static size_t push_rows(Matcher *matcher, uint32_t first) {
    SparseGraph *sparse = matcher->sparse;
    uint32_t *label = matcher->label;
    uint32_t kept = first;
    size_t work = 0;
    for (uint32_t n = first; n < matcher->active_count && context_step(matcher->context, n); n++) {
        Vertex row = matcher->active[n];
        Vertex col = NO_VERTEX;
        uint32_t lowest = UNREACHED;
        uint32_t second = UNREACHED;
        for (uint32_t i = sparse->start[row]; i < sparse->start[row + 1]; i++) {
            uint32_t here = label[sparse->adjacent[i]];
            col = here < lowest ? sparse->adjacent[i] : col;
            second = min_u32(second, max_u32(lowest, here));
            lowest = min_u32(lowest, here);
        }
        work += sparse_degree(sparse, row);
        if (col == NO_VERTEX) {
            continue;
        }
        Vertex evicted = sparse->mate[col];
        sparse->mate[col] = row;
        sparse->mate[row] = col;
        label[col] = min_u32(second + 1, UNREACHED);
        if (evicted == NO_VERTEX) {
            sparse->lines.graph.matching_size++;
        } else {
            sparse->mate[evicted] = NO_VERTEX;
            matcher->active[kept++] = evicted;
        }
    }
    matcher->active_count = kept;
    return work;
}

static bool push_round(Matcher *matcher) {
    const SparseGraph *sparse = matcher->sparse;
    const uint32_t pairs_before = sparse->lines.graph.matching_size;
    const size_t hole_count = sparse->start[sparse->lines.row_count];
    for (size_t total = 0; matcher->active_count > 0;) {
        const bool alone = sparse->lines.graph.matching_size == pairs_before;
        if (!alone && total >= hole_count / 2) {
            break;
        }
        const size_t work = push_rows(matcher, alone ? matcher->active_count - 1 : 0);
        if (!context_spend(matcher->context, work)) {
            return false;
        }
        total += work;
    }
    return true;
}

bool sparse_graph_match(Context *context, Bigraph *graph) {
    SparseGraph *sparse = (SparseGraph *)graph;
    const uint32_t row_count = sparse->lines.row_count;
    sparse->mate = context_alloc_filled(context, graph->vertex_count, sizeof(Vertex), 0xff);
    Mark scratch = context_mark(context);
    Matcher matcher = {.context = context, .sparse = sparse};
    matcher.label = context_alloc(context, graph->vertex_count, sizeof(uint32_t));
    matcher.queue = context_alloc(context, (size_t)graph->vertex_count + 1, sizeof(Vertex));
    matcher.active = context_alloc(context, row_count, sizeof(Vertex));
    if (context->halt) {
        return false;
    }
    graph->matching_size = 0;
    if (!karp_sipser(&matcher)) {
        return false;
    }

    for (Vertex row = 0; row < row_count && context_step(context, row); row++) {
        if (sparse->mate[row] == NO_VERTEX) {
            matcher.active[matcher.active_count++] = row;
        }
    }
    while (matcher.active_count > 0) {
        if (!global_relabel(&matcher) || !push_round(&matcher)) {
            return false;
        }
    }
    context_rewind(context, scratch);
    return !context->halt;
}

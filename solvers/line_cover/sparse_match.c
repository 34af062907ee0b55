/* Maximum matching in adjacency lists: Karp and Sipser's start, then push-relabel.
 *
 * The start matches each vertex that has one unmatched neighbour left, which is never a mistake,
 * and guesses only when there is none. That alone solves paths, cycles, forests and triangles.
 *
 * Then each column gets a label, a lower bound on how many rows must move before one ends in an
 * unmatched column. An unmatched row takes its lowest column, turning out the row that had it, and
 * that column's label rises to one above the row's second choice. A row whose columns are all out
 * of reach stays unmatched for good. Now and then a breadth-first search makes all labels exact,
 * which keeps rows from going round in circles.
 *
 * Worst case, for V vertices and E holes: O(V · E). A round is a search and O(E) work in pushes,
 * and each but the last gains a pair, since its first row goes alone, straight down exact labels.
 */
#include "solvers/line_cover/sparse.h"

#define OUT_OF_REACH UINT32_C(0x7fffffff)

typedef struct {
    Context *context;
    SparseGraph *sparse;
    uint32_t *label; /* By vertex. The start keeps its counts of unmatched neighbours here. */
    Vertex *queue;
    Vertex *active; /* The unmatched rows that may yet be matched. */
    uint32_t active_count;
} Matcher;

/* Takes a vertex that was just matched out of its neighbours' counts, and queues the new leaves. */
static size_t withdraw(Matcher *matcher, Vertex vertex, size_t tail) {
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

static bool match_leaves_first(Matcher *matcher) {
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
            tail = withdraw(matcher, vertex, tail);
        }
        tail = withdraw(matcher, other, tail);
        if (!context_spend(matcher->context, sparse_degree(sparse, other))) {
            return false;
        }
    }
    return true;
}

static bool relabel_columns(Matcher *matcher) {
    enum { LOOK_AHEAD = 8 }; /* Each list is two cache misses away, so they are started early. */
    const SparseGraph *sparse = matcher->sparse;
    uint32_t *label = matcher->label;
    size_t tail = 0;
    for (Vertex col = sparse->lines.row_count; col < sparse->lines.graph.vertex_count; col++) {
        bool unmatched = sparse->mate[col] == NO_VERTEX;
        label[col] = unmatched ? 0 : OUT_OF_REACH;
        matcher->queue[tail] = col;
        tail += unmatched;
        if (!context_step(matcher->context, col)) {
            return false;
        }
    }
    for (size_t head = 0; head < tail; head++) {
        Vertex col = matcher->queue[head];
        if (head + 2 * LOOK_AHEAD < tail) {
            __builtin_prefetch(sparse->start + matcher->queue[head + 2 * LOOK_AHEAD]);
            __builtin_prefetch(sparse->adjacent + sparse->start[matcher->queue[head + LOOK_AHEAD]]);
        }
        for (uint32_t i = sparse->start[col]; i < sparse->start[col + 1]; i++) {
            /* No branch, since it would be a coin toss. An unmatched row leads nowhere new. */
            const Vertex mate = sparse->mate[sparse->adjacent[i]];
            const Vertex next = mate == NO_VERTEX ? col : mate;
            matcher->queue[tail] = next;
            tail += label[next] == OUT_OF_REACH;
            label[next] = min_u32(label[next], label[col] + 1);
        }
        if (!context_spend(matcher->context, sparse_degree(sparse, col))) {
            return false;
        }
    }
    return true;
}

/* Lets each active row from the `first` on take a column, and returns the work done. */
static size_t push_rows(Matcher *matcher, uint32_t first) {
    SparseGraph *sparse = matcher->sparse;
    uint32_t *label = matcher->label;
    uint32_t kept = first;
    size_t work = 0;
    for (uint32_t n = first; n < matcher->active_count && context_step(matcher->context, n); n++) {
        Vertex row = matcher->active[n];
        Vertex col = NO_VERTEX;
        uint32_t lowest = OUT_OF_REACH;
        uint32_t second = OUT_OF_REACH;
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
        label[col] = min_u32(second + 1, OUT_OF_REACH);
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

static bool push_for_a_round(Matcher *matcher) {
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
    if (!match_leaves_first(&matcher)) {
        return false;
    }

    for (Vertex row = 0; row < row_count && context_step(context, row); row++) {
        if (sparse->mate[row] == NO_VERTEX) {
            matcher.active[matcher.active_count++] = row;
        }
    }
    while (matcher.active_count > 0) {
        if (!relabel_columns(&matcher) || !push_for_a_round(&matcher)) {
            return false;
        }
    }
    context_rewind(context, scratch);
    return !context->halt;
}

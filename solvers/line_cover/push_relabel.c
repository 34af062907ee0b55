/* Push-relabel in adjacency lists.
 *
 * A column's label is a lower bound on its distance from a free column along alternating paths. In
 * a push, an active row takes its column with the lowest label, whose former mate becomes active,
 * and that column is relabelled to one more than the row's second lowest. A global relabel, a
 * breadth-first search, makes all labels exact, which keeps rows from cycling.
 *
 * In a large graph every step is a cache miss that waits for the one before: from a vertex to the
 * start of its list, to the list, to a label or a mate. So both work on a batch of vertices at a
 * time, and take each step for the whole batch, with a prefetch for the next.
 */
#include "solvers/base/common.h"
#include "solvers/line_cover/sparse_match.h"

enum { BATCH = 64 };

typedef struct {
    const SparseGraph *sparse;
    uint8_t *seen; /* By vertex, for the rows. */
    Vertex *queue; /* The free columns, and then the rows that have been seen. */
    size_t tail;
} Search;

static inline void reach(Search *search, Vertex row, bool is_real) {
    search->queue[search->tail] = row;
    search->tail += is_real & !search->seen[row];
    search->seen[row] |= is_real;
}

/* Queues the rows of these columns that have not been seen. Returns the work done. */
static size_t visit(Search *search, const Vertex *cols, size_t count) {
    const SparseGraph *sparse = search->sparse;
    Search local = *search; /* So that a store to `seen` cannot alias it. */
    const uint32_t *start = sparse->start;
    const Vertex *adjacent = sparse->adjacent;
    size_t work = 0;
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(adjacent + start[cols[i]]);
    }
    for (size_t i = 0; i < count; i++) {
        const Vertex *list = adjacent + start[cols[i]];
        const uint32_t degree = start[cols[i] + 1] - start[cols[i]];
        for (uint32_t j = 0; j < SHORT_LIST; j++) {
            reach(&local, list[j], j < degree);
        }
        for (uint32_t j = SHORT_LIST; j < degree; j++) {
            reach(&local, list[j], true);
        }
        work += degree;
    }
    *search = local;
    return work;
}

static bool start_from_free_columns(SparseMatcher *matcher, Range cols, Search *search) {
    for (uint32_t i = 0; i < cols.count && context_step(matcher->context, i); i++) {
        const Vertex col = cols.first + i;
        const bool is_free = matcher->sparse->mate[col] == NO_VERTEX;
        matcher->label[col] = is_free ? 0 : UNREACHED;
        search->queue[search->tail] = col;
        search->tail += is_free;
    }
    return !matcher->context->halt;
}

/* Replaces rows with their mates, and counts those. The rows that have none are active. */
static size_t follow_mates(const SparseMatcher *matcher, Vertex *rows, size_t count) {
    const SparseGraph *sparse = matcher->sparse;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Vertex col = sparse->mate[rows[i]];
        if (col != NO_VERTEX) {
            rows[kept++] = col;
            __builtin_prefetch(sparse->start + col);
            __builtin_prefetch(matcher->label + col);
        }
    }
    return kept;
}

/* For a search that stops early: the columns that it has not labelled are at least this far. */
static void cap_labels(uint32_t *labels, size_t count, uint32_t level) {
    for (size_t i = 0; i < count; i++) {
        labels[i] = min_u32(labels[i], level);
    }
}

static bool drop_unreached(SparseMatcher *matcher) {
    const SparseGraph *sparse = matcher->sparse;
    uint32_t kept = 0;
    for (uint32_t n = 0; n < matcher->active_count; n++) {
        const Vertex row = matcher->active[n];
        uint32_t lowest = UNREACHED;
        for (uint32_t i = sparse->start[row]; i < sparse->start[row + 1]; i++) {
            lowest = min_u32(lowest, matcher->label[sparse->adjacent[i]]);
        }
        matcher->active[kept] = row;
        kept += lowest < UNREACHED;
        if (!context_spend(matcher->context, sparse_degree(sparse, row))) {
            return false;
        }
    }
    matcher->active_count = kept;
    return true;
}

bool sparse_global_relabel(SparseMatcher *matcher) {
    Context *context = matcher->context;
    const LineGraph *lines = &matcher->sparse->lines;
    const Range cols = side_range(lines, !matcher->side);
    const Mark scratch = context_mark(context);
    Search search = {.sparse = matcher->sparse};
    search.seen = context_zalloc(context, lines->graph.vertex_count, 1);
    search.queue =
        context_alloc(context, (size_t)cols.count + matcher->active_count + 1, sizeof(Vertex));
    if (context->halt || !start_from_free_columns(matcher, cols, &search)) {
        return false;
    }
    size_t unreached = matcher->active_count;
    uint32_t level = 0;
    for (size_t head = 0, level_end = search.tail; head < level_end && unreached > 0;) {
        Vertex *batch = search.queue + head;
        const size_t size = level_end - head < BATCH ? level_end - head : BATCH;
        const size_t count = level == 0 ? size : follow_mates(matcher, batch, size);
        if (!context_spend(context, visit(&search, batch, count))) {
            return false;
        }
        for (size_t i = 0; i < count; i++) {
            matcher->label[batch[i]] = level;
        }
        unreached -= size - count;
        head += size;
        if (head == level_end) {
            level++;
            level_end = search.tail;
        }
    }
    context_rewind(context, scratch);
    if (unreached == 0) {
        cap_labels(matcher->label + cols.first, cols.count, level);
    }
    return unreached == 0 || drop_unreached(matcher);
}

/* A row's column with the lowest label, and the label that it is to get. */
typedef struct {
    Vertex col; /* NO_VERTEX if none is reached. */
    uint32_t label;
} Choice;

static inline Choice choose_column(const SparseMatcher *matcher, Vertex row) {
    const SparseGraph *sparse = matcher->sparse;
    /* Label and column as one number, so that the lowest is found without a branch. */
    uint64_t lowest = UINT64_MAX;
    uint64_t second = (uint64_t)UNREACHED << 32;
    for (uint32_t i = sparse->start[row]; i < sparse->start[row + 1]; i++) {
        const uint64_t here =
            (uint64_t)matcher->label[sparse->adjacent[i]] << 32 | sparse->adjacent[i];
        const uint64_t higher = here < lowest ? lowest : here;
        lowest = here < lowest ? here : lowest;
        second = higher < second ? higher : second;
    }
    return (Choice){.col = lowest >> 32 < UNREACHED ? (Vertex)lowest : NO_VERTEX,
                    .label = min_u32((uint32_t)(second >> 32) + 1, UNREACHED)};
}

static void prefetch_labels(const SparseMatcher *matcher, const Vertex *rows, size_t count) {
    const SparseGraph *sparse = matcher->sparse;
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(sparse->adjacent + sparse->start[rows[i]]);
    }
    for (size_t i = 0; i < count; i++) {
        const Vertex *list = sparse->adjacent + sparse->start[rows[i]];
        for (size_t j = 0; j < SHORT_LIST - 1; j++) {
            __builtin_prefetch(matcher->label + list[j]);
        }
    }
}

/* Pushes from each of up to BATCH rows, and appends the rows that this evicts to the active ones,
 * which may overwrite `rows`. Returns the work done.
 *
 * All choose and relabel before any takes its column, which no choice depends on. */
static size_t push_batch(SparseMatcher *matcher, const Vertex *rows, size_t count) {
    SparseGraph *sparse = matcher->sparse;
    Cell moves[BATCH];
    size_t move_count = 0;
    size_t work = 0;
    prefetch_labels(matcher, rows, count);
    for (size_t i = 0; i < count; i++) {
        const Choice choice = choose_column(matcher, rows[i]);
        work += sparse_degree(sparse, rows[i]);
        sparse->mate[rows[i]] = choice.col;
        if (choice.col != NO_VERTEX) {
            matcher->label[choice.col] = choice.label;
            moves[move_count++] = (Cell){rows[i], choice.col};
            __builtin_prefetch(sparse->mate + choice.col);
        }
    }
    for (size_t i = 0; i < move_count; i++) {
        const Vertex evicted = sparse->mate[moves[i].col];
        sparse->mate[moves[i].col] = moves[i].row;
        if (evicted == NO_VERTEX) {
            sparse->lines.graph.matching_size++;
        } else {
            matcher->active[matcher->active_count++] = evicted;
            __builtin_prefetch(sparse->start + evicted);
            __builtin_prefetch(sparse->mate + evicted);
        }
    }
    return work;
}

/* Pushes once from each active row from the `first` on, and adds up the `work`. */
static bool push_rows(SparseMatcher *matcher, uint32_t first, size_t *work) {
    const uint32_t end = matcher->active_count;
    matcher->active_count = first;
    for (uint32_t n = first; n < end; n += BATCH) {
        const size_t more = push_batch(matcher, matcher->active + n, min_u32(end - n, BATCH));
        if (!context_spend(matcher->context, more)) {
            return false;
        }
        *work += more;
    }
    return true;
}

/* One row pushes alone on the exact labels, and so reaches a free column. Then all push in turn,
 * until that has cost about as much as a global relabel. An evicted row keeps its old mate until
 * the end. */
bool sparse_push_round(SparseMatcher *matcher) {
    enum { WORK_PER_TURN = 30 }; /* The wait for memory, which few rows cannot overlap. */
    SparseGraph *sparse = matcher->sparse;
    const uint32_t count = matcher->active_count;
    size_t work = 0;
    while (count > 0 && matcher->active_count == count) {
        if (!push_rows(matcher, count - 1, &work)) {
            return false;
        }
    }
    const size_t max_work = sparse->start[sparse->lines.row_count] / 3;
    for (; matcher->active_count > 0 && work < max_work; work += WORK_PER_TURN) {
        if (!push_rows(matcher, 0, &work)) {
            return false;
        }
    }
    for (uint32_t n = 0; n < matcher->active_count; n++) {
        sparse->mate[matcher->active[n]] = NO_VERTEX;
    }
    return true;
}

#include "solvers/line_cover/renumber.h"

#include <string.h>

/* Each side's part of `original` serves as its queue. */
typedef struct {
    Vertex head, tail;
    uint32_t list_end; /* In the copy's `adjacent`. */
} Queue;

typedef struct {
    const SparseGraph *sparse;
    Renumbered *copy;
    Vertex *renamed; /* By vertex of the graph; NO_VERTEX until it is found. */
    Queue queues[2];
} Walk;

static inline Vertex find(Walk *walk, Queue *queue, Vertex vertex) {
    if (walk->renamed[vertex] == NO_VERTEX) {
        walk->copy->original[queue->tail] = vertex;
        walk->renamed[vertex] = queue->tail++;
        __builtin_prefetch(walk->sparse->start + vertex);
    }
    return walk->renamed[vertex];
}

static inline void prefetch_ahead(const Walk *walk, const Queue *queue) {
    enum { DISTANCE = 8 };
    const SparseGraph *sparse = walk->sparse;
    const Vertex *ahead = walk->copy->original + queue->head;
    if (queue->tail - queue->head > 3 * DISTANCE) {
        __builtin_prefetch(sparse->start + ahead[3 * DISTANCE]);
        __builtin_prefetch(sparse->adjacent + sparse->start[ahead[2 * DISTANCE]]);
        for (size_t i = 0; i < SHORT_LIST; i++) {
            __builtin_prefetch(walk->renamed +
                               sparse->adjacent[sparse->start[ahead[DISTANCE]] + i]);
        }
    }
}

/* Copies the lists of one side's queue, and queues the vertices that are new in them. */
static bool copy_level(Context *context, Walk *walk, Side side) {
    const SparseGraph *from = walk->sparse;
    SparseGraph *to = &walk->copy->sparse;
    for (Queue *queue = &walk->queues[side]; queue->head < queue->tail; queue->head++) {
        prefetch_ahead(walk, queue);
        const Vertex vertex = walk->copy->original[queue->head];
        for (uint32_t i = from->start[vertex]; i < from->start[vertex + 1]; i++) {
            to->adjacent[queue->list_end++] = find(walk, &walk->queues[!side], from->adjacent[i]);
        }
        to->start[queue->head + 1] = queue->list_end;
        if (!context_spend(context, sparse_degree(from, vertex))) {
            return false;
        }
    }
    return true;
}

/* Writes the matching of `from` to `to`, in which vertex v is called names[v]. */
static bool copy_matching(Context *context, const SparseGraph *from, const Vertex *names,
                          SparseGraph *to) {
    const Bigraph *graph = &from->lines.graph;
    for (Vertex vertex = 0; vertex < graph->vertex_count && context_step(context, vertex);
         vertex++) {
        const Vertex mate = from->mate[vertex];
        to->mate[names[vertex]] = mate == NO_VERTEX ? NO_VERTEX : names[mate];
    }
    to->lines.graph.matching_size = graph->matching_size;
    return !context->halt;
}

bool renumber(Context *context, const SparseGraph *sparse, Renumbered *copy) {
    const uint32_t rows = sparse->lines.row_count;
    const size_t vertex_count = sparse->lines.graph.vertex_count;
    const size_t entries = sparse->start[vertex_count];
    SparseGraph *to = &copy->sparse;
    *to = (SparseGraph){.lines = {.graph = sparse->lines.graph, .row_count = rows}};
    to->start = context_alloc(context, vertex_count + 1, sizeof *to->start);
    to->adjacent = context_alloc(context, entries + SHORT_LIST, sizeof *to->adjacent);
    to->mate = context_alloc(context, vertex_count, sizeof *to->mate);
    copy->original = context_alloc(context, vertex_count, sizeof *copy->original);
    Walk walk = {
        .sparse = sparse, .copy = copy, .queues[SIDE_RIGHT] = {rows, rows, sparse->start[rows]}};
    walk.renamed = context_alloc_filled(context, vertex_count, sizeof *walk.renamed, 0xff);
    if (context->halt) {
        return false;
    }
    to->start[0] = 0;
    memset(to->adjacent + entries, 0, SHORT_LIST * sizeof *to->adjacent);
    Queue *row_queue = &walk.queues[SIDE_LEFT];
    for (Vertex row = 0; row < rows && context_step(context, row); row++) {
        for (find(&walk, row_queue, row); row_queue->head < row_queue->tail;) {
            if (!copy_level(context, &walk, SIDE_LEFT) || !copy_level(context, &walk, SIDE_RIGHT)) {
                return false;
            }
        }
    }
    const bool finished = !context->halt && copy_matching(context, sparse, walk.renamed, to);
    context_free(context, walk.renamed);
    return finished;
}

bool renumber_undo(Context *context, const Renumbered *copy, SparseGraph *sparse) {
    return copy_matching(context, &copy->sparse, copy->original, sparse);
}

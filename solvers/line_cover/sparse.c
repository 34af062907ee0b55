#include "solvers/line_cover/sparse.h"

#include <assert.h>
#include <string.h>

#include "solvers/line_cover/ranks.h"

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

/* The vertices of one side. */
typedef struct {
    Vertex first;
    uint32_t count;
} Range;

static Range side_range(const LineGraph *lines, Side side) {
    const uint32_t rows = lines->row_count;
    return side == SIDE_LEFT ? (Range){0, rows} : (Range){rows, lines->graph.vertex_count - rows};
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

static const BigraphForm SPARSE_FORM = {
    .side = side,
    .neighbours = neighbours,
    .match = sparse_graph_match,
    .mate = mate,
    .least_cover = least_cover,
};

/* Appends each vertex in [first, end) to the lists of its neighbours, which so come out ascending.
 * `cursor` is where each list is to go on. */
static bool transpose(Context *context, SparseGraph *sparse, Vertex first, Vertex end,
                      uint32_t *cursor) {
    for (Vertex vertex = first; vertex < end; vertex++) {
        for (uint32_t i = sparse->start[vertex]; i < sparse->start[vertex + 1]; i++) {
            sparse->adjacent[cursor[sparse->adjacent[i]]++] = vertex;
        }
        if (!context_spend(context, sparse_degree(sparse, vertex))) {
            return false;
        }
    }
    return true;
}

/* Removes the repeats from the lists, which are ascending, and finds the largest degree. */
static bool drop_repeats(Context *context, SparseGraph *sparse) {
    Bigraph *graph = &sparse->lines.graph;
    uint32_t kept = 0;
    for (Vertex vertex = 0; vertex < graph->vertex_count; vertex++) {
        uint32_t i = sparse->start[vertex];
        sparse->start[vertex] = kept;
        for (Vertex last = NO_VERTEX; i < sparse->start[vertex + 1]; i++) {
            Vertex next = sparse->adjacent[i];
            sparse->adjacent[kept] = next;
            kept += next != last;
            last = next;
        }
        graph->max_degree = max_u32(graph->max_degree, kept - sparse->start[vertex]);
        if (!context_step(context, vertex)) {
            return false;
        }
    }
    sparse->start[graph->vertex_count] = kept;
    return true;
}

/* Sorts the holes into lists by counting: into their columns in any order, from there into their
 * rows, and from there into their columns again. */
static bool link_holes(Context *context, SparseGraph *sparse, const Ranks *rows, const Ranks *cols,
                       uint32_t hole_count) {
    const uint32_t vertex_count = sparse->lines.graph.vertex_count;
    uint32_t *start = sparse->start;
    uint32_t *cursor = context_alloc(context, vertex_count, sizeof *cursor);
    if (!cursor) {
        return false;
    }
    start[0] = 0;
    for (Vertex vertex = 0; vertex < vertex_count; vertex++) {
        start[vertex + 1] =
            start[vertex] +
            (vertex < rows->count ? rows->uses[vertex] : cols->uses[vertex - rows->count]);
        cursor[vertex] = start[vertex];
        if (!context_step(context, vertex)) {
            return false;
        }
    }
    for (uint32_t i = 0; i < hole_count; i++) {
        sparse->adjacent[cursor[rows->count + cols->rank[i]]++] = rows->rank[i];
        if (!context_step(context, i)) {
            return false;
        }
    }
    memcpy(cursor, start, vertex_count * sizeof *cursor);
    return transpose(context, sparse, rows->count, vertex_count, cursor) &&
           transpose(context, sparse, 0, rows->count, cursor) && drop_repeats(context, sparse);
}

static bool rank_lines(Context *context, const LineCoverInstance *instance, Side side,
                       Ranks *ranks) {
    uint32_t *list = context_alloc(context, instance->hole_count, sizeof *list);
    for (uint32_t i = 0; list && i < instance->hole_count && context_step(context, i); i++) {
        list[i] = side == SIDE_LEFT ? instance->holes[i].row : instance->holes[i].col;
    }
    return ranks_build(context, list, instance->hole_count,
                       side == SIDE_LEFT ? instance->grid.rows : instance->grid.cols, ranks);
}

LineGraph *sparse_graph_build(Context *context, const LineCoverInstance *instance) {
    Ranks rows;
    Ranks cols;
    if (!rank_lines(context, instance, SIDE_LEFT, &rows) ||
        !rank_lines(context, instance, SIDE_RIGHT, &cols)) {
        return NULL;
    }
    const uint32_t vertex_count = rows.count + cols.count;
    SparseGraph *sparse = context_alloc(context, 1, sizeof *sparse);
    uint32_t *numbers = context_alloc(context, vertex_count, sizeof *numbers);
    uint32_t *start = context_alloc(context, (size_t)vertex_count + 1, sizeof *start);
    Vertex *adjacent = context_alloc(context, instance->hole_count, 2 * sizeof *adjacent);
    if (!sparse || !numbers || !start || !adjacent) {
        return NULL;
    }
    for (Vertex vertex = 0; vertex < vertex_count && context_step(context, vertex); vertex++) {
        numbers[vertex] =
            vertex < rows.count ? rows.numbers[vertex] : cols.numbers[vertex - rows.count];
    }
    *sparse = (SparseGraph){
        .lines = {.graph = {.form = &SPARSE_FORM, .vertex_count = vertex_count},
                  .row_count = rows.count,
                  .line_numbers = numbers},
        .start = start,
        .adjacent = adjacent,
    };
    Mark scratch = context_mark(context);
    if (!link_holes(context, sparse, &rows, &cols, instance->hole_count)) {
        return NULL;
    }
    context_rewind(context, scratch);
    ranks_free(context, &rows);
    ranks_free(context, &cols);
    return &sparse->lines;
}

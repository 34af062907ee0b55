/* Maximum matching in adjacency lists: Karp and Sipser's start, then rounds of push-relabel.
 *
 * The rows that the start leaves unmatched are active, and such columns are free. A round begins
 * with a global relabel, which drops the rows that have no augmenting path and so never will. With
 * no active row left, the matching is maximum.
 *
 * Suppose that all paths cross one dense block, and then differ in length. The whole block's labels
 * must climb for each path, so a round gains just one pair. From their other ends the same paths
 * are all walked at once. So when rounds gain little, the rows and the columns swap roles.
 *
 * Worst case, for V vertices and E holes: O(E√V). A round takes O(E), and after about √V of them
 * Hopcroft-Karp takes over, which from any matching needs O(√V) phases of O(E).
 */
#include "solvers/line_cover/sparse_match.h"

#include "solvers/base/common.h"
#include "solvers/line_cover/karp_sipser.h"
#include "solvers/line_cover/renumber.h"

/* Makes all unmatched vertices of the side active. */
static bool activate(SparseMatcher *matcher, Side side) {
    const Range range = side_range(&matcher->sparse->lines, side);
    matcher->side = side;
    matcher->active_count = 0;
    for (uint32_t i = 0; i < range.count && context_step(matcher->context, i); i++) {
        matcher->active[matcher->active_count] = range.first + i;
        matcher->active_count += matcher->sparse->mate[range.first + i] == NO_VERTEX;
    }
    return !matcher->context->halt;
}

/* A round has stalled if it matches few of the active rows. That also happens while rows are still
 * moving along a long band, where a swap would undo their progress. So the first few stalls do not
 * cause a swap. */
static bool run_rounds(SparseMatcher *matcher, uint32_t max_rounds) {
    enum { STALL_SHARE = 10, STALLS_ALLOWED = 5 };
    uint32_t stalls = 0;
    for (uint32_t round = 0; round < max_rounds && matcher->active_count > 0; round++) {
        if (!sparse_global_relabel(matcher)) {
            return false;
        }
        const uint32_t before = matcher->active_count;
        if (!sparse_push_round(matcher)) {
            return false;
        }
        const uint32_t left = matcher->active_count;
        const bool stalled = left > 2 && before - left <= max_u32(1, before / STALL_SHARE);
        if (stalled && ++stalls > STALLS_ALLOWED && !activate(matcher, !matcher->side)) {
            return false;
        }
    }
    return true;
}

static bool finish(SparseMatcher *matcher, uint32_t max_rounds) {
    bool going = run_rounds(matcher, max_rounds);
    while (going && matcher->active_count > 0) {
        going = sparse_global_relabel(matcher) && sparse_hopcroft_karp_phase(matcher);
    }
    return going;
}

static bool finish_renumbered(SparseMatcher matcher, uint32_t max_rounds) {
    SparseGraph *sparse = matcher.sparse;
    Renumbered copy;
    matcher.sparse = &copy.sparse;
    return renumber(matcher.context, sparse, &copy) && activate(&matcher, matcher.side) &&
           finish(&matcher, max_rounds) && renumber_undo(matcher.context, &copy, sparse);
}

/* Renumbering costs about two rounds, so it is for a graph that outgrows the cache and, after its
 * first rounds, seems to need many more. */
static bool improve(SparseMatcher *matcher, SparseLimits limits) {
    enum { FIRST_ROUNDS = 2, MANY_ACTIVE = 32 };
    if (!activate(matcher, SIDE_LEFT) ||
        !run_rounds(matcher, min_u32(limits.max_rounds, FIRST_ROUNDS))) {
        return false;
    }
    if (matcher->active_count >= MANY_ACTIVE &&
        matcher->sparse->lines.graph.vertex_count > limits.cached_vertices) {
        return finish_renumbered(*matcher, limits.max_rounds);
    }
    return finish(matcher, limits.max_rounds);
}

bool sparse_graph_match_within(Context *context, SparseGraph *sparse, SparseLimits limits) {
    const Bigraph *graph = &sparse->lines.graph;
    const uint32_t rows = sparse->lines.row_count;
    const uint32_t cols = graph->vertex_count - rows;
    sparse->mate = context_alloc_filled(context, graph->vertex_count, sizeof(Vertex), 0xff);
    if (!sparse->mate || !sparse_karp_sipser(context, sparse)) {
        return false;
    }
    if (graph->matching_size == min_u32(rows, cols)) {
        return true;
    }
    const Mark scratch = context_mark(context);
    SparseMatcher matcher = {.context = context, .sparse = sparse};
    matcher.label = context_alloc(context, graph->vertex_count, sizeof(uint32_t));
    matcher.active =
        context_alloc(context, max_u32(rows, cols) - graph->matching_size + 1, sizeof(Vertex));
    const bool finished = !context->halt && improve(&matcher, limits);
    context_rewind(context, scratch);
    return finished;
}

bool sparse_graph_match(Context *context, Bigraph *graph) {
    SparseLimits limits = {.max_rounds = 1, .cached_vertices = 1 << 21};
    while ((uint64_t)limits.max_rounds * limits.max_rounds < graph->vertex_count) {
        limits.max_rounds *= 2;
    }
    return sparse_graph_match_within(context, (SparseGraph *)graph, limits);
}

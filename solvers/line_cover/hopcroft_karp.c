/* A phase of Hopcroft-Karp: depth-first searches that go only to a label one less than the last,
 * and enter no column twice. Each row that it leaves active is then farther from a free column. */
#include "solvers/base/common.h"
#include "solvers/line_cover/sparse_match.h"

/* Added to a column's label, which puts it above UNREACHED. */
#define ENTERED UINT32_C(0x80000000)

/* A row on the path, and where in `adjacent` its next column to try is. */
typedef struct {
    Vertex row;
    uint32_t next;
} Step;

static uint32_t distance_of(const SparseMatcher *matcher, Vertex row) {
    const SparseGraph *sparse = matcher->sparse;
    uint32_t lowest = UNREACHED;
    for (uint32_t i = sparse->start[row]; i < sparse->start[row + 1]; i++) {
        lowest = min_u32(lowest, matcher->label[sparse->adjacent[i]] & ~ENTERED);
    }
    return lowest;
}

/* Each row of the path takes the column that it tried last. */
static void augment(SparseGraph *sparse, const Step *path, size_t length) {
    for (const Step *step = path; step < path + length; step++) {
        const Vertex col = sparse->adjacent[step->next - 1];
        sparse->mate[step->row] = col;
        sparse->mate[col] = step->row;
    }
    sparse->lines.graph.matching_size++;
}

static bool search_from(SparseMatcher *matcher, Vertex root, Step *path) {
    SparseGraph *sparse = matcher->sparse;
    const uint32_t distance = distance_of(matcher, root);
    path[0] = (Step){root, sparse->start[root]};
    for (uint32_t length = 1; length > 0 && context_spend(matcher->context, 1);) {
        Step *step = &path[length - 1];
        if (step->next == sparse->start[step->row + 1]) {
            length--;
            continue;
        }
        const Vertex col = sparse->adjacent[step->next++];
        if (matcher->label[col] != distance - (length - 1)) {
            continue;
        }
        matcher->label[col] |= ENTERED;
        const Vertex row = sparse->mate[col];
        if (row == NO_VERTEX) {
            augment(sparse, path, length);
            break;
        }
        path[length++] = (Step){row, sparse->start[row]};
    }
    return !matcher->context->halt;
}

bool sparse_hopcroft_karp_phase(SparseMatcher *matcher) {
    const SparseGraph *sparse = matcher->sparse;
    Step *path = context_alloc(matcher->context, (size_t)sparse->lines.graph.matching_size + 1,
                               sizeof *path);
    uint32_t kept = 0;
    for (uint32_t n = 0; path && n < matcher->active_count; n++) {
        const Vertex root = matcher->active[n];
        if (!search_from(matcher, root, path)) {
            return false;
        }
        matcher->active[kept] = root;
        kept += sparse->mate[root] == NO_VERTEX;
    }
    matcher->active_count = kept;
    context_free(matcher->context, path);
    return path != NULL;
}

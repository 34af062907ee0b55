/* That some least cover has a property is shown by such a cover, which is checked edge by edge.
 *
 * That none has is shown by unit propagation. Given a maximum matching, a set is a least cover just
 * if it has an end of every edge, only one end of each matched edge, and no unmatched vertex. So:
 *
 *     a vertex is out  =>  its neighbours are in
 *     a vertex is in   =>  its mate is out, and it is a contradiction if it has none
 *
 * These are clauses of two literals, and some cover satisfies them all. Hence, as in 2-SAT, an
 * assumption holds in some least cover just if propagating it meets no contradiction.
 */
#include "solvers/cover/verify.h"

typedef enum { UNKNOWN, IN, OUT } Value;

typedef struct {
    Context *context;
    const Bigraph *graph;
    Vertex *neighbours;
    uint8_t *value; /* By vertex, a Value. */
    Vertex *queue;  /* The vertices that are out; from `head` on, not yet propagated. */
    size_t head, tail;
    bool contradiction;
} Checker;

static bool checker_init(Context *context, const Bigraph *graph, Checker *checker) {
    *checker = (Checker){.context = context, .graph = graph};
    checker->neighbours = context_alloc(context, graph->max_degree, sizeof(Vertex));
    checker->value = context_zalloc(context, graph->vertex_count, 1);
    /* One end of each matched edge, and the vertex that an assumption puts out. */
    checker->queue = context_alloc(context, (size_t)graph->matching_size + 1, sizeof(Vertex));
    return !context->halt;
}

/* The vertex is not in: if it were, its mate would be out, and put_in would have seen that. */
static void put_out(Checker *checker, Vertex vertex) {
    if (checker->value[vertex] == OUT) {
        return;
    }
    if (checker->tail > checker->graph->matching_size) { /* Only if the mates are false. */
        checker->contradiction = true;
    } else {
        checker->value[vertex] = OUT;
        checker->queue[checker->tail++] = vertex;
    }
}

static void put_in(Checker *checker, Vertex vertex) {
    const Vertex mate = checker->graph->form->mate(checker->graph, vertex);
    if (checker->value[vertex] == OUT || mate >= checker->graph->vertex_count) {
        checker->contradiction = true;
    } else {
        checker->value[vertex] = IN;
        put_out(checker, mate);
    }
}

static void put_neighbours_in(Checker *checker, Vertex vertex) {
    const Bigraph *graph = checker->graph;
    const uint32_t degree = graph->form->neighbours(graph, vertex, checker->neighbours);
    for (uint32_t i = 0; i < degree; i++) {
        if (checker->value[checker->neighbours[i]] != IN) {
            put_in(checker, checker->neighbours[i]);
        }
    }
    context_spend(checker->context, degree + 1);
}

/* Whether some least cover agrees with all that has been put in and out. */
static bool propagate(Checker *checker) {
    while (checker->head < checker->tail && !checker->contradiction && !checker->context->halt) {
        put_neighbours_in(checker, checker->queue[checker->head++]);
    }
    return !checker->contradiction;
}

static bool can_be_in(Checker *checker, Vertex vertex) {
    put_in(checker, vertex);
    return propagate(checker);
}

static bool can_be_out(Checker *checker, Vertex vertex) {
    put_out(checker, vertex);
    return propagate(checker);
}

static bool is_least_cover(Checker *checker, const uint8_t *set) {
    const Bigraph *graph = checker->graph;
    uint32_t size = 0;
    for (size_t vertex = 0, count = graph->vertex_count; vertex < count; vertex++) {
        size += set[vertex] != 0;
    }
    bool covers = size == graph->matching_size;
    for (Vertex vertex = 0; vertex < graph->vertex_count && covers; vertex++) {
        uint32_t degree = 0;
        if (!set[vertex] && graph->form->side(graph, vertex) == SIDE_LEFT) {
            degree = graph->form->neighbours(graph, vertex, checker->neighbours);
        }
        for (uint32_t i = 0; i < degree; i++) {
            covers &= set[checker->neighbours[i]] != 0;
        }
        if (!context_step(checker->context, vertex) ||
            (degree > 0 && !context_spend(checker->context, degree))) {
            return false;
        }
    }
    return covers;
}

static bool is_subset(const Bigraph *graph, const uint8_t *set, const uint8_t *other) {
    uint8_t outside = 0;
    for (size_t vertex = 0, count = graph->vertex_count; vertex < count; vertex++) {
        outside |= (set[vertex] != 0) & (other[vertex] == 0);
    }
    return !outside;
}

static bool leads_to_least_cover(Checker *checker, const uint8_t *attempt, const Hint *hint) {
    return hint->cover && hint->cover[hint->vertex] &&
           is_subset(checker->graph, attempt, hint->cover) && is_least_cover(checker, hint->cover);
}

static bool conflicts(Checker *checker, const uint8_t *attempt, const Hint *hint) {
    const Vertex rival = hint->rival;
    return rival < checker->graph->vertex_count && attempt[rival] && hint->cover &&
           hint->cover[rival] && is_least_cover(checker, hint->cover) &&
           can_be_in(checker, hint->vertex) && checker->value[rival] == OUT;
}

static bool hint_is_true(Checker *checker, const uint8_t *attempt, const Hint *hint) {
    const Vertex vertex = hint->vertex;
    if (hint->kind != HINT_DONE && vertex >= checker->graph->vertex_count) {
        return false;
    }
    switch (hint->kind) {
    case HINT_DONE:
        return is_least_cover(checker, attempt);
    case HINT_ADD_FORCED:
        return !attempt[vertex] && leads_to_least_cover(checker, attempt, hint) &&
               !can_be_out(checker, vertex);
    case HINT_ADD:
        return !attempt[vertex] && leads_to_least_cover(checker, attempt, hint);
    case HINT_REMOVE_USELESS:
        return attempt[vertex] && !can_be_in(checker, vertex);
    case HINT_REMOVE_CONFLICT:
        return attempt[vertex] && conflicts(checker, attempt, hint);
    }
    return false;
}

bool cover_verify_hint(Context *context, const Bigraph *graph, const uint8_t *attempt,
                       const Hint *hint, bool *proven) {
    Mark scratch = context_mark(context);
    Checker checker;
    *proven = checker_init(context, graph, &checker) && hint_is_true(&checker, attempt, hint) &&
              !context->halt;
    context_rewind(context, scratch);
    return !context->halt;
}

/* With no assumption, propagation from the unmatched vertices decides just what all least covers
 * agree on. Of the pairs that it leaves, all left ends complete a least cover, as do all right. */
static bool choices_are_true(Checker *checker, const Choices *choices) {
    const Bigraph *graph = checker->graph;
    for (Vertex vertex = 0; vertex < graph->vertex_count && context_step(checker->context, vertex);
         vertex++) {
        if (checker->value[vertex] == UNKNOWN && graph->form->mate(graph, vertex) == NO_VERTEX) {
            checker->value[vertex] = OUT;
            put_neighbours_in(checker, vertex);
        }
    }
    if (!propagate(checker)) {
        return false;
    }
    const uint8_t *value = checker->value;
    uint8_t differ = 0;
    for (size_t vertex = 0, count = graph->vertex_count; vertex < count; vertex++) {
        differ |= choices->always[vertex] ^ (value[vertex] == IN);
        differ |= choices->sometimes[vertex] ^ (value[vertex] == UNKNOWN);
    }
    return !differ;
}

bool cover_verify_choices(Context *context, const Bigraph *graph, const Choices *choices,
                          bool *proven) {
    Mark scratch = context_mark(context);
    Checker checker;
    *proven = checker_init(context, graph, &checker) && choices_are_true(&checker, choices) &&
              !context->halt;
    context_rewind(context, scratch);
    return !context->halt;
}

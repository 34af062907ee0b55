#include "solvers/cover/choices.h"

bool cover_choices(Context *context, const Bigraph *graph, Choices *choices) {
    const size_t count = graph->vertex_count;
    uint8_t *restrict left = context_alloc(context, count, 1);
    uint8_t *restrict right = context_alloc(context, count, 1);
    if (!left || !right || !graph->form->least_cover(context, graph, SIDE_LEFT, NULL, left) ||
        !graph->form->least_cover(context, graph, SIDE_RIGHT, NULL, right)) {
        return false;
    }
    for (size_t vertex = 0; vertex < count; vertex++) {
        uint8_t both = left[vertex] & right[vertex];
        right[vertex] ^= left[vertex];
        left[vertex] = both;
    }
    *choices = (Choices){.always = left, .sometimes = right};
    return true;
}

/* The first vertex that is in `set` and not in `other`, or NO_VERTEX. */
static Vertex first_only_in(const Bigraph *graph, const uint8_t *set, const uint8_t *other) {
    enum { BLOCK = 64 };
    size_t vertex = 0;
    for (; vertex + BLOCK <= graph->vertex_count; vertex += BLOCK) {
        uint8_t any = 0;
        for (size_t i = vertex; i < vertex + BLOCK; i++) {
            any |= set[i] > other[i];
        }
        if (any) {
            break;
        }
    }
    while (vertex < graph->vertex_count && set[vertex] <= other[vertex]) {
        vertex++;
    }
    return vertex < graph->vertex_count ? (Vertex)vertex : NO_VERTEX;
}

static bool set_hint(Hint *hint, HintKind kind, Vertex vertex) {
    *hint = (Hint){
        .kind = vertex == NO_VERTEX ? HINT_DONE : kind, .vertex = vertex, .rival = NO_VERTEX};
    return vertex != NO_VERTEX;
}

/* Of the least covers that hold the hint's vertex, which is a left one, the one found here holds
 * every right vertex that any of them does. So a right vertex that it lacks is a rival. */
static bool find_rival(Context *context, const Bigraph *graph, const uint8_t *attempt, Hint *hint) {
    uint8_t *required = context_zalloc(context, graph->vertex_count, 1);
    uint8_t *cover = context_alloc(context, graph->vertex_count, 1);
    if (!required || !cover) {
        return false;
    }
    required[hint->vertex] = 1;
    if (!graph->form->least_cover(context, graph, SIDE_RIGHT, required, cover)) {
        return false;
    }
    for (Vertex vertex = 0; vertex < graph->vertex_count && context_step(context, vertex);
         vertex++) {
        if (attempt[vertex] > cover[vertex] && graph->form->side(graph, vertex) == SIDE_RIGHT) {
            hint->rival = vertex;
            break;
        }
    }
    return !context->halt;
}

bool cover_hint(Context *context, const Bigraph *graph, const uint8_t *attempt, Hint *hint) {
    Choices choices;
    if (!cover_choices(context, graph, &choices)) {
        return false;
    }
    uint8_t *in_some = choices.sometimes;
    for (size_t vertex = 0, count = graph->vertex_count; vertex < count; vertex++) {
        in_some[vertex] |= choices.always[vertex];
    }
    if (set_hint(hint, HINT_REMOVE_USELESS, first_only_in(graph, attempt, in_some))) {
        return true;
    }
    /* Of the least covers that hold the attempt's right vertices, this one holds every left vertex
     * that any of them does. So if it does not hold the whole attempt, none does. */
    uint8_t *cover = context_alloc(context, graph->vertex_count, 1);
    if (!cover || !graph->form->least_cover(context, graph, SIDE_LEFT, attempt, cover)) {
        return false;
    }
    if (!set_hint(hint, HINT_REMOVE_CONFLICT, first_only_in(graph, attempt, cover)) &&
        !set_hint(hint, HINT_ADD_FORCED, first_only_in(graph, choices.always, attempt))) {
        set_hint(hint, HINT_ADD, first_only_in(graph, cover, attempt));
    }
    hint->cover = cover;
    return hint->kind != HINT_REMOVE_CONFLICT || find_rival(context, graph, attempt, hint);
}

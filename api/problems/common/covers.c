#include "api/problems/common/covers.h"

#include "api/reply/json.h"
#include "exercises/cover/walkthrough.h"
#include "solvers/cover/verify.h"

static bool put_choices(Call *call, const CoverStyle *style, const Bigraph *graph) {
    Choices choices;
    bool proven = false;
    if (!cover_choices(call->context, graph, &choices) ||
        !cover_verify_choices(call->context, graph, &choices, &proven) ||
        !call_require_proof(call, proven)) {
        return false;
    }
    put_open(call->out, "choices", '{');
    style->put_set(call->out, "always", graph, choices.always);
    style->put_set(call->out, "sometimes", graph, choices.sometimes);
    put_close(call->out, '}');
    return true;
}

typedef struct {
    Buffer *out;
    const CoverStyle *style;
    const Bigraph *graph;
    Walkthrough walk;
    const uint8_t *cover;
    uint8_t *set; /* Scratch. */
} Steps;

typedef bool Predicate(const Steps *steps, Vertex vertex, Side side);

/* The vertices that have an edge and pass the test. */
static void put_selected_vertices(Steps *steps, const char *key, Predicate *predicate) {
    const Bigraph *graph = steps->graph;
    for (Vertex vertex = 0; vertex < graph->vertex_count; vertex++) {
        steps->set[vertex] = graph->form->neighbours(graph, vertex, steps->walk.around) > 0 &&
                             predicate(steps, vertex, graph->form->side(graph, vertex));
    }
    steps->style->put_set(steps->out, key, graph, steps->set);
}

static bool is_left(const Steps *steps, Vertex vertex, Side side) {
    (void)steps, (void)vertex;
    return side == SIDE_LEFT;
}

static bool is_right(const Steps *steps, Vertex vertex, Side side) {
    return !is_left(steps, vertex, side);
}

static bool is_unmatched(const Steps *steps, Vertex vertex, Side side) {
    return side == SIDE_LEFT && steps->walk.mate[vertex] == NO_VERTEX;
}

/* König's search reaches the same vertices from any maximum matching, so the cover tells which. */
static bool is_reached(const Steps *steps, Vertex vertex, Side side) {
    return steps->cover[vertex] == (side == SIDE_RIGHT);
}

static void put_augment_step(Steps *steps, uint32_t matched) {
    const Walkthrough *walk = &steps->walk;
    Phrase from = steps->style->name(steps->graph, walk->path[0]);
    Phrase to = steps->style->name(steps->graph, walk->path[walk->path_length - 1]);
    Phrase move = walk->path_length == 2
                      ? phrase("Pair %s with %s, which is free.", from.text, to.text)
                      : phrase("No partner of %s is free, but a path of unpaired and paired edges "
                               "by turns leads to %s. Swap them all, moving %s.",
                               from.text, to.text, counted(walk->path_length / 2 - 1, "pair").text);
    put_step(steps->out, "augment",
             phrase("%s That makes %s.", move.text, counted(matched, "pair").text).text);
    put_open(steps->out, "path", '[');
    steps->style->put_path(steps->out, steps->graph, walk->path, walk->path_length);
    put_close(steps->out, ']');
    put_close(steps->out, '}');
}

static void put_closing_steps(Steps *steps) {
    const CoverStyle *style = steps->style;
    Buffer *out = steps->out;
    put_step(out, "reach",
             phrase("No augmenting path is left. Start from the unpaired %s, if any, and mark all "
                    "that unpaired and paired edges lead to by turns.",
                    style->left)
                 .text);
    put_selected_vertices(steps, "unmatched", is_unmatched);
    put_selected_vertices(steps, "reached", is_reached);
    put_close(out, '}');

    put_step(out, "cover",
             phrase("Take the %s that were not reached and the %s that were. That covers every "
                    "edge with one end of each pair, so the answer is %u, and no fewer can do.",
                    style->left, style->right, steps->graph->matching_size)
                 .text);
    style->put_set(out, "cover", steps->graph, steps->cover);
    put_open(out, "matching", '[');
    for (Vertex vertex = 0; vertex < steps->graph->vertex_count; vertex++) {
        Vertex mate = steps->walk.mate[vertex];
        if (mate != NO_VERTEX && vertex < mate) {
            style->put_edge(out, steps->graph, vertex, mate);
        }
    }
    put_close(out, ']');
    put_close(out, '}');
}

static bool put_steps(Call *call, const CoverStyle *style, const Bigraph *graph) {
    Context *context = call->context;
    uint8_t *cover = context_alloc(context, graph->vertex_count, 1);
    Steps steps = {.out = call->out, .style = style, .graph = graph, .cover = cover};
    steps.set = context_alloc(context, graph->vertex_count, 1);
    if (!walkthrough_start(context, graph, &steps.walk) ||
        !graph->form->least_cover(context, graph, SIDE_LEFT, NULL, cover)) {
        return false;
    }
    put_open(call->out, "steps", '[');
    put_step(call->out, "graph", style->sides);
    put_selected_vertices(&steps, "left", is_left);
    put_selected_vertices(&steps, "right", is_right);
    put_close(call->out, '}');

    uint32_t matched = 0;
    while (walkthrough_next(context, &steps.walk) && context_spend(context, sizeof(Phrase))) {
        put_augment_step(&steps, ++matched);
    }
    put_closing_steps(&steps);
    put_close(call->out, ']');
    return !context->halt && call_require_proof(call, matched == graph->matching_size);
}

bool put_cover_extras(Call *call, const CoverStyle *style, const Bigraph *graph, unsigned include) {
    return (!includes(include, PART_CHOICES) || put_choices(call, style, graph)) &&
           (!includes(include, PART_STEPS) || put_steps(call, style, graph));
}

void put_useless_hint(Buffer *out, const CoverStyle *style, const char *name) {
    put_hint(out, "remove",
             phrase("%s %s: no smallest %s has it.", style->take_back, name, style->solution).text);
}

bool put_cover_hint(Call *call, const CoverStyle *style, const Bigraph *graph,
                    const uint8_t *attempt) {
    Buffer *out = call->out;
    Hint hint;
    bool proven = false;
    if (!cover_hint(call->context, graph, attempt, &hint) ||
        !cover_verify_hint(call->context, graph, attempt, &hint, &proven) ||
        !call_require_proof(call, proven)) {
        return false;
    }
    if (hint.kind == HINT_DONE) {
        put_hint(out, "done", phrase("You have a smallest %s.", style->solution).text);
        return true;
    }
    Phrase name = style->name(graph, hint.vertex);
    if (hint.kind == HINT_REMOVE_USELESS) {
        put_useless_hint(out, style, name.text);
    } else if (hint.kind == HINT_REMOVE_CONFLICT) {
        put_hint(out, "remove",
                 phrase("%s %s: it could be right, but not together with the %s that you chose.",
                        style->take_back, name.text, style->right)
                     .text);
    } else {
        put_hint(out, "add",
                 phrase(hint.kind == HINT_ADD_FORCED ? "%s %s: every smallest %s has it."
                                                     : "%s %s: it leads on to a smallest %s.",
                        style->take, name.text, style->solution)
                     .text);
    }
    uint8_t *move = context_zalloc(call->context, graph->vertex_count, 1);
    if (move) {
        move[hint.vertex] = 1;
        style->put_set(out, "move", graph, move);
    }
    return move != NULL;
}

bool refuse_repeat(Call *call, const Place *place, const char *name) {
    return call_fail(call, FAULT_INVALID_VALUE, place,
                     phrase("%s is %s, but that is listed already, and may come only once",
                            place_label(place).text, name));
}

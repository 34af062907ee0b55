#include "api/problems/common/cover_steps.h"

#include "api/reply/json.h"
#include "exercises/cover/walkthrough.h"

typedef struct {
    Buffer *out;
    const CoverProblem *problem;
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
    steps->problem->put_set(steps->out, key, graph, steps->set);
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
    Phrase from = steps->problem->element(steps->graph, walk->path[0]).name;
    Phrase to = steps->problem->element(steps->graph, walk->path[walk->path_length - 1]).name;
    Phrase move = walk->path_length == 2
                      ? phrase("Pair %s with %s, which is free.", from.text, to.text)
                      : phrase("No partner of %s is free, but a path of unpaired and paired edges "
                               "by turns leads to %s. Swap them all, moving %s.",
                               from.text, to.text, counted(walk->path_length / 2 - 1, "pair").text);
    put_step(steps->out, "augment",
             phrase("%s That makes %s.", move.text, counted(matched, "pair").text).text);
    put_open(steps->out, "path", '[');
    steps->problem->put_path(steps->out, steps->graph, walk->path, walk->path_length);
    put_close(steps->out, ']');
    put_close(steps->out, '}');
}

static void put_closing_steps(Steps *steps) {
    const CoverProblem *problem = steps->problem;
    Buffer *out = steps->out;
    put_step(out, "reach",
             phrase("No more pairs can be made. Start from the unpaired %s, if any, and mark all "
                    "that unpaired and paired edges lead to by turns.",
                    problem->left)
                 .text);
    put_selected_vertices(steps, "unmatched", is_unmatched);
    put_selected_vertices(steps, "reached", is_reached);
    put_close(out, '}');

    put_step(out, "cover",
             phrase("Take the %s that were not reached and the %s that were. That covers every "
                    "edge with one end of each pair, so the answer is %u, and no fewer can do.",
                    problem->left, problem->right, steps->graph->matching_size)
                 .text);
    problem->put_set(out, "cover", steps->graph, steps->cover);
    put_open(out, "matching", '[');
    for (Vertex vertex = 0; vertex < steps->graph->vertex_count; vertex++) {
        Vertex mate = steps->walk.mate[vertex];
        if (mate != NO_VERTEX && vertex < mate) {
            problem->put_edge(out, steps->graph, vertex, mate);
        }
    }
    put_close(out, ']');
    put_close(out, '}');
}

bool put_cover_steps(Call *call, const Bigraph *graph) {
    const CoverProblem *problem = call->problem->cover;
    Context *context = call->context;
    uint8_t *cover = context_alloc(context, graph->vertex_count, 1);
    Steps steps = {.out = call->out, .problem = problem, .graph = graph, .cover = cover};
    steps.set = context_alloc(context, graph->vertex_count, 1);
    if (!walkthrough_start(context, graph, &steps.walk) ||
        !graph->form->least_cover(context, graph, SIDE_LEFT, NULL, cover)) {
        return false;
    }
    put_open(call->out, "steps", '[');
    put_step(call->out, "graph", problem->sides);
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

#include "solvers/cover/walkthrough.h"

static Vertex *vertex_table(Context *context, const Bigraph *graph) {
    return context_alloc_filled(context, graph->vertex_count, sizeof(Vertex), 0xff);
}

bool walkthrough_start(Context *context, const Bigraph *graph, Walkthrough *walk) {
    *walk = (Walkthrough){
        .graph = graph,
        .mate = vertex_table(context, graph),
        .path = vertex_table(context, graph),
        .came_from = vertex_table(context, graph),
        .seen_from = vertex_table(context, graph),
        .queue = vertex_table(context, graph),
        .around = vertex_table(context, graph),
    };
    return !context->halt;
}

/* The nearest unmatched right vertex that an alternating path from `root` reaches. */
static Vertex search(Context *context, Walkthrough *walk, Vertex root) {
    size_t tail = 0;
    walk->queue[tail++] = root;
    for (size_t head = 0; head < tail; head++) {
        uint32_t count =
            walk->graph->form->neighbours(walk->graph, walk->queue[head], walk->around);
        if (!context_spend(context, count + 1)) {
            break;
        }
        for (uint32_t i = 0; i < count; i++) {
            Vertex right = walk->around[i];
            if (walk->seen_from[right] == root) {
                continue;
            }
            walk->seen_from[right] = root;
            walk->came_from[right] = walk->queue[head];
            if (walk->mate[right] == NO_VERTEX) {
                return right;
            }
            walk->queue[tail++] = walk->mate[right];
        }
    }
    return NO_VERTEX;
}

static void augment(Walkthrough *walk, Vertex end) {
    walk->path_length = 0;
    for (Vertex right = end; right != NO_VERTEX; right = walk->mate[walk->came_from[right]]) {
        walk->path_length += 2;
    }
    Vertex right = end;
    for (uint32_t i = walk->path_length; i > 0; i -= 2) {
        Vertex left = walk->came_from[right];
        walk->path[i - 2] = left;
        walk->path[i - 1] = right;
        Vertex earlier = walk->mate[left];
        walk->mate[left] = right;
        walk->mate[right] = left;
        right = earlier;
    }
}

bool walkthrough_next(Context *context, Walkthrough *walk) {
    while (walk->next_root < walk->graph->vertex_count && !context->halt) {
        Vertex root = walk->next_root++;
        bool is_left = walk->graph->form->side(walk->graph, root) == SIDE_LEFT;
        Vertex end = is_left ? search(context, walk, root) : NO_VERTEX;
        if (end != NO_VERTEX) {
            augment(walk, end);
            return true;
        }
    }
    return false;
}

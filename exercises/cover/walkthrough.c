#include "exercises/cover/walkthrough.h"

static Vertex *vertex_table(Context *context, const Bigraph *graph) {
    return context_alloc_filled(context, graph->vertex_count, sizeof(Vertex), 0xff);
}

bool walkthrough_start(Context *context, const Bigraph *graph, Walkthrough *walkthrough) {
    *walkthrough = (Walkthrough){
        .graph = graph,
        .mate = vertex_table(context, graph),
        .path = vertex_table(context, graph),
        .parent = vertex_table(context, graph),
        .visited_by = vertex_table(context, graph),
        .queue = vertex_table(context, graph),
        .around = vertex_table(context, graph),
    };
    return !context->halt;
}

/* The nearest unmatched right vertex that an alternating path from `root` reaches. */
static Vertex search(Context *context, Walkthrough *walkthrough, Vertex root) {
    size_t tail = 0;
    walkthrough->queue[tail++] = root;
    for (size_t head = 0; head < tail; head++) {
        uint32_t count = walkthrough->graph->form->neighbours(
            walkthrough->graph, walkthrough->queue[head], walkthrough->around);
        if (!context_spend(context, count + 1)) {
            break;
        }
        for (uint32_t i = 0; i < count; i++) {
            Vertex right = walkthrough->around[i];
            if (walkthrough->visited_by[right] == root) {
                continue;
            }
            walkthrough->visited_by[right] = root;
            walkthrough->parent[right] = walkthrough->queue[head];
            if (walkthrough->mate[right] == NO_VERTEX) {
                return right;
            }
            walkthrough->queue[tail++] = walkthrough->mate[right];
        }
    }
    return NO_VERTEX;
}

static void augment(Walkthrough *walkthrough, Vertex end) {
    walkthrough->path_length = 0;
    for (Vertex right = end; right != NO_VERTEX;
         right = walkthrough->mate[walkthrough->parent[right]]) {
        walkthrough->path_length += 2;
    }
    Vertex right = end;
    for (uint32_t i = walkthrough->path_length; i > 0; i -= 2) {
        Vertex left = walkthrough->parent[right];
        walkthrough->path[i - 2] = left;
        walkthrough->path[i - 1] = right;
        Vertex earlier = walkthrough->mate[left];
        walkthrough->mate[left] = right;
        walkthrough->mate[right] = left;
        right = earlier;
    }
}

bool walkthrough_next(Context *context, Walkthrough *walkthrough) {
    while (walkthrough->next_root < walkthrough->graph->vertex_count && !context->halt) {
        Vertex root = walkthrough->next_root++;
        bool is_left = walkthrough->graph->form->side(walkthrough->graph, root) == SIDE_LEFT;
        Vertex end = is_left ? search(context, walkthrough, root) : NO_VERTEX;
        if (end != NO_VERTEX) {
            augment(walkthrough, end);
            return true;
        }
    }
    return false;
}

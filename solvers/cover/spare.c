#include "solvers/cover/spare.h"

bool cover_find_spare(Context *context, const Bigraph *graph, const uint8_t *cover, Vertex *spare) {
    Vertex *around = context_alloc(context, graph->max_degree, sizeof *around);
    *spare = NO_VERTEX;
    for (Vertex vertex = 0; around && vertex < graph->vertex_count && *spare == NO_VERTEX;
         vertex++) {
        const uint32_t count = cover[vertex] ? graph->form->neighbours(graph, vertex, around) : 0;
        uint32_t covered = 0;
        while (covered < count && cover[around[covered]]) {
            covered++;
        }
        *spare = cover[vertex] && covered == count ? vertex : NO_VERTEX;
        if (!context_spend(context, count + 1)) {
            break;
        }
    }
    context_free(context, around);
    return !context->halt;
}

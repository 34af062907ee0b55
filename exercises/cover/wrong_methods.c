#include "exercises/cover/wrong_methods.h"

typedef struct {
    Context *context;
    const Bigraph *graph;
    Vertex *around;
    uint32_t *degree;   /* By vertex: its uncovered edges. */
    Vertex *candidates; /* Ascending: all that may yet be taken at the degrees in hand. */
    uint32_t candidate_count;
} Greedy;

/* Degrees only fall, so one pass in order takes exactly the vertices that the rule would take while
 * `degree` is the highest. */
static bool take_all_of_degree(Greedy *greedy, uint32_t degree, int64_t *size) {
    for (uint32_t n = 0; n < greedy->candidate_count; n++) {
        Vertex vertex = greedy->candidates[n];
        uint32_t count = 0;
        if (greedy->degree[vertex] == degree) {
            count = greedy->graph->form->neighbours(greedy->graph, vertex, greedy->around);
            for (uint32_t i = 0; i < count; i++) {
                greedy->degree[greedy->around[i]] -= greedy->degree[greedy->around[i]] > 0;
            }
            greedy->degree[vertex] = 0;
            ++*size;
        }
        if (!context_spend(greedy->context, count + 1)) {
            return false;
        }
    }
    return context_spend(greedy->context, 1);
}

/* Lists the vertices of at least the given degree. */
static void gather_candidates(Greedy *greedy, uint32_t floor) {
    greedy->candidate_count = 0;
    for (Vertex vertex = 0;
         vertex < greedy->graph->vertex_count && context_step(greedy->context, vertex); vertex++) {
        if (greedy->degree[vertex] >= floor) {
            greedy->candidates[greedy->candidate_count++] = vertex;
        }
    }
}

bool cover_greedily(Context *context, const Bigraph *graph, int64_t *size) {
    Mark scratch = context_mark(context);
    Greedy greedy = {.context = context, .graph = graph};
    greedy.around = context_alloc(context, graph->max_degree, sizeof(Vertex));
    greedy.degree = context_alloc(context, graph->vertex_count, sizeof(uint32_t));
    greedy.candidates = context_alloc(context, graph->vertex_count, sizeof(Vertex));
    if (context->halt) {
        return false;
    }
    uint32_t highest = 0;
    for (Vertex vertex = 0; vertex < graph->vertex_count; vertex++) {
        greedy.degree[vertex] = graph->form->neighbours(graph, vertex, greedy.around);
        highest = greedy.degree[vertex] > highest ? greedy.degree[vertex] : highest;
        if (!context_spend(context, greedy.degree[vertex] + 1)) {
            return false;
        }
    }
    /* Candidates are gathered anew each time the degree has halved. A vertex of degree d is so
     * passed over at most 2d times, and there are at most 30 gatherings. */
    *size = 0;
    for (uint32_t degree = highest; degree > 0;) {
        uint32_t floor = degree / 2 + 1;
        gather_candidates(&greedy, floor);
        for (; degree >= floor; degree--) {
            if (!take_all_of_degree(&greedy, degree, size)) {
                return false;
            }
        }
    }
    context_rewind(context, scratch);
    return true;
}

bool match_without_augmenting(Context *context, const Bigraph *graph, int64_t *size) {
    Mark scratch = context_mark(context);
    Vertex *around = context_alloc(context, graph->max_degree, sizeof *around);
    uint8_t *taken = context_zalloc(context, graph->vertex_count, 1);
    if (!around || !taken) {
        return false;
    }
    *size = 0;
    for (Vertex vertex = 0; vertex < graph->vertex_count; vertex++) {
        bool is_left = graph->form->side(graph, vertex) == SIDE_LEFT;
        uint32_t count = is_left ? graph->form->neighbours(graph, vertex, around) : 0;
        for (uint32_t i = 0; i < count; i++) {
            if (!taken[around[i]]) {
                taken[around[i]] = 1;
                ++*size;
                break;
            }
        }
        if (!context_spend(context, count + 1)) {
            return false;
        }
    }
    context_rewind(context, scratch);
    return true;
}

#include "exercises/line_cover/mistakes.h"

#include "exercises/cover/wrong_methods.h"
#include "solvers/base/common.h"
#include "solvers/line_cover/line_cover.h"

typedef bool GraphMethod(Context *context, Bigraph *graph, int64_t *result);

static bool on_graph(Context *context, const LineCoverInstance *instance, GraphMethod *method,
                     int64_t *result) {
    Mark scratch = context_mark(context);
    LineGraph *lines = line_graph_build(context, instance);
    bool finished = lines && method(context, &lines->graph, result);
    context_rewind(context, scratch);
    return finished;
}

static bool count_matching(Context *context, Bigraph *graph, int64_t *result) {
    bool finished = graph->form->match(context, graph);
    *result = graph->matching_size;
    return finished;
}

static bool count_smaller_side(Context *context, Bigraph *graph, int64_t *result) {
    Vertex *around = context_alloc(context, graph->max_degree, sizeof *around);
    uint32_t used[2] = {0, 0};
    for (Vertex vertex = 0; around && vertex < graph->vertex_count; vertex++) {
        uint32_t degree = graph->form->neighbours(graph, vertex, around);
        used[graph->form->side(graph, vertex)] += degree > 0;
        if (!context_spend(context, degree + 1)) {
            break;
        }
    }
    *result = min_u32(used[SIDE_LEFT], used[SIDE_RIGHT]);
    return !context->halt;
}

static bool count_greedy_cover(Context *context, Bigraph *graph, int64_t *result) {
    return cover_greedily(context, graph, result);
}

static bool count_greedy_matching(Context *context, Bigraph *graph, int64_t *result) {
    return match_without_augmenting(context, graph, result);
}

bool line_cover_answer(Context *context, const void *instance, int64_t *result) {
    return on_graph(context, instance, count_matching, result);
}

static bool one_direction(Context *context, const void *instance, int64_t *result) {
    return on_graph(context, instance, count_smaller_side, result);
}

static bool greedy_line(Context *context, const void *instance, int64_t *result) {
    return on_graph(context, instance, count_greedy_cover, result);
}

static bool no_augmenting(Context *context, const void *instance, int64_t *result) {
    return on_graph(context, instance, count_greedy_matching, result);
}

static bool wrong_polarity(Context *context, const void *instance, int64_t *result) {
    LineCoverInstance swapped = *(const LineCoverInstance *)instance;
    swapped.hole ^= 1;
    *result = NO_RESULT;
    return !swapped.grid.cells || line_cover_answer(context, &swapped, result);
}

const Mistake LINE_COVER_MISTAKES[] = {
    [ONE_DIRECTION] =
        {.id = "one-direction",
         .method = "Count the rows that hold a hole and the columns that do, and answer the "
                   "smaller count.",
         .remark = "This is what you get if you use only rows or only columns. Mixing the two can "
                   "take fewer boards.",
         .run = one_direction},
    [GREEDY_LINE] =
        {.id = "greedy-line",
         .method = "Lay the line with the most open holes until none is open. On a tie take a row "
                   "before a column, and then the lowest number.",
         .remark = "This is what you get if you always lay the board that covers the most open "
                   "holes. Boards that you need anyway may cover all of its holes.",
         .run = greedy_line},
    [NO_AUGMENTING] =
        {.id = "no-augmenting",
         .method = "From the top, give each row its leftmost hole in a column that no earlier row "
                   "took, and count the rows that get one.",
         .remark = "This is what you get if you pair each row with a column in which it has a "
                   "hole, and never undo a choice. Moving earlier rows to other columns, along "
                   "what is called an augmenting path, makes room for more pairs.",
         .run = no_augmenting},
    [WRONG_POLARITY] =
        {.id = "wrong-polarity",
         .method =
             "Cover the intact cells instead of the holes. It is skipped for a list of holes.",
         .remark = "This is what you get if you cover the intact cells instead of the holes. Check "
                   "which digit marks a hole.",
         .run = wrong_polarity},
};

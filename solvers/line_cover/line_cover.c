#include "solvers/line_cover/line_cover.h"

#include "solvers/line_cover/dense.h"
#include "solvers/line_cover/sparse.h"

LineGraph *line_graph_build(Context *context, const LineCoverInstance *instance) {
    return instance->grid.cells ? dense_graph_build(context, instance)
                                : sparse_graph_build(context, instance);
}

uint32_t line_graph_number(const LineGraph *lines, Vertex vertex) {
    if (lines->line_numbers) {
        return lines->line_numbers[vertex];
    }
    return vertex < lines->row_count ? vertex : vertex - lines->row_count;
}

Vertex line_graph_vertex(const LineGraph *lines, Side side, uint32_t number) {
    const Vertex end = side == SIDE_LEFT ? lines->row_count : lines->graph.vertex_count;
    Vertex low = side == SIDE_LEFT ? 0 : lines->row_count;
    if (!lines->line_numbers) {
        return low + number;
    }
    for (Vertex high = end; low < high;) {
        Vertex middle = low + (high - low) / 2;
        if (lines->line_numbers[middle] < number) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < end && lines->line_numbers[low] == number ? low : NO_VERTEX;
}

bool line_graph_list(Context *context, const LineGraph *lines, const uint8_t *set, Lines *list) {
    uint32_t count = 0;
    for (Vertex vertex = 0; vertex < lines->graph.vertex_count; vertex++) {
        count += set[vertex];
    }
    uint32_t *numbers = context_alloc(context, count, sizeof *numbers);
    if (!numbers) {
        return false;
    }
    uint32_t rows = 0;
    for (Vertex vertex = 0, listed = 0; listed < count; vertex++) {
        if (!context_step(context, vertex)) {
            return false;
        }
        numbers[listed] = line_graph_number(lines, vertex);
        listed += set[vertex];
        rows = vertex < lines->row_count ? listed : rows;
    }
    *list = (Lines){
        .rows = numbers, .row_count = rows, .cols = numbers + rows, .col_count = count - rows};
    return true;
}

/* Writes exactly `count` cells. If the matcher found fewer pairs than it counted, the rest lie
 * outside every grid, for the verifier to refuse. */
static bool list_matching(Context *context, const LineGraph *lines, Cell *holes, uint32_t count) {
    const Bigraph *graph = &lines->graph;
    uint32_t listed = 0;
    for (Vertex row = 0; row < lines->row_count && listed < count; row++) {
        Vertex col = graph->form->mate(graph, row);
        if (col >= lines->row_count && col < graph->vertex_count) {
            holes[listed++] = (Cell){line_graph_number(lines, row), line_graph_number(lines, col)};
        }
        if (!context_step(context, row)) {
            return false;
        }
    }
    while (listed < count) {
        holes[listed++] = (Cell){UINT32_MAX, UINT32_MAX};
    }
    return true;
}

bool line_cover_solve(Context *context, LineGraph *lines, LineCoverSolution *solution) {
    Bigraph *graph = &lines->graph;
    if (!graph->form->match(context, graph)) {
        return false;
    }
    solution->answer = graph->matching_size;
    solution->apart = context_alloc(context, solution->answer, sizeof *solution->apart);
    uint8_t *cover = context_alloc(context, graph->vertex_count, 1);
    if (!solution->apart || !cover ||
        !graph->form->least_cover(context, graph, SIDE_LEFT, NULL, cover) ||
        !line_graph_list(context, lines, cover, &solution->cover)) {
        return false;
    }
    context_free(context, cover);

    return list_matching(context, lines, solution->apart, solution->answer);
}

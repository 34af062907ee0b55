/* line-cover: cover every hole with the fewest full rows and columns.
 *
 * Make each row and each column a vertex, and each hole an edge between its row and its column.
 * The lines to lay are a least vertex cover of that bipartite graph. The proof is a matching: as
 * many holes as there are lines, no two in one line, each of which needs a line of its own.
 */
#pragma once

#include "solvers/cover/bigraph.h"
#include "solvers/grid.h"

#define LINE_COVER_MAX_SIDE UINT32_C(2147483647)

/* Either a grid, or (when grid.cells is NULL) its size and a list of holes. */
typedef struct {
    BitGrid grid;
    uint8_t hole;      /* The value of a hole in the grid. */
    const Cell *holes; /* In any order, and perhaps with repeats. */
    uint32_t hole_count;
    const int64_t *costs; /* If the grid stands for a cost matrix; only for showing it. Or NULL. */
} LineCoverInstance;

/* The instance's graph. Rows come first and then columns, each in ascending order. A list of holes
 * has vertices only for the lines that hold a hole. */
typedef struct {
    Bigraph graph;
    uint32_t row_count;
    const uint32_t *line_numbers; /* By vertex; NULL where every line is a vertex. */
} LineGraph;

/* Rows and columns, each strictly ascending. */
typedef struct {
    uint32_t *rows, *cols;
    uint32_t row_count, col_count;
} Lines;

typedef struct {
    uint32_t answer;
    Lines cover; /* The least cover with the most rows. */
    Cell *apart; /* `answer` holes, no two in one line, by ascending row. */
} LineCoverSolution;

/* The context owns all that these functions return. */
LineGraph *line_graph_build(Context *context, const LineCoverInstance *instance);

/* The number of the row or column that a vertex stands for. */
uint32_t line_graph_number(const LineGraph *lines, Vertex vertex);

/* The vertex of a row (SIDE_LEFT) or a column of the instance, or NO_VERTEX if it has none. */
Vertex line_graph_vertex(const LineGraph *lines, Side side, uint32_t number);

/* Lists a set of vertices as rows and columns. */
bool line_graph_list(Context *context, const LineGraph *lines, const uint8_t *set, Lines *list);

/* Matches the graph and reads the solution off it. */
bool line_cover_solve(Context *context, LineGraph *lines, LineCoverSolution *solution);

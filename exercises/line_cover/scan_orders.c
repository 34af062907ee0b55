#include "exercises/line_cover/scan_orders.h"

#include <string.h>

/* An order is a set of these bits. */
enum { COLS_FIRST = 1, LISTS_BACKWARD = 2, ROWS_BACKWARD = 4, COLS_BACKWARD = 8, ORDER_COUNT = 16 };

static uint32_t nth(uint32_t n, uint32_t count, bool backward) {
    return backward ? count - 1 - n : n;
}

static void build(const Candidate *grid, uint32_t order, SmallGraph *graph) {
    const uint32_t first_row = order & COLS_FIRST ? grid->cols : 0;
    const uint32_t first_col = order & COLS_FIRST ? 0 : grid->rows;
    graph->count = (uint8_t)(grid->rows + grid->cols);
    memset(graph->degree, 0, graph->count);
    for (uint32_t vertex = 0; vertex < graph->count; vertex++) {
        graph->is_left[vertex] = vertex < first_row + first_col;
    }
    for (uint32_t i = 0; i < grid->rows; i++) {
        for (uint32_t j = 0; j < grid->cols; j++) {
            const uint32_t row = nth(i, grid->rows, order & LISTS_BACKWARD);
            const uint32_t col = nth(j, grid->cols, order & LISTS_BACKWARD);
            const Cell cell = {nth(row, grid->rows, order & ROWS_BACKWARD),
                               nth(col, grid->cols, order & COLS_BACKWARD)};
            if (grid->marks[cell_index(cell, grid->cols)]) {
                const uint8_t a = (uint8_t)(first_row + row);
                const uint8_t b = (uint8_t)(first_col + col);
                graph->neighbours[a][graph->degree[a]++] = b;
                graph->neighbours[b][graph->degree[b]++] = a;
            }
        }
    }
}

const ScanOrders LINE_COVER_ORDERS = {.count = ORDER_COUNT, .build = build};

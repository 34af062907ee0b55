#include "exercises/adjacent_ones/scan_orders.h"

#include "solvers/base/common.h"

/* Up, down, left and right. Programs mostly write them in opposite pairs or round the compass. */
static const char *const DIRECTION_ORDERS[] = {
    "UDLR", "RLDU", "RDLU", "URDL", "DURL", "LRUD", "DRUL", "ULRD", "ULDR", "LURD", "RULD", "DLUR",
};

typedef enum { READING, BACKWARD, BY_COLUMNS } Scan;

enum { ORDER_COUNT = 32 };

static uint32_t scanned_cell(const Candidate *grid, Scan scan, uint32_t step) {
    if (scan == BY_COLUMNS) {
        return step % grid->rows * grid->cols + step / grid->rows;
    }
    return scan == BACKWARD ? grid->rows * grid->cols - 1 - step : step;
}

/* An index of -1 wraps round to UINT32_MAX, which is off the grid too. */
static Cell step_from(Cell cell, char direction) {
    return (Cell){cell.row + (direction == 'D') - (direction == 'U'),
                  cell.col + (direction == 'R') - (direction == 'L')};
}

/* The first orders are each direction order from each colour, in reading order. */
static void build(const Candidate *grid, uint32_t order, SmallGraph *graph) {
    const char *directions = DIRECTION_ORDERS[order / 2 % COUNT_OF(DIRECTION_ORDERS)];
    const Scan scan = order < 2 * COUNT_OF(DIRECTION_ORDERS) ? READING
                      : order < ORDER_COUNT - 2              ? BACKWARD
                                                             : BY_COLUMNS;
    uint8_t numbers[TRAP_MAX_CELLS] = {0};
    Cell cells[TRAP_MAX_CELLS];
    uint8_t count = 0;
    for (uint32_t step = 0; step < grid->rows * grid->cols; step++) {
        const uint32_t index = scanned_cell(grid, scan, step);
        if (grid->marks[index]) {
            cells[count] = cell_at(index, grid->cols);
            numbers[index] = count++;
        }
    }
    graph->count = count;
    for (uint8_t vertex = 0; vertex < count; vertex++) {
        graph->is_left[vertex] = (cells[vertex].row + cells[vertex].col) % 2 == order % 2;
        graph->degree[vertex] = 0;
        for (const char *direction = directions; *direction; direction++) {
            const Cell next = step_from(cells[vertex], *direction);
            if (next.row < grid->rows && next.col < grid->cols &&
                grid->marks[cell_index(next, grid->cols)]) {
                graph->neighbours[vertex][graph->degree[vertex]++] =
                    numbers[cell_index(next, grid->cols)];
            }
        }
    }
}

const ScanOrders ADJACENT_ONES_ORDERS = {.count = ORDER_COUNT, .build = build};

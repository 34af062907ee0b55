#include "api/problems/line_cover/costs.h"

#include <inttypes.h>

#include "api/request/grids.h"

bool read_costs(Call *call, const Field *field, LineCoverInstance *instance) {
    IntGrid costs;
    if (!field_int_grid(call, field, &costs)) {
        return false;
    }
    const size_t count = int_grid_size(&costs);
    uint8_t *bits = context_alloc(call->context, count, sizeof *bits);
    for (size_t i = 0; bits && i < count && context_step(call->context, i); i++) {
        bits[i] = costs.cells[i] != 0;
    }
    instance->grid = (BitGrid){costs.rows, costs.cols, bits};
    instance->costs = costs.cells;
    return !call->context->halt;
}

/* Printing a cell takes about as long as looking at this many. */
enum { WORK_PER_CELL = 128 };

static void measure(const LineCoverInstance *instance, int *widths) {
    const BitGrid *grid = &instance->grid;
    for (size_t i = 0; i < bit_grid_size(grid); i++) {
        const uint32_t col = cell_at(i, grid->cols).col;
        const int width = decimal_width(instance->costs[i]);
        widths[col] = i < grid->cols ? decimal_width(col) : widths[col];
        widths[col] = width > widths[col] ? width : widths[col];
    }
}

/* A row's board is drawn in =, since a - would pass for the sign of a cost. */
static void write_cost(Buffer *out, int64_t cost, int width, bool on_row, bool on_col) {
    const char *fill = on_row ? "=" : " ";
    buffer_printf(out, "%s%s", fill, on_col ? "|" : fill);
    for (int i = decimal_width(cost); i < width; i++) {
        buffer_puts(out, fill);
    }
    buffer_printf(out, "%" PRId64 "%s", cost, on_col ? "|" : fill);
}

void draw_costs(Buffer *out, const LineCoverInstance *instance, const Picture *boards) {
    const int margin = decimal_width(boards->rows - 1);
    int widths[PICTURE_MAX_COLS] = {0};
    measure(instance, widths);
    buffer_printf(out, "\n%*s ", margin, "");
    for (uint32_t col = 0; col < boards->cols; col++) {
        buffer_printf(out, "  %*u ", widths[col], col);
    }
    picture_end_line(out);
    const int64_t *cost = instance->costs;
    for (uint32_t row = 0;
         row < boards->rows && context_spend(out->context, (size_t)boards->cols * WORK_PER_CELL);
         row++) {
        buffer_printf(out, "%*u:", margin, row);
        for (uint32_t col = 0; col < boards->cols; col++) {
            write_cost(out, *cost++, widths[col], boards->marked_rows[row],
                       boards->marked_cols[col]);
        }
        buffer_puts(out, boards->marked_rows[row] ? "= <" : "");
        picture_end_line(out);
    }
    if (memchr(boards->marked_cols, true, boards->cols)) {
        buffer_printf(out, "%*s ", margin, "");
        for (uint32_t col = 0; col < boards->cols; col++) {
            buffer_printf(out, "  %*s ", widths[col], boards->marked_cols[col] ? "^" : "");
        }
        picture_end_line(out);
    }
    buffer_puts(
        out,
        "\n0    a hole\n=    a board on the row marked <\n| |  a board on the column marked ^\n");
}

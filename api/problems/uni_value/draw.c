/* Cells are numbers of any width, so they are laid out as a table and not as a Picture. */
#include <inttypes.h>

#include "api/problems/uni_value/steps.h"
#include "api/problems/uni_value/uni_value.h"
#include "api/reply/picture.h"

/* What follows a cell's value: its steps, or a star if it is one of two that cannot meet. */
static Phrase note(const UniValueInstance *instance, const UniValueSolution *solution,
                   size_t index) {
    if (!solution->possible) {
        return phrase("%s", index == 0 || index == solution->stray ? "*" : "");
    }
    const int64_t steps = (solution->target - instance->grid.cells[index]) / instance->x;
    return steps ? phrase(" (%+" PRId64 ")", steps) : phrase("%s", "");
}

/* Printing a cell takes about as long as looking at this many. */
enum { WORK_PER_CELL = 256 };

typedef struct {
    int value, note;
} Widths;

static int wider(int a, int b) {
    return a > b ? a : b;
}

static void measure(const UniValueInstance *instance, const UniValueSolution *solution,
                    Widths *widths) {
    const IntGrid *grid = &instance->grid;
    for (size_t i = 0; i < int_grid_size(grid); i++) {
        const uint32_t col = cell_at(i, grid->cols).col;
        widths[col].value =
            wider(widths[col].value, wider(decimal_width(col), decimal_width(grid->cells[i])));
        widths[col].note = wider(widths[col].note, (int)strlen(note(instance, solution, i).text));
    }
}

static void write_table(Buffer *out, const UniValueInstance *instance,
                        const UniValueSolution *solution) {
    const IntGrid *grid = &instance->grid;
    const int margin = decimal_width(grid->rows - 1);
    Widths widths[PICTURE_MAX_COLS] = {{0}};
    measure(instance, solution, widths);
    buffer_printf(out, "\n%*s  ", margin, "");
    for (uint32_t col = 0; col < grid->cols; col++) {
        buffer_printf(out, " %*u%*s ", widths[col].value, col, widths[col].note, "");
    }
    picture_end_line(out);
    for (uint32_t row = 0;
         row < grid->rows && context_spend(out->context, grid->cols * WORK_PER_CELL); row++) {
        buffer_printf(out, "%*u |", margin, row);
        for (uint32_t col = 0; col < grid->cols; col++) {
            const size_t index = cell_index((Cell){row, col}, grid->cols);
            buffer_printf(out, " %*" PRId64 "%-*s ", widths[col].value, grid->cells[index],
                          widths[col].note, note(instance, solution, index).text);
        }
        picture_end_line(out);
    }
}

void draw_moves(Buffer *out, const UniValueInstance *instance, const UniValueSolution *solution) {
    if (solution->possible) {
        buffer_printf(out, "Answer: %s of %" PRId64 ", to make every cell %" PRId64 "\n",
                      counted((size_t)solution->steps, "step").text, instance->x, solution->target);
    } else {
        buffer_printf(out, "Answer: -1 (impossible)\n%s\n",
                      uni_value_why_impossible(instance, solution).text);
    }
    if (!picture_admit(out, instance->grid.rows, instance->grid.cols,
                       solution->possible ? "moves" : "proof")) {
        return;
    }
    write_table(out, instance, solution);
    if (solution->possible) {
        buffer_printf(out,
                      "\n(+n)  add %" PRId64 ", n times    (-n)  subtract %" PRId64 ", n times\n",
                      instance->x, instance->x);
    } else {
        buffer_puts(out, "\n*  two cells that can never be equal\n");
    }
}

#include "api/problems/uni_value/steps.h"

#include <inttypes.h>
#include <stdlib.h>

#include "api/problems/common/problem.h"
#include "api/reply/json.h"

typedef struct {
    int64_t value;
    size_t index;
} Item;

static int by_value(const void *first, const void *second) {
    const Item *a = first;
    const Item *b = second;
    if (a->value != b->value) {
        return a->value < b->value ? -1 : 1;
    }
    return (a->index > b->index) - (a->index < b->index);
}

static int64_t remainder_of(int64_t value, int64_t x) {
    return (value % x + x) % x;
}

Phrase uni_value_why_impossible(const UniValueInstance *instance,
                                const UniValueSolution *solution) {
    const int64_t first = instance->grid.cells[0];
    const int64_t stray = instance->grid.cells[solution->stray];
    const Cell cell = cell_at(solution->stray, instance->grid.cols);
    return phrase("The %" PRId64 " in cell [0, 0] and the %" PRId64
                  " in cell [%u, %u] differ by no "
                  "multiple of %" PRId64 ", so they can never meet, and the answer is -1.",
                  first, stray, cell.row, cell.col, instance->x);
}

void put_uni_value_witness(Buffer *out, const char *key, const UniValueInstance *instance,
                           const UniValueSolution *solution) {
    put_cells(out, key, (Cell[]){{0, 0}, cell_at(solution->stray, instance->grid.cols)},
              solution->possible ? 0 : 2);
}

/* Writes the items' values and cells, and closes the step. */
static void put_items(Buffer *out, const Item *items, const IntGrid *grid) {
    put_open(out, "values", '[');
    for (size_t i = 0; i < int_grid_size(grid); i++) {
        put_int(out, NULL, items[i].value);
    }
    put_close(out, ']');
    put_open(out, "cells", '[');
    for (size_t i = 0; i < int_grid_size(grid); i++) {
        put_cell(out, NULL, cell_at(items[i].index, grid->cols));
    }
    put_close(out, ']');
    put_close(out, '}');
}

static void put_remainder_step(Buffer *out, const Item *sorted, const UniValueInstance *instance,
                               const UniValueSolution *solution) {
    const int64_t x = instance->x;
    Phrase finding = solution->possible ? phrase("All cells leave %" PRId64 ", so they can meet.",
                                                 remainder_of(sorted[0].value, x))
                                        : uni_value_why_impossible(instance, solution);
    put_step(
        out, "remainder",
        phrase("A step keeps a cell's remainder modulo %" PRId64 ". %s", x, finding.text).text);
    put_open(out, "remainders", '[');
    for (size_t i = 0; i < int_grid_size(&instance->grid); i++) {
        put_int(out, NULL, remainder_of(sorted[i].value, x));
    }
    put_close(out, ']');
    put_raw(out, "possible", solution->possible ? "true" : "false");
    put_uni_value_witness(out, "cells", instance, solution);
    put_close(out, '}');
}

static void put_closing_steps(Buffer *out, const Item *sorted, const UniValueInstance *instance,
                              const UniValueSolution *solution) {
    const size_t size = int_grid_size(&instance->grid);
    const size_t middle = (size - 1) / 2;
    const char *which = size % 2 ? "the middle value" : "the lower of the middle two";
    put_step(out, "median",
             phrase("Take %s, %" PRId64 ", with %s less than it and %zu greater. Neither side "
                    "has more than half, so no other target takes fewer steps.",
                    which, solution->target, counted(solution->below, "cell").text, solution->above)
                 .text);
    put_int(out, "target", solution->target);
    put_int(out, "index", (int64_t)middle);
    put_cells(out, "cells", (Cell[]){cell_at(sorted[middle].index, instance->grid.cols)}, 1);
    put_close(out, '}');

    put_step(out, "count",
             phrase("Divide each cell's distance from %" PRId64 " by %" PRId64 " and add up: the "
                    "answer is %" PRId64 ".",
                    solution->target, instance->x, (int64_t)solution->steps)
                 .text);
    put_int_grid(out, "moves", &instance->grid, solution->target, -instance->x);
    put_int(out, "answer", (int64_t)solution->steps);
    put_close(out, '}');
}

bool put_uni_value_steps(Call *call, const UniValueInstance *instance,
                         const UniValueSolution *solution) {
    Buffer *out = call->out;
    const size_t size = int_grid_size(&instance->grid);
    Item *items = context_alloc(call->context, size, sizeof *items);
    if (!items) {
        return false;
    }
    for (size_t i = 0; i < size; i++) {
        items[i] = (Item){.value = instance->grid.cells[i], .index = i};
    }
    put_open(out, "steps", '[');
    put_step(out, "flatten", "Where a cell stands makes no difference, so list the values.");
    put_items(out, items, &instance->grid);

    qsort(items, size, sizeof *items, by_value);
    put_step(out, "sort", "Sort them, as dots on a number line.");
    put_items(out, items, &instance->grid);

    put_remainder_step(out, items, instance, solution);
    if (solution->possible) {
        put_closing_steps(out, items, instance, solution);
    }
    put_close(out, ']');
    return true;
}

#include "tests/support/methods.h"

#include <stdlib.h>

#include "solvers/base/common.h"
#include "tests/support/model.h"
#include "tests/support/reply.h"
#include "tests/support/require.h"

typedef struct {
    uint32_t rows, cols;
    size_t size;
    int64_t *cells, *sorted;
    uint8_t *bits;
} Table;

static int ascending(const void *first, const void *second) {
    const int64_t *a = first;
    const int64_t *b = second;
    return (*a > *b) - (*a < *b);
}

static Table table_read(const cJSON *grid) {
    Table table = {.rows = (uint32_t)length_of(grid), .cols = (uint32_t)length_of(grid->child)};
    const size_t size = (size_t)table.rows * table.cols;
    require(size > 0);
    table.cells = calloc(size, sizeof(int64_t));
    table.sorted = calloc(size, sizeof(int64_t));
    table.bits = calloc(size, 1);
    for (const cJSON *row = grid->child; row; row = row->next) {
        require(length_of(row) == table.cols);
        for (const cJSON *cell = row->child; cell; cell = cell->next, table.size++) {
            table.cells[table.size] = table.sorted[table.size] = integer_of(cell);
            table.bits[table.size] = (uint8_t)integer_of(cell);
        }
    }
    qsort(table.sorted, size, sizeof(int64_t), ascending);
    return table;
}

static bool is(const char *mistake, const char *id) {
    return mistake && strcmp(mistake, id) == 0;
}

static int64_t cover_result(Model model, const char *mistake) {
    uint32_t result = 0;
    if (is(mistake, "greedy-degree") || is(mistake, "greedy-line")) {
        result = model_greedy_cover(&model);
    } else if (is(mistake, "no-augmenting")) {
        result = model_first_come_matching(&model);
    } else {
        require(!mistake);
        free(model_canonical_cover(&model, &result));
    }
    model_free(&model);
    return result;
}

static int64_t adjacent_ones_result(const BitGrid *grid, const char *mistake) {
    if (is(mistake, "double-counted")) {
        return 2 * cover_result(model_of_ones(grid), NULL);
    }
    if (!is(mistake, "smaller-colour")) {
        return cover_result(model_of_ones(grid), mistake);
    }
    uint32_t even = 0;
    uint32_t odd = 0;
    for (size_t i = 0; i < bit_grid_size(grid); i++) {
        Cell cell = cell_at(i, grid->cols);
        *((cell.row + cell.col) % 2 ? &odd : &even) += grid->cells[i];
    }
    return min_u32(even, odd);
}

static uint32_t lines_with_a_hole(const uint8_t *cells, uint8_t hole, size_t lines,
                                  size_t line_step, size_t length, size_t step) {
    uint32_t count = 0;
    for (size_t line = 0; line < lines; line++) {
        bool any = false;
        for (size_t i = 0; i < length; i++) {
            any |= cells[line * line_step + i * step] == hole;
        }
        count += any;
    }
    return count;
}

static int64_t line_cover_result(const BitGrid *grid, uint8_t hole, const char *mistake) {
    if (is(mistake, "wrong-polarity")) {
        return cover_result(model_of_floor(grid, !hole), NULL);
    }
    if (!is(mistake, "one-direction")) {
        return cover_result(model_of_floor(grid, hole), mistake);
    }
    return min_u32(lines_with_a_hole(grid->cells, hole, grid->rows, grid->cols, grid->cols, 1),
                   lines_with_a_hole(grid->cells, hole, grid->cols, 1, grid->rows, grid->cols));
}

static int64_t steps_to(const Table *table, int64_t target, int64_t x) {
    int64_t steps = 0;
    for (size_t i = 0; i < table->size; i++) {
        steps += llabs(table->cells[i] - target) / x;
    }
    return steps;
}

static int64_t nearest_to_mean(const Table *table, int64_t x) {
    const int64_t count = (int64_t)table->size;
    require(count > 0);
    int64_t excess = 0;
    for (size_t i = 0; i < table->size; i++) {
        excess += table->cells[i] - table->sorted[0];
    }
    const int64_t under = excess / count / x * x;
    const bool over_is_nearer = (under + x) * count - excess < excess - under * count;
    return table->sorted[0] + under + (over_is_nearer ? x : 0);
}

static int64_t uni_value_result(const Table *table, int64_t x, const char *mistake) {
    if (is(mistake, "no-remainder-check")) {
        return steps_to(table, table->sorted[table->size / 2], x);
    }
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < table->size; i++) {
        if ((table->cells[i] - table->cells[0]) % x != 0) {
            return -1;
        }
        int64_t steps = steps_to(table, table->cells[i], x);
        least = steps < least ? steps : least;
    }
    if (is(mistake, "mean-target")) {
        return steps_to(table, nearest_to_mean(table, x), x);
    }
    if (is(mistake, "unsorted-median")) {
        return steps_to(table, table->cells[table->size / 2], x);
    }
    if (is(mistake, "overflow-32")) {
        return (int32_t)(uint32_t)least;
    }
    if (is(mistake, "signed-remainder")) {
        const bool has_both_signs = table->sorted[0] < 0 && table->sorted[table->size - 1] > 0;
        return has_both_signs && table->cells[0] % x != 0 ? -1 : least;
    }
    require(!mistake || is(mistake, "no-division"));
    return mistake ? least * x : least;
}

int64_t naive_result(const char *problem, const cJSON *instance, const char *mistake) {
    Table table = table_read(member(instance, "grid"));
    const BitGrid grid = {table.rows, table.cols, table.bits};
    const cJSON *hole = cJSON_GetObjectItem(instance, "hole");
    int64_t result = 0;
    if (is(problem, "adjacent-ones")) {
        result = adjacent_ones_result(&grid, mistake);
    } else if (is(problem, "line-cover")) {
        result = line_cover_result(&grid, hole && integer_of(hole), mistake);
    } else {
        result = uni_value_result(&table, integer_at(instance, "x"), mistake);
    }
    free(table.cells);
    free(table.sorted);
    free(table.bits);
    return result;
}

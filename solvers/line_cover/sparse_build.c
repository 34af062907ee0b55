/* Builds the adjacency lists with three stable radix sorts of the holes: by column, which numbers
 * the columns; by row, which numbers the rows and gives their lists, ascending; and by column
 * again, which gives the columns' lists. Unlike a hash table a radix sort has no bad input, and
 * unlike a table of every line it stays in the cache and does not care how large the numbers are.
 * No loop here has a branch that depends on the holes. */
#include <string.h>

#include "solvers/base/common.h"
#include "solvers/line_cover/sparse.h"

/* The holes, with the line to sort by as `row` and the other as `col`. */
typedef struct {
    Context *context;
    Cell *holes, *spare;
    uint32_t count;
} Sorter;

enum { MAX_DIGIT_BITS = 11 };

static void scatter(const Cell *restrict from, size_t count, unsigned shift, uint32_t mask,
                    uint32_t *restrict next, Cell *restrict to) {
    for (size_t i = 0; i < count; i++) {
        to[next[from[i].row >> shift & mask]++] = from[i];
    }
}

static bool sort_by_digit(Sorter *sorter, unsigned shift, unsigned bits) {
    const uint32_t mask = (UINT32_C(1) << bits) - 1;
    const size_t count = sorter->count;
    Cell *from = sorter->holes;
    uint32_t next[(1 << MAX_DIGIT_BITS) + 1];
    memset(next, 0, (mask + 2) * sizeof *next);
    for (size_t i = 0; i < count && context_spend(sorter->context, 0);) {
        for (const size_t end = stride_end(i, count); i < end; i++) {
            next[(from[i].row >> shift & mask) + 1]++;
        }
    }
    for (uint32_t digit = 1; digit <= mask; digit++) {
        next[digit] += next[digit - 1];
    }
    for (size_t i = 0; i < count && context_spend(sorter->context, stride_end(i, count) - i);
         i += WORK_STRIDE) {
        scatter(from + i, stride_end(i, count) - i, shift, mask, next, sorter->spare);
    }
    sorter->holes = sorter->spare;
    sorter->spare = from;
    return !sorter->context->halt;
}

/* Sorts by `row`, which is below `limit`. A short list takes small digits, so as not to spend its
 * time on the counts. */
static bool radix_sort(Sorter *sorter, uint32_t limit) {
    const unsigned bits = 32 - (unsigned)__builtin_clz(limit | 1);
    const unsigned most = sorter->count >> MAX_DIGIT_BITS ? MAX_DIGIT_BITS : MAX_DIGIT_BITS / 2;
    const unsigned digits = (bits + most - 1) / most;
    const unsigned width = (bits + digits - 1) / digits;
    for (unsigned shift = 0; shift < bits; shift += width) {
        if (!sort_by_digit(sorter, shift, width)) {
            return false;
        }
    }
    return true;
}

static uint32_t count_lines(const Sorter *sorter) {
    uint32_t lines = sorter->count > 0;
    for (size_t i = 1; i < sorter->count; i++) {
        lines += sorter->holes[i].row != sorter->holes[i - 1].row;
    }
    return lines;
}

/* Gives the lines that the holes are sorted by the ranks 0, 1, 2, …, and lists their `numbers`.
 * Each hole then has its other line as `row`, for the next sort, and that rank as `col`. A hole
 * that repeats the one before is dropped. */
static bool rank_lines(Sorter *sorter, uint32_t *numbers) {
    Cell *holes = sorter->holes;
    const size_t count = sorter->count;
    Cell last = {UINT32_MAX, UINT32_MAX};
    uint32_t rank = UINT32_MAX;
    uint32_t kept = 0;
    for (size_t i = 0; i < count && context_spend(sorter->context, stride_end(i, count) - i);) {
        for (const size_t end = stride_end(i, count); i < end; i++) {
            const Cell hole = holes[i];
            rank += hole.row != last.row;
            numbers[rank] = hole.row;
            holes[kept] = (Cell){.row = hole.col, .col = rank};
            kept += (hole.row != last.row) | (hole.col != last.col);
            last = hole;
        }
    }
    sorter->count = kept;
    return !sorter->context->halt;
}

/* The holes have the rank of their column as `row` and that of their row as `col`, and are sorted
 * by the `side` whose lists are wanted. Its part of `start` and of `adjacent` are given. */
static inline bool write_lists(const Sorter *sorter, Side side, uint32_t row_count,
                               uint32_t *restrict start, Vertex *restrict adjacent) {
    const size_t count = sorter->count;
    const uint32_t before = side == SIDE_LEFT ? 0 : sorter->count;
    for (size_t i = 0; i < count && context_spend(sorter->context, stride_end(i, count) - i);) {
        for (const size_t end = stride_end(i, count); i < end; i++) {
            const Cell hole = sorter->holes[i];
            adjacent[i] = side == SIDE_LEFT ? row_count + hole.row : hole.col;
            start[(side == SIDE_LEFT ? hole.col : hole.row) + 1] = before + (uint32_t)i + 1;
        }
    }
    return !sorter->context->halt;
}

/* Sorts the holes by row and column, and makes a vertex of each line that has one. */
static bool number_lines(Sorter *sorter, const LineCoverInstance *instance, LineGraph *lines) {
    Context *context = sorter->context;
    const size_t count = sorter->count;
    for (size_t i = 0; i < count && context_spend(context, stride_end(i, count) - i);) {
        for (const size_t end = stride_end(i, count); i < end; i++) {
            sorter->holes[i] = (Cell){.row = instance->holes[i].col, .col = instance->holes[i].row};
        }
    }
    if (!radix_sort(sorter, instance->grid.cols)) {
        return false;
    }
    const uint32_t col_count = count_lines(sorter);
    uint32_t *col_numbers = context_alloc(context, col_count, sizeof *col_numbers);
    if (!col_numbers || !rank_lines(sorter, col_numbers) ||
        !radix_sort(sorter, instance->grid.rows)) {
        return false;
    }
    lines->row_count = count_lines(sorter);
    lines->graph.vertex_count = lines->row_count + col_count;
    uint32_t *numbers = context_alloc(context, lines->graph.vertex_count, sizeof *numbers);
    if (!numbers || !rank_lines(sorter, numbers)) {
        return false;
    }
    memcpy(numbers + lines->row_count, col_numbers, col_count * sizeof *numbers);
    context_free(context, col_numbers);
    lines->line_numbers = numbers;
    return true;
}

/* The last sort needs both arrays, so the rows' lists wait aside. The spare one then takes all. */
static bool link_lines(Sorter *sorter, SparseGraph *sparse) {
    Context *context = sorter->context;
    const uint32_t rows = sparse->lines.row_count;
    const uint32_t vertex_count = sparse->lines.graph.vertex_count;
    uint32_t *start = context_alloc(context, (size_t)vertex_count + 1, sizeof *start);
    Vertex *row_lists = context_alloc(context, sorter->count, sizeof *row_lists);
    if (context->halt || !write_lists(sorter, SIDE_LEFT, rows, start, row_lists) ||
        !radix_sort(sorter, vertex_count - rows)) {
        return false;
    }
    start[0] = 0;
    sparse->start = start;
    sparse->adjacent = memcpy(sorter->spare, row_lists, sorter->count * sizeof *row_lists);
    context_free(context, row_lists);
    memset(sparse->adjacent + 2 * (size_t)sorter->count, 0, SHORT_LIST * sizeof(Vertex));
    return write_lists(sorter, SIDE_RIGHT, rows, start + rows, sparse->adjacent + sorter->count);
}

LineGraph *sparse_graph_build(Context *context, const LineCoverInstance *instance) {
    const size_t room = (size_t)instance->hole_count + SHORT_LIST;
    SparseGraph *sparse = context_zalloc(context, 1, sizeof *sparse);
    Sorter sorter = {.context = context, .count = instance->hole_count};
    sorter.holes = context_alloc(context, room, sizeof(Cell));
    sorter.spare = context_alloc(context, room, sizeof(Cell));
    if (context->halt || !number_lines(&sorter, instance, &sparse->lines) ||
        !link_lines(&sorter, sparse)) {
        return NULL;
    }
    context_free(context, sorter.holes);
    uint32_t max_degree = 0;
    for (Vertex vertex = 0; vertex < sparse->lines.graph.vertex_count; vertex++) {
        max_degree = max_u32(max_degree, sparse_degree(sparse, vertex));
    }
    sparse->lines.graph.max_degree = max_degree;
    sparse->lines.graph.form = &SPARSE_FORM;
    return &sparse->lines;
}

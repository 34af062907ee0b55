#include "solvers/line_cover/verify.h"

#include <string.h>

#include "solvers/base/common.h"

/* Finds numbers in an ascending list. A directory by their high bits leaves about one to look at,
 * and a binary search bounds the worst case. */
typedef struct {
    const uint32_t *numbers;
    uint32_t *directory;
    unsigned shift;
} Index;

#define ABSENT UINT32_MAX

static bool index_build(Context *context, Index *index, const uint32_t *numbers, uint32_t count,
                        uint32_t limit) {
    *index = (Index){.numbers = numbers};
    while (limit >> index->shift > 2 * count + 1) {
        index->shift++;
    }
    const uint32_t size = (limit >> index->shift) + 2;
    index->directory = context_zalloc(context, size, sizeof(uint32_t));
    if (!index->directory) {
        return false;
    }
    for (uint32_t i = 0; i < count && context_step(context, i); i++) {
        index->directory[(numbers[i] >> index->shift) + 1]++;
    }
    for (uint32_t i = 1; i < size && context_step(context, i); i++) {
        index->directory[i] += index->directory[i - 1];
    }
    return !context->halt;
}

static inline uint32_t index_find(const Index *index, uint32_t number) {
    uint32_t low = index->directory[number >> index->shift];
    uint32_t high = index->directory[(number >> index->shift) + 1];
    if (index->shift == 0) {
        return low < high ? low : ABSENT;
    }
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (index->numbers[middle] == number) {
            return middle;
        }
        if (index->numbers[middle] < number) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return ABSENT;
}

/* Whether a list's grid is so small that a table of every line costs no more than the list. */
static bool has_few_lines(const LineCoverInstance *instance) {
    return max_u32(instance->grid.rows, instance->grid.cols) / 2 <= instance->hole_count;
}

/* A byte for each number below `limit`, which is 1 if the list has it. */
static uint8_t *tabulate(Context *context, const uint32_t *numbers, uint32_t count,
                         uint32_t limit) {
    uint8_t *table = context_zalloc(context, limit, 1);
    for (uint32_t i = 0; table && i < count && context_step(context, i); i++) {
        table[numbers[i]] = 1;
    }
    return table;
}

static bool find_open_by_table(Context *context, const LineCoverInstance *instance,
                               const Lines *lines, bool *found, Cell *hole) {
    const uint8_t *rows = tabulate(context, lines->rows, lines->row_count, instance->grid.rows);
    const uint8_t *cols = tabulate(context, lines->cols, lines->col_count, instance->grid.cols);
    for (uint32_t i = 0; !context->halt && i < instance->hole_count && context_step(context, i);
         i++) {
        if (!(rows[instance->holes[i].row] | cols[instance->holes[i].col])) {
            *found = true;
            *hole = instance->holes[i];
            break;
        }
    }
    return !context->halt;
}

static bool find_open_by_index(Context *context, const LineCoverInstance *instance,
                               const Lines *lines, bool *found, Cell *hole) {
    Index rows;
    Index cols;
    if (!index_build(context, &rows, lines->rows, lines->row_count, instance->grid.rows) ||
        !index_build(context, &cols, lines->cols, lines->col_count, instance->grid.cols)) {
        return false;
    }
    for (uint32_t i = 0; i < instance->hole_count && !*found; i++) {
        *hole = instance->holes[i];
        *found = (index_find(&rows, hole->row) & index_find(&cols, hole->col)) == ABSENT;
        if (!context_step(context, i)) {
            return false;
        }
    }
    return true;
}

static bool find_open_in_list(Context *context, const LineCoverInstance *instance,
                              const Lines *lines, bool *found, Cell *hole) {
    return (has_few_lines(instance) ? find_open_by_table : find_open_by_index)(context, instance,
                                                                               lines, found, hole);
}

static bool find_open_in_grid(Context *context, const LineCoverInstance *instance,
                              const Lines *lines, bool *found, Cell *hole) {
    const BitGrid *grid = &instance->grid;
    const size_t cols = grid->cols;
    /* What a cell of each column must not be: a hole, or in a covered column no value at all. */
    uint8_t *forbidden = context_alloc(context, cols, 1);
    if (!forbidden) {
        return false;
    }
    memset(forbidden, instance->hole, cols);
    for (uint32_t i = 0; i < lines->col_count; i++) {
        forbidden[lines->cols[i]] = UINT8_MAX;
    }
    for (uint32_t row = 0, passed = 0; row < grid->rows && !*found; row++) {
        if (passed < lines->row_count && lines->rows[passed] == row) {
            passed++;
            continue;
        }
        const uint8_t *cells = grid->cells + row * cols;
        uint8_t open = 0;
        for (size_t col = 0; col < cols; col++) {
            open |= cells[col] == forbidden[col];
        }
        *found = open;
        *hole = (Cell){.row = row};
        while (open && cells[hole->col] != forbidden[hole->col]) {
            hole->col++;
        }
        if (!context_spend(context, cols)) {
            return false;
        }
    }
    return true;
}

bool line_cover_find_open_hole(Context *context, const LineCoverInstance *instance,
                               const Lines *lines, bool *found, Cell *hole) {
    Mark scratch = context_mark(context);
    *found = false;
    bool finished = (instance->grid.cells ? find_open_in_grid : find_open_in_list)(
        context, instance, lines, found, hole);
    context_rewind(context, scratch);
    return finished;
}

static bool ascends_below(const uint32_t *numbers, uint32_t count, uint32_t limit) {
    for (uint32_t i = 1; i < count; i++) {
        if (numbers[i - 1] >= numbers[i]) {
            return false;
        }
    }
    return count == 0 || numbers[count - 1] < limit;
}

/* Counts the cells of `apart` that are holes. Their rows are `rows`, strictly ascending. */
static bool count_real_holes(Context *context, const LineCoverInstance *instance, const Cell *apart,
                             const uint32_t *rows, uint32_t count, uint32_t *real) {
    const BitGrid *grid = &instance->grid;
    *real = 0;
    if (grid->cells) {
        for (uint32_t i = 0; i < count; i++) {
            *real += grid->cells[cell_index(apart[i], grid->cols)] == instance->hole;
        }
        return true;
    }
    Index index;
    uint8_t *listed = context_zalloc(context, count, 1);
    if (!listed || !index_build(context, &index, rows, count, grid->rows)) {
        return false;
    }
    for (uint32_t i = 0; i < instance->hole_count; i++) {
        uint32_t at = index_find(&index, instance->holes[i].row);
        if (at != ABSENT) {
            listed[at] |= apart[at].col == instance->holes[i].col;
        }
        if (!context_step(context, i)) {
            return false;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        *real += listed[i];
    }
    return true;
}

/* A stable counting sort by the byte at `shift`. */
static bool sort_by_byte(Context *context, const uint32_t *from, uint32_t *to, uint32_t count,
                         unsigned shift) {
    uint32_t end[UINT8_MAX + 1] = {0};
    for (uint32_t i = 0; i < count; i++) {
        end[(uint8_t)(from[i] >> shift)]++;
    }
    for (size_t byte = 1; byte <= UINT8_MAX; byte++) {
        end[byte] += end[byte - 1];
    }
    for (uint32_t i = count; i-- > 0 && context_step(context, i);) {
        to[--end[(uint8_t)(from[i] >> shift)]] = from[i];
    }
    return !context->halt;
}

/* Whether the columns of `apart` are distinct, seen by sorting them. */
static bool columns_differ(Context *context, const LineCoverSolution *solution, uint32_t limit,
                           bool *differ) {
    const uint32_t count = solution->answer;
    uint32_t *cols = context_alloc(context, count, sizeof *cols);
    uint32_t *spare = context_alloc(context, count, sizeof *spare);
    if (!cols || !spare) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        cols[i] = solution->apart[i].col;
        if (!context_step(context, i)) {
            return false;
        }
    }
    for (unsigned shift = 0; shift < 32 && limit >> shift; shift += 8) {
        if (!sort_by_byte(context, cols, spare, count, shift)) {
            return false;
        }
        uint32_t *sorted = spare;
        spare = cols;
        cols = sorted;
    }
    *differ = ascends_below(cols, count, limit);
    return true;
}

static bool verify_apart(Context *context, const LineCoverInstance *instance,
                         const LineCoverSolution *solution, bool *proven) {
    const uint32_t count = solution->answer;
    uint32_t *rows = context_alloc(context, count, sizeof *rows);
    if (!rows || !columns_differ(context, solution, instance->grid.cols, proven)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        rows[i] = solution->apart[i].row;
        if (!context_step(context, i)) {
            return false;
        }
    }
    *proven = *proven && ascends_below(rows, count, instance->grid.rows);
    uint32_t real = 0;
    if (*proven && !count_real_holes(context, instance, solution->apart, rows, count, &real)) {
        return false;
    }
    *proven = *proven && real == count;
    return true;
}

/* verify_apart for a list with few lines. */
static bool verify_apart_by_table(Context *context, const LineCoverInstance *instance,
                                  const LineCoverSolution *solution, bool *proven) {
    const BitGrid *grid = &instance->grid;
    uint8_t *col_is_taken = context_zalloc(context, grid->cols, 1);
    uint32_t *col_of_row = context_alloc_filled(context, grid->rows, sizeof *col_of_row, 0xff);
    if (context->halt) {
        return false;
    }
    for (uint32_t i = 0; i < solution->answer && context_step(context, i); i++) {
        const Cell cell = solution->apart[i];
        if (cell.row >= grid->rows || cell.col >= grid->cols || col_is_taken[cell.col] ||
            (i > 0 && cell.row <= solution->apart[i - 1].row)) {
            return true;
        }
        col_is_taken[cell.col] = 1;
        col_of_row[cell.row] = cell.col;
    }
    /* A cell is struck out when the list first has it, so that a repeat does not count. */
    uint32_t real = 0;
    for (uint32_t i = 0; i < instance->hole_count && context_step(context, i); i++) {
        const Cell hole = instance->holes[i];
        const uint32_t is_apart = col_of_row[hole.row] == hole.col;
        col_of_row[hole.row] |= -is_apart;
        real += is_apart;
    }
    *proven = real == solution->answer;
    return !context->halt;
}

bool line_cover_verify(Context *context, const LineCoverInstance *instance,
                       const LineCoverSolution *solution, bool *proven) {
    const Lines *cover = &solution->cover;
    *proven = false;
    if (cover->row_count + cover->col_count != solution->answer ||
        !ascends_below(cover->rows, cover->row_count, instance->grid.rows) ||
        !ascends_below(cover->cols, cover->col_count, instance->grid.cols)) {
        return true;
    }
    bool open = false;
    Cell hole;
    const bool by_table = !instance->grid.cells && has_few_lines(instance);
    Mark scratch = context_mark(context);
    bool finished = line_cover_find_open_hole(context, instance, cover, &open, &hole) &&
                    (open || (by_table ? verify_apart_by_table : verify_apart)(context, instance,
                                                                               solution, proven));
    context_rewind(context, scratch);
    return finished;
}

bool line_cover_verify_empty_line(Context *context, const LineCoverInstance *instance, Side side,
                                  uint32_t number, bool *proven) {
    *proven = !instance->grid.cells;
    for (uint32_t i = 0; *proven && i < instance->hole_count && context_step(context, i); i++) {
        *proven = number != (side == SIDE_LEFT ? instance->holes[i].row : instance->holes[i].col);
    }
    return !context->halt;
}

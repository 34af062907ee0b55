#include "exercises/line_cover/plan.h"

#include "exercises/line_cover/frozen_fills.h"
#include "exercises/line_cover/scan_orders.h"
#include "solvers/base/common.h"

static void fill_sample(const Candidate *candidate) {
    static const Picture PICTURE = {{"#.#", ".#.", ".#."}};
    shape_draw(candidate, &PICTURE, (Cell){0, 0}, UNTURNED);
}

static void fill_diagonal(const Candidate *candidate) {
    static const Picture PICTURE = {{"#..", ".#.", "..#"}};
    shape_draw(candidate, &PICTURE, (Cell){0, 0}, UNTURNED);
}

/* Two boards will do, but only if they run across intact cells and across each other. */
static void fill_gaps(const Candidate *candidate) {
    static const Picture PICTURE = {{"...#.", "#.#.#", ".....", "...#."}};
    shape_draw(candidate, &PICTURE, (Cell){0, 0}, UNTURNED);
}

static void fill_half(const Candidate *candidate) {
    shape_scatter(candidate, 50);
}

/* About two holes for each line of the shorter side, and one in the last cell. */
static void fill_sparse(const Candidate *candidate) {
    for (uint32_t n = 2 * min_u32(candidate->rows, candidate->cols); n > 0; n--) {
        candidate->marks[prng_below(candidate->prng, candidate->rows * candidate->cols)] = 1;
    }
    shape_mark(candidate, candidate->rows - 1, candidate->cols - 1);
}

static void fill_corners(const Candidate *candidate) {
    shape_mark(candidate, 0, candidate->cols - 1);
    shape_mark(candidate, candidate->rows - 1, 0);
}

static void fill_last_cells(const Candidate *candidate) {
    const size_t size = candidate_size(candidate);
    candidate->marks[size - 1] = 1;
    candidate->marks[size > 1 ? size - 2 : 0] = 1;
}

/* Traps in the first lines, and a hole in the last cell that needs a board of its own. */
static void fill_traps_and_corner(const Candidate *candidate) {
    holes_traps(candidate);
    for (uint32_t col = 0; col < candidate->cols; col++) {
        candidate->marks[candidate_size(candidate) - 1 - col] = col == 0;
    }
    for (size_t row = 1; row < candidate->rows; row++) {
        candidate->marks[row * candidate->cols - 1] = 0;
    }
}

/* Every cell is a hole, but for those where some random rows meet some random columns. Boards on
 * all other lines cover the grid, and may be fewer than either side is long. */
static void fill_all_but_block(const Candidate *candidate, uint32_t block_rows,
                               uint32_t block_cols) {
    const Mark scratch = context_mark(candidate->context);
    const uint32_t *rows = shuffled_lines(candidate, candidate->rows);
    const uint32_t *cols = shuffled_lines(candidate, candidate->cols);
    for (size_t i = 0;
         rows && cols && i < candidate_size(candidate) && context_step(candidate->context, i);
         i++) {
        const Cell cell = cell_at(i, candidate->cols);
        candidate->marks[i] = rows[cell.row] >= block_rows || cols[cell.col] >= block_cols;
    }
    context_rewind(candidate->context, scratch);
}

static void fill_half_of_the_rows(const Candidate *candidate) {
    fill_all_but_block(candidate, candidate->rows / 2, candidate->cols);
}

static void fill_dense_cross(const Candidate *candidate) {
    fill_all_but_block(candidate, candidate->rows * 11 / 20, candidate->cols * 11 / 20);
}

/* Two rows have only one hole each, and in the same column. */
static void fill_one_short(const Candidate *candidate) {
    fill_all_but_block(candidate, 2, candidate->cols - 1);
}

static const void *build(Candidate *candidate, const Recipe *recipe, const SuiteLimits *limits) {
    (void)limits;
    return fill_from_recipe(candidate, recipe) ? holes_instance(candidate) : NULL;
}

static InputRanges ranges(const SuiteLimits *limits) {
    (void)limits;
    return (InputRanges){.cell_values = {0, 1}, .plainest_cell = 1};
}

static const Recipe RECIPES[] = {
    {.slug = "sample",
     .purpose = "A first example.",
     .sample = true,
     .size = {.rows = 3, .cols = 3},
     .fill = fill_sample},
    {.slug = "mixed-traps",
     .purpose = "Traps for greedy rules and for faulty searches, in a wide grid.",
     .size = {.rows = 9, .cols = 10},
     .detail = &(const TrapGoal){.orders = &LINE_COVER_ORDERS,
                                 .kinds = ALL_HEURISTICS,
                                 .start = &HOLES_TRAPS[HOLES_MIXED_TRAP]}},
    {.slug = "dead-ends",
     .purpose = "Ladders of dead ends: exponential time for a search that does not mark the lines "
                "that failed.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 500, .cols = 500},
     .fill = holes_dead_ends},
    {.slug = "full",
     .purpose = "The largest grid, all holes: the most edges and the largest answer.",
     .level = LEVEL_CONTEST,
     .size = {.rule = SIZE_LARGEST},
     .fill = shape_full},
    {.slug = "search-traps",
     .purpose = "Traps for searches that never clear their marks or give up early, in a tall grid.",
     .size = {.rows = 10, .cols = 9},
     .detail = &(const TrapGoal){.orders = &LINE_COVER_ORDERS,
                                 .kinds = SIMPLE_GREEDY | FAULTY_SEARCH,
                                 .start = &HOLES_TRAPS[HOLES_SEARCH_TRAP]}},
    {.slug = "no-holes",
     .purpose = "There are no holes.",
     .size = {.rows = 2, .cols = 3},
     .fill = shape_empty},
    {.slug = "leaf-traps",
     .purpose = "Traps for taking lone holes, or the line with the fewest holes, first.",
     .size = {.rows = 10, .cols = 10},
     .detail = &(const TrapGoal){.orders = &LINE_COVER_ORDERS,
                                 .kinds = LEAF_GREEDY,
                                 .start = &HOLES_TRAPS[HOLES_LEAF_TRAP]}},
    {.slug = "snake",
     .purpose = "One augmenting path through every row, for searches of bounded depth and for deep "
                "recursion.",
     .level = LEVEL_CONTEST,
     .size = {.rows = ANY_SIDE, .cols = ANY_SIDE},
     .fill = holes_snake},
    {.slug = "one-hole",
     .purpose = "A single hole.",
     .size = {.rows = 1, .cols = 1},
     .fill = shape_full},
    {.slug = "widest",
     .purpose = "The most columns, and fewer rows: small traps, and a hole in the last cell.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 150, .rule = SIZE_WIDEST},
     .fill = fill_traps_and_corner},
    {.slug = "tallest",
     .purpose = "The most rows, and fewer columns: small traps, and a hole in the last cell.",
     .level = LEVEL_TEXTBOOK,
     .size = {.cols = 150, .rule = SIZE_TALLEST},
     .fill = fill_traps_and_corner},
    {.slug = "greedy-traps",
     .purpose =
         "Traps for laying the fullest line, for first-fit pairs and for using one direction only.",
     .size = {.rows = 7, .cols = 7},
     .detail = &(const TrapGoal){.orders = &LINE_COVER_ORDERS,
                                 .kinds = SIMPLE_GREEDY,
                                 .start = &HOLES_TRAPS[HOLES_SIMPLE_TRAP]}},
    {.slug = "triangle",
     .purpose = "Each row displaces all earlier ones: cubic time for one search from each row.",
     .level = LEVEL_CONTEST,
     .size = {.rows = ANY_SIDE, .cols = ANY_SIDE},
     .fill = holes_triangle},
    {.slug = "one-row",
     .purpose = "A single row, with holes only at its end.",
     .size = {.rows = 1, .cols = 6},
     .fill = fill_last_cells},
    {.slug = "one-column",
     .purpose = "A single column, with holes only at its end.",
     .size = {.rows = 5, .cols = 1},
     .fill = fill_last_cells},
    {.slug = "gaps",
     .purpose = "Boards run across intact cells, and cross each other.",
     .size = {.rows = 4, .cols = 5},
     .fill = fill_gaps},
    {.slug = "small-leaf-traps",
     .purpose = "A small trap for taking the line with the fewest holes first.",
     .size = {.rows = 8, .cols = 8},
     .detail = &(const TrapGoal){.orders = &LINE_COVER_ORDERS,
                                 .kinds = LEAF_GREEDY,
                                 .start = &HOLES_TRAPS[HOLES_SMALL_LEAF_TRAP]}},
    {.slug = "dense-cross",
     .purpose = "Most cells are holes, and every line has some, yet fewer boards do than either "
                "side is long.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 140, .cols = 140},
     .fill = fill_dense_cross},
    {.slug = "hidden-matching",
     .purpose = "A shuffled band of holes in which nearly every greedy choice must be undone.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 300, .cols = 300},
     .fill = holes_hidden_matching},
    {.slug = "staircases",
     .purpose = "Staircases of every length, for methods that stop after a few rounds.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 500, .cols = 500},
     .fill = holes_staircases},
    {.slug = "sample",
     .purpose = "An example in which no two holes share a line.",
     .sample = true,
     .size = {.rows = 3, .cols = 3},
     .fill = fill_diagonal},
    {.slug = "small-triangle",
     .purpose = "Only the last hole of each row will do, so every first choice must be undone.",
     .size = {.rows = 10, .cols = 10},
     .fill = holes_triangle},
    {.slug = "tiny-traps",
     .purpose = "A tiny trap for greedy rules.",
     .size = {.rows = 4, .cols = 4},
     .detail = &(const TrapGoal){.orders = &LINE_COVER_ORDERS,
                                 .kinds = SIMPLE_GREEDY,
                                 .start = &HOLES_TRAPS[HOLES_TINY_TRAP]}},
    {.slug = "one-intact",
     .purpose = "A single intact cell.",
     .size = {.rows = 1, .cols = 1},
     .fill = shape_empty},
    {.slug = "small-search-traps",
     .purpose = "A small trap for searches that never clear their marks.",
     .size = {.rows = 6, .cols = 5},
     .detail = &(const TrapGoal){.orders = &LINE_COVER_ORDERS, .kinds = FAULTY_SEARCH}},
    {.slug = "wide-traps",
     .purpose = "Traps for greedy rules, with many more columns than rows.",
     .size = {.rows = 6, .cols = 14},
     .detail = &(const TrapGoal){.orders = &LINE_COVER_ORDERS, .kinds = SIMPLE_GREEDY}},
    {.slug = "tall-traps",
     .purpose = "Traps for greedy rules, with many more rows than columns.",
     .size = {.rows = 14, .cols = 6},
     .detail = &(const TrapGoal){.orders = &LINE_COVER_ORDERS, .kinds = SIMPLE_GREEDY}},
    {.slug = "wide-block",
     .purpose = "All holes, with more columns than rows.",
     .size = {.rows = 2, .cols = 4},
     .fill = shape_full},
    {.slug = "cross",
     .purpose = "The holes lie in a few rows and a few columns, so that most searches fail.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 260, .cols = 300},
     .fill = holes_cross},
    {.slug = "full-rows",
     .purpose = "Just over half of the rows are all holes, and the others are intact.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 101, .cols = 100},
     .fill = fill_half_of_the_rows},
    {.slug = "one-short",
     .purpose = "The largest grid, nearly all holes, with an answer just below its sides.",
     .level = LEVEL_CONTEST,
     .size = {.rule = SIZE_LARGEST},
     .fill = fill_one_short},
    {.slug = "small-one-short",
     .purpose = "Nearly all holes, with an answer just below the sides.",
     .size = {.rows = 9, .cols = 9},
     .fill = fill_one_short},
    {.slug = "medium-one-short",
     .purpose = "Nearly all holes, and one row stays unmatched: exponential time for a search that "
                "clears its marks as it returns.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 120, .cols = 120},
     .fill = fill_one_short},
    {.slug = "medium-snake",
     .purpose = "One augmenting path through fifty rows, for searches of bounded depth.",
     .size = {.rows = 50, .cols = 50},
     .fill = holes_snake},
    {.slug = "corners",
     .purpose = "Holes in two opposite corners.",
     .size = {.rows = 3, .cols = 2},
     .fill = fill_corners},
    {.slug = "small-snake",
     .purpose = "One augmenting path through every row.",
     .size = {.rows = 10, .cols = 10},
     .fill = holes_snake},
    {.slug = "small-cross",
     .purpose = "Rows and columns must be mixed.",
     .size = {.rows = 8, .cols = 9},
     .fill = holes_cross},
    {.slug = "two-rows",
     .purpose = "A narrow grid, wider than a 32-bit mask.",
     .size = {.rows = 2, .cols = 49},
     .fill = fill_corners},
    {.slug = "two-columns",
     .purpose = "A narrow grid, taller than a 32-bit mask.",
     .size = {.rows = 49, .cols = 2},
     .fill = fill_corners},
    {.slug = "sparse",
     .purpose = "A few holes at random.",
     .size = {.rows = 11, .cols = 9},
     .fill = fill_sparse},
    {.slug = "medium",
     .purpose = "A random grid that is too large to try every set of rows.",
     .size = {.rows = 45, .cols = 40},
     .fill = fill_sparse},
    {.slug = "many-traps",
     .purpose = "Small traps along the diagonal, turned every way.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 200, .cols = 200},
     .fill = holes_traps},
    {.slug = "longest-row",
     .purpose = "A single row of the most columns.",
     .level = LEVEL_CONTEST,
     .size = {.rows = 1, .rule = SIZE_WIDEST},
     .fill = fill_half},
    {.slug = "longest-column",
     .purpose = "A single column of the most rows.",
     .level = LEVEL_CONTEST,
     .size = {.cols = 1, .rule = SIZE_TALLEST},
     .fill = fill_half},
    {.slug = "half",
     .purpose = "Half of the cells are holes.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 130, .cols = 129},
     .fill = fill_half},
    {.slug = "large-random",
     .purpose = "The largest grid, with a few holes in each line.",
     .level = LEVEL_CONTEST,
     .size = {.rule = SIZE_LARGEST},
     .fill = fill_sparse},
};

const SuitePlan LINE_COVER_PLAN = {
    .defaults = {.max_rows = 1000, .max_cols = 1000, .level = LEVEL_CONTEST},
    .ranges = ranges,
    .easy_cells = {[LEVEL_CORRECT] = 2500, [LEVEL_TEXTBOOK] = 40000},
    .recipes = RECIPES,
    .recipe_count = COUNT_OF(RECIPES),
    .build = build,
};

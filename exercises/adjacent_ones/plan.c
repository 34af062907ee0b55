#include "exercises/adjacent_ones/plan.h"

#include "exercises/adjacent_ones/frozen_fills.h"
#include "exercises/adjacent_ones/scan_orders.h"
#include "solvers/base/common.h"

static void fill_sample(const Candidate *candidate) {
    static const Picture PICTURE = {{"##.", ".##", "###"}};
    shape_draw(candidate, &PICTURE, (Cell){0, 0}, UNTURNED);
}

static void fill_two_runs(const Candidate *candidate) {
    static const Picture PICTURE = {{"###..###"}};
    shape_draw(candidate, &PICTURE, (Cell){0, 0}, UNTURNED);
}

/* Each pair of 1s would be adjacent if rows, or columns, wrapped round. */
static void fill_borders(const Candidate *candidate) {
    static const Picture PICTURE = {{"#.#.#", "....#", "#....", "#.#.."}};
    shape_draw(candidate, &PICTURE, (Cell){0, 0}, UNTURNED);
}

/* In a grid of odd width, the last cell of a row and the first of the next differ in colour. */
static void fill_row_ends(const Candidate *candidate) {
    static const Picture PICTURE = {{"..#", "#..", "...", "..#", "#.."}};
    shape_draw(candidate, &PICTURE, (Cell){0, 0}, UNTURNED);
}

/* With even sides, so do the two ends of a row or of a column. */
static void fill_line_ends(const Candidate *candidate) {
    static const Picture PICTURE = {{".#..#.", "#....#", "......", "......", "#....#", ".#..#."}};
    shape_draw(candidate, &PICTURE, (Cell){0, 0}, UNTURNED);
}

static void fill_sparse(const Candidate *candidate) {
    shape_scatter(candidate, 45);
}

static void fill_dense(const Candidate *candidate) {
    shape_scatter(candidate, 75);
}

/* With fewer 0s than this, Hopcroft-Karp needs fewer phases. */
static void fill_nearly_full(const Candidate *candidate) {
    shape_scatter(candidate, 91);
}

static void fill_odd_surplus(const Candidate *candidate) {
    ones_surplus_of(candidate, 1);
}

/* A pair along each border, and none elsewhere. */
static void fill_corners(const Candidate *candidate) {
    const uint32_t bottom = candidate->rows - 1;
    const uint32_t right = candidate->cols - 1;
    shape_block(candidate, (Cell){0, 0}, 1, 2);
    shape_block(candidate, (Cell){0, right}, 2, 1);
    shape_block(candidate, (Cell){max_u32(bottom, 1) - 1, 0}, 2, 1);
    shape_block(candidate, (Cell){bottom, max_u32(right, 1) - 1}, 1, 2);
}

static const void *build(Candidate *candidate, const Recipe *recipe, const SuiteLimits *limits) {
    (void)limits;
    return fill_from_recipe(candidate, recipe) ? ones_instance(candidate) : NULL;
}

static InputRanges ranges(const SuiteLimits *limits) {
    (void)limits;
    return (InputRanges){.cell_values = {0, 1}, .plainest_cell = 0};
}

static const Recipe RECIPES[] = {
    {.slug = "sample",
     .purpose = "A first example.",
     .sample = true,
     .size = {.rows = 3, .cols = 3},
     .fill = fill_sample},
    {.slug = "mixed-traps",
     .purpose = "Traps for greedy rules and for faulty searches, in a grid of even width.",
     .size = {.rows = 9, .cols = 10},
     .detail = &(const TrapGoal){.orders = &ADJACENT_ONES_ORDERS,
                                 .kinds = ALL_HEURISTICS,
                                 .start = &ONES_TRAPS[ONES_MIXED_TRAP]}},
    /* At 300 × 300, a Hopcroft-Karp that keeps to shortest paths needs a hundred phases, and Dinic
     * too. Plainly written in Python or Java, they would be too slow. */
    {.slug = "nearly-full",
     .purpose = "A large grid, nearly full: long augmenting paths, and many phases.",
     .level = LEVEL_CONTEST,
     .size = {.rows = 200, .cols = 200},
     .fill = fill_nearly_full},
    {.slug = "dead-ends",
     .purpose = "Diamonds that are all dead ends: exponential time for a search that does not mark "
                "the cells that failed.",
     .level = LEVEL_CONTEST,
     .size = {.rows = 300, .cols = 300},
     .fill = ones_dead_ends},
    {.slug = "search-traps",
     .purpose = "Traps for searches that never clear their marks or give up early, in a tall grid.",
     .size = {.rows = 10, .cols = 9},
     .detail = &(const TrapGoal){.orders = &ADJACENT_ONES_ORDERS,
                                 .kinds = SIMPLE_GREEDY | FAULTY_SEARCH,
                                 .start = &ONES_TRAPS[ONES_SEARCH_TRAP]}},
    {.slug = "no-ones",
     .purpose = "No cell is 1.",
     .size = {.rows = 2, .cols = 3},
     .fill = shape_empty},
    {.slug = "leaf-traps",
     .purpose = "Traps for taking leaves, or the cell with the fewest neighbours, first.",
     .size = {.rows = 10, .cols = 10},
     .detail = &(const TrapGoal){.orders = &ADJACENT_ONES_ORDERS,
                                 .kinds = LEAF_GREEDY,
                                 .start = &ONES_TRAPS[ONES_LEAF_TRAP]}},
    {.slug = "full",
     .purpose = "The largest grid, all 1s: the most edges and the largest answer.",
     .level = LEVEL_CONTEST,
     .size = {.rule = SIZE_LARGEST},
     .fill = shape_full},
    {.slug = "one-cell",
     .purpose = "A single 1 needs no flip.",
     .size = {.rows = 1, .cols = 1},
     .fill = shape_full},
    {.slug = "even-surplus",
     .purpose =
         "Far more even cells than can be paired, so that many searches cross the grid and fail.",
     .level = LEVEL_CONTEST,
     .size = {.rows = ANY_SIDE, .cols = ANY_SIDE},
     .fill = ones_even_surplus},
    {.slug = "chessboard",
     .purpose = "The 1s touch only at corners, and from the end of a row to the start of the next.",
     .size = {.rows = 3, .cols = 4},
     .fill = ones_chessboard},
    {.slug = "long-paths",
     .purpose = "Two winding paths, for searches of bounded depth and for deep recursion.",
     .level = LEVEL_CONTEST,
     .size = {.rows = ANY_SIDE, .cols = ANY_SIDE},
     .fill = ones_long_paths},
    {.slug = "greedy-traps",
     .purpose = "Traps for flipping the cell with the most neighbours, for first-fit pairs and for "
                "the rarer colour.",
     .size = {.rows = 5, .cols = 6},
     .detail = &(const TrapGoal){.orders = &ADJACENT_ONES_ORDERS,
                                 .kinds = SIMPLE_GREEDY,
                                 .start = &ONES_TRAPS[ONES_SIMPLE_TRAP]}},
    {.slug = "one-row",
     .purpose = "A single row, whose two runs call for different colours.",
     .size = {.rows = 1, .cols = 8},
     .fill = fill_two_runs},
    {.slug = "one-column",
     .purpose = "A single column.",
     .size = {.rows = 7, .cols = 1},
     .fill = shape_full},
    {.slug = "tallest",
     .purpose = "The most rows, and fewer columns, nearly full.",
     .level = LEVEL_CONTEST,
     .size = {.cols = 141, .rule = SIZE_TALLEST},
     .fill = fill_nearly_full},
    {.slug = "widest",
     .purpose = "The most columns, and fewer rows, filled with small traps.",
     .level = LEVEL_CONTEST,
     .size = {.rows = 54, .rule = SIZE_WIDEST},
     .fill = ones_traps},
    {.slug = "borders",
     .purpose = "1s on opposite borders are not adjacent.",
     .size = {.rows = 4, .cols = 5},
     .fill = fill_borders},
    {.slug = "odd-surplus",
     .purpose =
         "Far more odd cells than can be paired, so that many searches cross the grid and fail.",
     .level = LEVEL_CONTEST,
     .size = {.rows = ANY_SIDE, .cols = ANY_SIDE},
     .fill = fill_odd_surplus},
    {.slug = "small-leaf-traps",
     .purpose = "A small trap for taking the cell with the fewest neighbours first.",
     .size = {.rows = 6, .cols = 7},
     .detail = &(const TrapGoal){.orders = &ADJACENT_ONES_ORDERS,
                                 .kinds = LEAF_GREEDY,
                                 .start = &ONES_TRAPS[ONES_SMALL_LEAF_TRAP]}},
    {.slug = "row-ends",
     .purpose = "The end of a row does not touch the start of the next.",
     .size = {.rows = 5, .cols = 3},
     .fill = fill_row_ends},
    {.slug = "line-ends",
     .purpose =
         "The two ends of a row or a column do not touch, as they would with an index of -1.",
     .size = {.rows = 6, .cols = 6},
     .fill = fill_line_ends},
    {.slug = "sample",
     .purpose = "An example in which no flip is needed.",
     .sample = true,
     .size = {.rows = 2, .cols = 2},
     .fill = ones_chessboard},
    {.slug = "tiny-traps",
     .purpose = "A tiny trap for greedy rules.",
     .size = {.rows = 4, .cols = 4},
     .detail = &(const TrapGoal){.orders = &ADJACENT_ONES_ORDERS,
                                 .kinds = SIMPLE_GREEDY,
                                 .start = &ONES_TRAPS[ONES_TINY_TRAP]}},
    {.slug = "snake",
     .purpose = "One path through the largest grid, as deep as recursion can go.",
     .level = LEVEL_CONTEST,
     .size = {.rule = SIZE_LARGEST},
     .fill = ones_snake},
    {.slug = "one-zero",
     .purpose = "A single 0.",
     .size = {.rows = 1, .cols = 1},
     .fill = shape_empty},
    {.slug = "small-search-traps",
     .purpose = "A small trap for searches that never clear their marks.",
     .size = {.rows = 6, .cols = 5},
     .detail = &(const TrapGoal){.orders = &ADJACENT_ONES_ORDERS, .kinds = FAULTY_SEARCH}},
    {.slug = "one-pair",
     .purpose = "Two 1s side by side.",
     .size = {.rows = 1, .cols = 2},
     .fill = shape_full},
    {.slug = "upright-pair",
     .purpose = "Two 1s, one above the other.",
     .size = {.rows = 2, .cols = 1},
     .fill = shape_full},
    {.slug = "square",
     .purpose = "Four 1s in a cycle.",
     .size = {.rows = 2, .cols = 2},
     .fill = shape_full},
    {.slug = "corners",
     .purpose = "A pair in each corner.",
     .size = {.rows = 5, .cols = 4},
     .fill = fill_corners},
    {.slug = "odd-block",
     .purpose = "A full grid with an odd number of cells.",
     .size = {.rows = 3, .cols = 5},
     .fill = shape_full},
    {.slug = "winding-paths",
     .purpose = "Two short winding paths, for searches of bounded depth.",
     .size = {.rows = 15, .cols = 18},
     .fill = ones_long_paths},
    {.slug = "medium-nearly-full",
     .purpose = "A nearly full grid that is too wide to keep every pattern of a row.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 40, .cols = 40},
     .fill = fill_nearly_full},
    {.slug = "medium-odd-surplus",
     .purpose = "More odd cells than can be paired: exponential time for a search that clears its "
                "marks as it returns.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 34, .cols = 36},
     .fill = fill_odd_surplus},
    {.slug = "medium-even-surplus",
     .purpose = "More even cells than can be paired: exponential time for a search that clears its "
                "marks as it returns.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 36, .cols = 34},
     .fill = ones_even_surplus},
    {.slug = "medium-long-paths",
     .purpose = "Two winding paths of hundreds of cells, for searches of bounded depth.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 45, .cols = 46},
     .fill = ones_long_paths},
    {.slug = "two-rows",
     .purpose = "A narrow grid, wider than a 32-bit mask.",
     .size = {.rows = 2, .cols = 49},
     .fill = fill_dense},
    {.slug = "three-columns",
     .purpose = "A narrow grid, taller than a 32-bit mask.",
     .size = {.rows = 33, .cols = 3},
     .fill = fill_dense},
    {.slug = "sparse",
     .purpose = "Many small groups of 1s.",
     .size = {.rows = 8, .cols = 12},
     .fill = fill_sparse},
    {.slug = "medium",
     .purpose = "A random grid that is too large to try every set.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 24, .cols = 25},
     .fill = fill_dense},
    {.slug = "wide-nearly-full",
     .purpose = "The most columns, and fewer rows, nearly full.",
     .level = LEVEL_CONTEST,
     .size = {.rows = 140, .rule = SIZE_WIDEST},
     .fill = fill_nearly_full},
    {.slug = "many-traps",
     .purpose = "Small traps side by side, turned every way.",
     .level = LEVEL_TEXTBOOK,
     .size = {.rows = 70, .cols = 65},
     .fill = ones_traps},
    {.slug = "longest-row",
     .purpose = "A single row of the most columns.",
     .level = LEVEL_CONTEST,
     .size = {.rows = 1, .rule = SIZE_WIDEST},
     .fill = fill_dense},
    {.slug = "longest-column",
     .purpose = "A single column of the most rows.",
     .level = LEVEL_CONTEST,
     .size = {.cols = 1, .rule = SIZE_TALLEST},
     .fill = shape_full},
    {.slug = "large-random",
     .purpose = "A large random grid.",
     .level = LEVEL_CONTEST,
     .size = {.rows = ANY_SIDE, .cols = ANY_SIDE},
     .fill = fill_dense},
    {.slug = "large-chessboard",
     .purpose = "Many 1s, and no two adjacent.",
     .level = LEVEL_CONTEST,
     .size = {.rows = ANY_SIDE, .cols = ANY_SIDE},
     .fill = ones_chessboard},
    {.slug = "far-corners",
     .purpose = "The largest grid, empty but for its corners.",
     .level = LEVEL_CONTEST,
     .size = {.rule = SIZE_LARGEST},
     .fill = fill_corners},
};

const SuitePlan ADJACENT_ONES_PLAN = {
    .defaults = {.max_rows = 300, .max_cols = 300, .level = LEVEL_CONTEST},
    .ranges = ranges,
    .easy_cells = {[LEVEL_CORRECT] = 400, [LEVEL_TEXTBOOK] = 1600},
    .recipes = RECIPES,
    .recipe_count = COUNT_OF(RECIPES),
    .build = build,
};

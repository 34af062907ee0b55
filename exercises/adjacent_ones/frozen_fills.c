#include "exercises/adjacent_ones/frozen_fills.h"

#include <string.h>

#include "solvers/base/common.h"

const BitGrid *ones_instance(const Candidate *candidate) {
    BitGrid *grid = context_alloc(candidate->context, 1, sizeof *grid);
    if (grid) {
        *grid =
            (BitGrid){.rows = candidate->rows, .cols = candidate->cols, .cells = candidate->marks};
    }
    return grid;
}

/* clang-format off */
const Picture ONES_TRAPS[] = {
    [ONES_TINY_TRAP] = {{
        "..##",
        "####",
        "##.#",
        ".#..",
    }},
    [ONES_SIMPLE_TRAP] = {{
        "####.#",
        "######",
        "#.#.##",
        "###.##",
        "#..###",
    }},
    [ONES_SMALL_LEAF_TRAP] = {{
        "#####..",
        "##.###.",
        "##..##.",
        "#.#..##",
        "#######",
        "#######",
    }},
    [ONES_LEAF_TRAP] = {{
        "##..#...#.",
        "###.......",
        ".##...##..",
        "###...##..",
        "#####.#..#",
        "#######...",
        "..#####.##",
        "###.####.#",
        "####..####",
        "####.#.##.",
    }},
    [ONES_SEARCH_TRAP] = {{
        ".#..#####",
        "#......##",
        "######..#",
        ".###.####",
        "##...#.##",
        "##.######",
        "##.####.#",
        "###.#####",
        "####.##..",
        "..#..###.",
    }},
    [ONES_MIXED_TRAP] = {{
        "...#.#####",
        "######.#.#",
        "##########",
        "##.#######",
        "#####.##.#",
        "#.###.##..",
        "##.##.###.",
        "###..#####",
        ".####.#.##",
    }},
};
/* clang-format on */

/* In bands, with a line of 0s between any two. What is too small for a trap stays empty. */
void ones_traps(const Candidate *candidate) {
    const uint32_t least = picture_rows(&ONES_TRAPS[ONES_TINY_TRAP]);
    for (uint32_t top = 0, bottom = 0; top == 0 || top + least <= candidate->rows;
         top = bottom + 1) {
        for (uint32_t left = 0; left == 0 || left + least <= candidate->cols;) {
            const Cell end =
                shape_draw_any(candidate, ONES_TRAPS, ONES_TRAP_COUNT, (Cell){top, left});
            bottom = max_u32(bottom, end.row);
            left = end.col + 1;
            if (!context_spend(candidate->context, PICTURE_MAX_ROWS * PICTURE_MAX_ROWS)) {
                return;
            }
        }
    }
}

void ones_chessboard(const Candidate *candidate) {
    const uint32_t colour = prng_below(candidate->prng, 2);
    for (size_t i = 0; i < candidate_size(candidate) && context_step(candidate->context, i); i++) {
        const Cell cell = cell_at(i, candidate->cols);
        candidate->marks[i] = (cell.row + cell.col) % 2 == colour;
    }
}

/* Every other row is full, and a single 1 at alternate ends joins it to the next. */
void ones_snake(const Candidate *candidate) {
    const uint32_t turn = prng_below(candidate->prng, 2);
    for (uint32_t row = 0; row < candidate->rows; row += 2) {
        shape_block(candidate, (Cell){row, 0}, 1, candidate->cols);
        shape_mark(candidate, row + 1, (row / 2 + turn) % 2 ? 0 : candidate->cols - 1);
    }
}

/* A path that starts along the top row and winds down from both of its ends, in two arms of the
 * given width. The arms are equally long, so it is perfectly
 * matched, and with one cell more on each it is so in the opposite way:
 *
 *     ########
 *     #......#
 *     ###..###
 *     ..#..#..
 *     ###..###
 *     #......#   the extra cells
 */
static void draw_arch(const Candidate *candidate, uint32_t left, uint32_t arm, bool extended) {
    const uint32_t width = 2 * arm + 2;
    shape_block(candidate, (Cell){0, left}, 1, width);
    for (uint32_t row = 0; row + 1 < candidate->rows; row += 2) {
        const uint32_t inset = row / 2 % 2 ? arm - 1 : 0;
        shape_block(candidate, (Cell){row, left}, 1, arm);
        shape_block(candidate, (Cell){row, left + width - arm}, 1, arm);
        if (extended || row + 3 < candidate->rows) {
            shape_mark(candidate, row + 1, left + inset);
            shape_mark(candidate, row + 1, left + width - 1 - inset);
        }
    }
}

/* A program in reading order starts both arches alike, and learns only at the bottom which of them
 * it has got wrong. */
void ones_long_paths(const Candidate *candidate) {
    const uint32_t arm = candidate->cols >= 10 ? (candidate->cols - 6) / 4 : 1;
    const bool first_is_extended = prng_below(candidate->prng, 2);
    draw_arch(candidate, 0, arm, first_is_extended);
    draw_arch(candidate, 2 * arm + 4, arm, !first_is_extended);
}

/* An Aztec diamond, 2 · order cells across. It lacks the left one of its two top cells, or what
 * that becomes under the symmetry. */
static void draw_diamond(const Candidate *candidate, Cell corner, uint32_t order,
                         unsigned symmetry) {
    const uint32_t last = 2 * order - 1;
    for (uint32_t row = 0; row <= last; row++) {
        const uint32_t half = row < order ? row + 1 : last + 1 - row;
        for (uint32_t col = order - half + (row == 0); col < order + half; col++) {
            const Cell cell = shape_turn((Cell){row, col}, last + 1, last + 1, symmetry);
            shape_mark(candidate, corner.row + cell.row, corner.col + cell.col);
        }
        if (!context_spend(candidate->context, 2 * half)) {
            return;
        }
    }
}

/* What is still free of a grid: from `first` up to, but not including, `end`. */
typedef struct {
    Cell first, end;
} Area;

/* Draws rings along the border, and returns what lies inside them. Their corners lie on different
 * colours and every other one is cut open, so that a greedy start goes wrong on some of them
 * whatever its order, and leaves an augmenting path about as long as a side. */
static Area draw_rings(const Candidate *candidate) {
    enum { MAX_RINGS = 16, SIDE_PER_RING = 18 };
    const uint32_t rings =
        min_u32(min_u32(candidate->rows, candidate->cols) / SIDE_PER_RING, MAX_RINGS);
    Cell first = {0, 0};
    Cell end = {candidate->rows, candidate->cols};
    for (uint32_t ring = 0; ring < rings; ring++) {
        const uint32_t rows = end.row - first.row;
        const uint32_t cols = end.col - first.col;
        shape_block(candidate, first, 1, cols);
        shape_block(candidate, first, rows, 1);
        shape_block(candidate, (Cell){end.row - 1, first.col}, 1, cols);
        shape_block(candidate, (Cell){first.row, end.col - 1}, rows, 1);
        if (ring % 2 == 1) {
            const Cell gap = {ring % 4 == 1 ? end.row - 1 : first.row,
                              first.col + 2 + ring / 4 % 2};
            memset(&candidate->marks[cell_index(gap, candidate->cols)], 0, 2);
        }
        first = (Cell){first.row + 2, first.col + 2 + (ring % 8 == 7)};
        end = (Cell){end.row - 2 - (ring % 2 == 1), end.col - 2};
    }
    return (Area){first, end};
}

/* Draws a diamond for each symmetry, in rows of 3, 2 and 3 that reach into each other's gaps, and
 * returns what lies below them. */
static Area draw_diamonds(const Candidate *candidate, Area area) {
    static const Cell PLACES[SYMMETRY_COUNT] = {{0, 0}, {0, 2}, {0, 4}, {1, 1},
                                                {1, 3}, {2, 0}, {2, 2}, {2, 4}};
    const uint32_t pitch = max_u32(
        min_u32((area.end.row - area.first.row) / 5, (area.end.col - area.first.col) / 6), 3);
    for (unsigned symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        const Cell corner = {area.first.row + PLACES[symmetry].row * pitch,
                             area.first.col + PLACES[symmetry].col * pitch};
        draw_diamond(candidate, corner, pitch - 1, symmetry);
    }
    area.first.row += 4 * pitch;
    return area;
}

/* Each diamond has one cell too many of one colour. A search from that cell can never succeed, and
 * near a diamond's corners the dominoes lie like bricks, so that shortest paths fork at every step.
 * In a rectangle they need not.
 *
 * Hopcroft-Karp comes back to that cell only while other augmenting paths remain, and may search
 * only as deep as those are long. The rings hold long ones, and a nearly full patch takes many
 * phases. */
void ones_dead_ends(const Candidate *candidate) {
    const Area patch = draw_diamonds(candidate, draw_rings(candidate));
    for (uint32_t row = patch.first.row;
         row < patch.end.row && context_spend(candidate->context, candidate->cols); row++) {
        for (uint32_t col = patch.first.col; col < patch.end.col; col++) {
            candidate->marks[cell_index((Cell){row, col}, candidate->cols)] =
                prng_chance(candidate->prng, 90);
        }
    }
}

/* About one in six cells of the other colour is missing, and a search fails for each. With many
 * more missing, the alternating paths would fall apart into small regions, and failing would be
 * quick. */
void ones_surplus_of(const Candidate *candidate, uint32_t colour) {
    for (size_t i = 0; i < candidate_size(candidate) && context_step(candidate->context, i); i++) {
        const Cell cell = cell_at(i, candidate->cols);
        candidate->marks[i] =
            (cell.row + cell.col) % 2 == colour || prng_chance(candidate->prng, 83);
    }
}

void ones_even_surplus(const Candidate *candidate) {
    ones_surplus_of(candidate, 0);
}

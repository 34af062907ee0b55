#include "tests/soak/puzzles.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

#include "api/problems/problems.h"
#include "solvers/base/common.h"

enum { GROUPS = 8, LEVELS = 16 };

/* The rows or the columns of a grid, each in a group. */
typedef struct {
    uint32_t count;
    uint32_t groups[LONGEST_SIDE], group_sizes[GROUPS];
} Side;

static Side draw_side(Prng *prng, uint32_t most) {
    Side side = {.count = prng_between(prng, 1, most)};
    for (uint32_t i = 0; i < side.count; i++) {
        side.groups[i] = prng_below(prng, GROUPS);
        side.group_sizes[side.groups[i]]++;
    }
    return side;
}

static void print_bits(FILE *out, bool as_strings, const Side *rows, const Side *cols,
                       bool (*is_one)(uint32_t row_group, uint32_t col_group)) {
    fputs("\"grid\":[", out);
    for (uint32_t row = 0; row < rows->count; row++) {
        char line[2 * LONGEST_SIDE];
        int size = 0;
        for (uint32_t col = 0; col < cols->count; col++) {
            if (col && !as_strings) {
                line[size++] = ',';
            }
            line[size++] = is_one(rows->groups[row], cols->groups[col]) ? '1' : '0';
        }
        fprintf(out, as_strings ? "%s\"%.*s\"" : "%s[%.*s]", row ? "," : "", size, line);
    }
    fputc(']', out);
}

static bool is_off_the_walls(uint32_t row_group, uint32_t col_group) {
    return row_group != 0 && col_group != 0;
}

static int64_t count_odd_runs(const Side *side) {
    int64_t count = 0;
    for (uint32_t i = 0, run = 0; i <= side->count; i++) {
        const bool ends = i == side->count || side->groups[i] == 0;
        count += ends && run % 2 == 1;
        run = ends ? 0 : run + 1;
    }
    return count;
}

/* Lines of group 0 are walls of 0s between full rectangles. Each rectangle needs half its cells
 * flipped, rounded down. */
static Puzzle print_adjacent_ones(FILE *out, Prng *prng, const Side *rows, const Side *cols) {
    print_bits(out, prng_chance(prng, 50), rows, cols, is_off_the_walls);
    const int64_t ones =
        (int64_t)(rows->count - rows->group_sizes[0]) * (cols->count - cols->group_sizes[0]);
    return (Puzzle){"adjacent-ones", (ones - count_odd_runs(rows) * count_odd_runs(cols)) / 2};
}

static bool differ(uint32_t row_group, uint32_t col_group) {
    return row_group != col_group;
}

/* The holes are where a row meets a column of its own group, so each group needs all its rows or
 * all its columns. */
static Puzzle print_line_cover(FILE *out, Prng *prng, const Side *rows, const Side *cols) {
    print_bits(out, prng_chance(prng, 50), rows, cols, differ);
    Puzzle puzzle = {"line-cover", 0};
    for (size_t group = 0; group < GROUPS; group++) {
        puzzle.answer += min_u32(rows->group_sizes[group], cols->group_sizes[group]);
    }
    return puzzle;
}

/* The cells lie on a few levels, x apart, and each level is tried as the target. */
static Puzzle print_uni_value(FILE *out, Prng *prng, const Side *rows, const Side *cols) {
    const int64_t x = prng_between(prng, 2, 9);
    const int64_t base = (int64_t)prng_below(prng, 200) - 100;
    const bool is_spoiled = rows->count > 1 && prng_chance(prng, 10);
    int64_t costs[LEVELS] = {0};
    fprintf(out, "\"x\":%" PRId64 ",\"grid\":[", x);
    for (uint32_t row = 0; row < rows->count; row++) {
        fputs(row ? ",[" : "[", out);
        for (uint32_t col = 0; col < cols->count; col++) {
            const int level = (int)prng_below(prng, LEVELS);
            fprintf(out, "%s%" PRId64, col ? "," : "", base + level * x + (is_spoiled && row == 0));
            for (int target = 0; target < LEVELS; target++) {
                costs[target] += abs(level - target);
            }
        }
        fputc(']', out);
    }
    fputc(']', out);
    int64_t least = INT64_MAX;
    for (size_t target = 0; target < LEVELS; target++) {
        least = costs[target] < least ? costs[target] : least;
    }
    return (Puzzle){"uni-value", is_spoiled ? -1 : least};
}

Puzzle puzzle_print(FILE *out, Prng *prng, uint32_t most) {
    static Puzzle (*const PRINTERS[])(FILE *, Prng *, const Side *, const Side *) = {
        print_adjacent_ones, print_line_cover, print_uni_value};
    assert(COUNT_OF(PRINTERS) == problem_count()); /* A new problem needs a printer. */
    const Side rows = draw_side(prng, most);
    const Side cols = draw_side(prng, most);
    return PRINTERS[prng_below(prng, COUNT_OF(PRINTERS))](out, prng, &rows, &cols);
}

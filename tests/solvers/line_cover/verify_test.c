/* The verifier of line-cover is given random claims about tiny floors, and must accept only the
 * proofs. It has other code for a grid, for a list with few lines and for one with many, so each
 * floor comes in all of those forms. */
#include "solvers/base/prng.h"
#include "solvers/line_cover/verify.h"
#include "tests/support/heap.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

enum { SIDE = 3, MAX_LINES = 2 * (SIDE + 1) };

/* The lines of a list lie so far apart. With 65,536, they differ only in their third byte. */
static const struct {
    bool is_grid;
    uint32_t row_spacing, col_spacing;
} FORMS[] = {{true, 1, 1}, {false, 1, 1}, {false, 1, 65536}, {false, 1000003, 1}, {false, 7, 300}};

typedef struct {
    uint8_t cells[(SIDE + 2) * SIDE]; /* Those past the grid are holes, to tempt the verifier. */
    Cell holes[2 * SIDE * SIDE];      /* Each is listed twice. */
    LineCoverInstance instance;
    Cell spacing;
} Floor;

static void floor_draw(Floor *floor, int form, Prng *prng) {
    const Cell spacing = {FORMS[form].row_spacing, FORMS[form].col_spacing};
    uint32_t count = 0;
    for (uint32_t i = 0; i < sizeof floor->cells; i++) {
        floor->cells[i] = i >= SIDE * SIDE || prng_chance(prng, 50);
        for (int times = 0; times < 2 && i < SIDE * SIDE && floor->cells[i]; times++) {
            floor->holes[count++] = (Cell){i / SIDE * spacing.row, i % SIDE * spacing.col};
        }
    }
    floor->spacing = spacing;
    floor->instance = (LineCoverInstance){
        .grid = {SIDE * spacing.row, SIDE * spacing.col, FORMS[form].is_grid ? floor->cells : NULL},
        .hole = 1,
        .holes = floor->holes,
        .hole_count = count};
}

/* Now and then a line lies just outside the floor. */
static uint32_t draw_line(Prng *prng, uint32_t spacing) {
    return spacing * (prng_chance(prng, 5) ? SIDE : prng_below(prng, SIDE));
}

/* An ascending list, which is now and then spoilt. */
static uint32_t draw_lines(Prng *prng, uint32_t spacing, uint32_t percent, uint32_t *lines) {
    uint32_t count = 0;
    for (uint32_t line = 0; line < SIDE; line++) {
        if (prng_chance(prng, percent)) {
            lines[count++] = line * spacing;
        }
    }
    if (prng_chance(prng, 20)) {
        lines[count++] = prng_below(prng, SIDE + 1) * spacing;
    }
    return count;
}

static bool ascends_within(const uint32_t *lines, uint32_t count, uint32_t side) {
    bool ascends = true;
    for (uint32_t i = 0; i < count; i++) {
        ascends &= lines[i] < (i + 1 < count ? lines[i + 1] : side);
    }
    return ascends;
}

static bool has(const uint32_t *lines, uint32_t count, uint32_t line) {
    bool found = false;
    for (uint32_t i = 0; i < count; i++) {
        found |= lines[i] == line;
    }
    return found;
}

static bool is_proof(const Floor *floor, const LineCoverSolution *claim) {
    const Lines *cover = &claim->cover;
    const BitGrid *size = &floor->instance.grid;
    bool holds = cover->row_count + cover->col_count == claim->answer &&
                 ascends_within(cover->rows, cover->row_count, size->rows) &&
                 ascends_within(cover->cols, cover->col_count, size->cols);
    for (uint32_t i = 0; i < floor->instance.hole_count; i++) {
        holds &= has(cover->rows, cover->row_count, floor->holes[i].row) ||
                 has(cover->cols, cover->col_count, floor->holes[i].col);
    }
    for (uint32_t i = 0; holds && i < claim->answer; i++) {
        const Cell cell = claim->apart[i];
        holds = cell.row < size->rows && cell.col < size->cols &&
                floor->cells[cell.row / floor->spacing.row * SIDE + cell.col / floor->spacing.col];
        for (uint32_t j = 0; j < i; j++) {
            holds &= claim->apart[j].row < cell.row && claim->apart[j].col != cell.col;
        }
    }
    return holds;
}

static bool check_a_claim(Context *context, const Floor *floor, Prng *prng) {
    uint32_t rows[SIDE + 1];
    uint32_t cols[SIDE + 1];
    Cell apart[MAX_LINES];
    LineCoverSolution claim = {.cover = {.rows = rows, .cols = cols}, .apart = apart};
    claim.cover.row_count = draw_lines(prng, floor->spacing.row, 35, rows);
    claim.cover.col_count = draw_lines(prng, floor->spacing.col, 35, cols);
    claim.answer = claim.cover.row_count + claim.cover.col_count;
    claim.answer -= claim.answer > 0 && prng_chance(prng, 10);
    const bool in_order = prng_chance(prng, 50);
    for (uint32_t i = 0; i < claim.answer; i++) {
        apart[i].row = in_order ? i * floor->spacing.row : draw_line(prng, floor->spacing.row);
        apart[i].col = draw_line(prng, floor->spacing.col);
    }
    const bool expected = is_proof(floor, &claim);
    bool proven = !expected;
    require(line_cover_verify(context, &floor->instance, &claim, &proven) && proven == expected);
    return proven;
}

static void check_empty_lines(Context *context, const Floor *floor) {
    for (size_t line = 0; line < SIDE; line++) {
        const uint8_t *row = &floor->cells[line * SIDE];
        const uint8_t *col = &floor->cells[line];
        const bool is_list = !floor->instance.grid.cells;
        bool proven = false;
        require(line_cover_verify_empty_line(context, &floor->instance, SIDE_LEFT,
                                             (uint32_t)line * floor->spacing.row, &proven));
        require(proven == (is_list && !row[0] && !row[1] && !row[2]));
        require(line_cover_verify_empty_line(context, &floor->instance, SIDE_RIGHT,
                                             (uint32_t)line * floor->spacing.col, &proven));
        require(proven == (is_list && !col[0] && !col[SIDE] && !col[2 * SIDE]));
    }
}

START_TEST(only_proofs_are_accepted) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    uint32_t proofs = 0;
    for (uint32_t seed = 0; seed < 400; seed++) {
        name_case("form %d, seed %u", _i, seed);
        Prng prng = {seed};
        Floor floor;
        floor_draw(&floor, _i, &prng);
        check_empty_lines(&context, &floor);
        for (int claim = 0; claim < 300; claim++) {
            proofs += check_a_claim(&context, &floor, &prng);
        }
    }
    name_case("form %d, with %u proofs", _i, proofs);
    require(proofs > 100 && heap.bytes == 0);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, only_proofs_are_accepted, FORMS);
}

/* Titles, by grids, by layouts. A title above a grid is skipped, unless R or pandas could have
 * written it as the names of the columns; then header=true is advised first, and reads the grid.
 * A table that those programs did write is never read with its labels. The test's index is its
 * seed. */
#include "api/base/digits.h"
#include "solvers/base/prng.h"
#include "tests/support/exchange.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

#define PICK(prng, array) (array)[prng_below(prng, COUNT_OF(array))]

enum { SEEDS = 5, TEXTS_PER_SEED = 2000, MAX_SIDE = 5 };

static const char *const TITLES[] = {"Grid",
                                     "Test Case",
                                     "my grid",
                                     "My grid",
                                     "SAMPLE INPUT",
                                     "Floor Plan B",
                                     "the second test map",
                                     "Größe der Felder",
                                     "Input:",
                                     "Data (raw)",
                                     "North,South",
                                     "up;down",
                                     "a\tb",
                                     "# A Note"};

typedef struct {
    bool is_bits;
    uint32_t rows, cols;
    uint32_t cells[MAX_SIDE][MAX_SIDE];
} Grid;

typedef struct {
    const char *separator;
    int width; /* Cells are padded to it on the left. */
} Layout;

static const Layout LAYOUTS[] = {{" ", 0}, {" ", 0}, {"  ", 0}, {" ", 2}, {" ", 4},
                                 {"", 6},  {",", 0}, {", ", 0}, {";", 0}, {"\t", 0}};

/* The first column often counts up, as labels do. The second cell is too large for the first row to
 * be a size or pandas' 0, 1, 2, which other tests cover. */
static Grid draw_grid(Prng *prng) {
    Grid grid = {.is_bits = prng_chance(prng, 40)};
    grid.rows = prng_between(prng, 1, MAX_SIDE);
    grid.cols = prng_between(prng, 2, MAX_SIDE);
    const uint32_t start = prng_between(prng, 1, 4);
    const bool counts_up = !grid.is_bits && prng_chance(prng, 50);
    for (uint32_t row = 0; row < grid.rows; row++) {
        for (uint32_t col = 0; col < grid.cols; col++) {
            grid.cells[row][col] = grid.is_bits            ? prng_below(prng, 2)
                                   : col == 0 && counts_up ? start + row
                                                           : prng_between(prng, 6, 120);
        }
    }
    return grid;
}

static void write_rows(Buffer *text, const Grid *grid, Layout layout) {
    for (uint32_t row = 0; row < grid->rows; row++) {
        for (uint32_t col = 0; col < grid->cols; col++) {
            buffer_printf(text, "%s%*u", col ? layout.separator : "", layout.width,
                          grid->cells[row][col]);
        }
        buffer_puts(text, "\n");
    }
}

static Answer solve(const Grid *grid, const char *body, const char *more) {
    const Phrase query = phrase("include=grid%s%s", grid->is_bits ? "" : "&x=1", more);
    Answer answer = exchange((Ask){.problem = grid->is_bits ? "adjacent-ones" : "uni-value",
                                   .query = query.text,
                                   .body = body});
    name_case("%s\nwith %s, which gave %s", body, query.text, answer.body);
    return answer;
}

static bool starts_one_two_three(const Grid *grid) {
    uint32_t row = 0;
    while (row < grid->rows && grid->cells[row][0] == row + 1) {
        row++;
    }
    return row > 1 && row == grid->rows;
}

/* Whether the title is blank above the first cell, and has a word that ends above each other one.
 */
static bool lines_up(const char *title, const char *row) {
    char above[64] = {0};
    for (size_t size = 0; *title != '\n'; title++) {
        above[size] = *title;
        size += !utf8_continues(*title);
    }
    const size_t first_end = strspn(row, " ") + strcspn(row + strspn(row, " "), " \n");
    for (size_t i = first_end; row[i] != '\n'; i++) {
        const bool ends_cell = row[i] != ' ' && is_space(row[i + 1]);
        if (ends_cell &&
            (!above[i] || is_space(above[i]) || (above[i + 1] && !is_space(above[i + 1])))) {
            return false;
        }
    }
    return row[first_end] == ' ' && is_digit(row[first_end - 1]) && strspn(above, " ") >= first_end;
}

START_TEST(a_title_is_skipped_unless_it_may_be_names) {
    Prng prng = {(uint64_t)_i};
    size_t questioned = 0;
    for (int i = 0; i < TEXTS_PER_SEED; i++) {
        const Grid grid = draw_grid(&prng);
        char body[512];
        Buffer text = {.data = body, .capacity = sizeof body};
        const int indent = prng_chance(&prng, 50) ? 0 : (int)prng_between(&prng, 1, 8);
        buffer_printf(&text, "%*s%s\n", indent, "", PICK(&prng, TITLES));
        const char *rows = body + text.size;
        write_rows(&text, &grid, PICK(&prng, LAYOUTS));
        buffer_append(&text, "", 1);

        Answer expected = solve(&grid, rows, "&header=false");
        require(expected.status == 200);
        Answer told = solve(&grid, body, "&header=true");
        require(strcmp(told.body, expected.body) == 0);
        Answer guessed = solve(&grid, body, "");
        if (strcmp(guessed.body, expected.body) != 0) {
            const char *advice = strstr(guessed.body, "add header=true");
            require(starts_one_two_three(&grid) || lines_up(body, rows));
            require(advice && strstr(advice, "index=False"));
            questioned++;
        }
        answer_free(&expected);
        answer_free(&told);
        answer_free(&guessed);
    }
    require(questioned > 0 && questioned < TEXTS_PER_SEED / 20);
}
END_TEST

static const struct {
    const char *corner, *name, *label, *cell;
    uint32_t first_label, label_step;
} WRITERS[] = {
    {"  ", "%5s", "%-2u", "%5u", 0, 1},     /* print(frame) in pandas */
    {"  ", "%5s", "%-2u", "%5u", 7, 3},     /* The same after a filter */
    {"", " %s", "%u", " %u", 0, 1},         /* to_csv(sep=" ") */
    {"", ",%s", "%u", ",%u", 0, 1},         /* to_csv() */
    {"", "%s ", "%u", " %u", 1, 1},         /* write.table(quote = FALSE) in R */
    {"", "%s\t", "%u", "\t%u", 1, 1},       /* The same with tabs */
    {"", "\"%s\" ", "\"%u\"", " %u", 7, 3}, /* write.table() after a filter */
};

START_TEST(labels_are_never_read_as_cells) {
    static const char *const NAMES[] = {"V1", "b", "Age", "höhe", "x_2"};
    Prng prng = {(uint64_t)_i};
    for (int i = 0; i < TEXTS_PER_SEED / 10; i++) {
        const Grid grid = draw_grid(&prng);
        char body[512];
        Buffer text = {.data = body, .capacity = sizeof body};
        buffer_puts(&text, WRITERS[_i].corner);
        for (uint32_t col = 0; col < grid.cols; col++) {
            const char *name = NAMES[(col + grid.rows) % COUNT_OF(NAMES)];
            /* printf pads to bytes, and the programs pad to characters. */
            buffer_puts(&text, *WRITERS[_i].corner && strstr(name, "ö") ? " " : "");
            buffer_printf(&text, WRITERS[_i].name, name);
        }
        for (uint32_t row = 0; row < MAX_SIDE; row++) {
            buffer_puts(&text, "\n");
            buffer_printf(&text, WRITERS[_i].label,
                          WRITERS[_i].first_label + row * WRITERS[_i].label_step);
            for (uint32_t col = 0; col < grid.cols; col++) {
                buffer_printf(&text, WRITERS[_i].cell, grid.cells[row][col]);
            }
        }
        buffer_append(&text, "", 1);
        Answer answer = solve(&grid, body, "");
        require(answer.fault.code == FAULT_AMBIGUOUS_INPUT && strstr(answer.body, "row labels"));
        answer_free(&answer);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_title_is_skipped_unless_it_may_be_names, 0, SEEDS);
    add_table_test(tests, labels_are_never_read_as_cells, WRITERS);
}

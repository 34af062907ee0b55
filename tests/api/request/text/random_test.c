/* Writes random grids in random forms, and expects the reply that clean JSON gets. The index of a
 * failing test is its seed. */
#include <inttypes.h>

#include "solvers/base/common.h"
#include "solvers/base/prng.h"
#include "tests/support/exchange.h"
#include "tests/support/heap.h"
#include "tests/support/suite.h"

#define PICK(prng, array) (array)[prng_below(prng, COUNT_OF(array))]

/* Rows are long enough for the shortcuts that take 32 cells at once, and short enough to draw. */
enum { SEEDS = 20, GRIDS_PER_SEED = 200, MAX_ROWS = 6, MAX_COLS = 80 };

typedef struct {
    Prng prng;
    bool bits;
    uint32_t rows, cols;
    int64_t cells[MAX_ROWS][MAX_COLS];
    uint32_t odd_percent; /* Of cells that are not written plainly. */
    const char *line_end;
    bool has_header;               /* One that only header=true can tell. */
    const char *const *characters; /* For 0 and 1, if the grid is drawn. */
    Buffer text;
} Sample;

static void draw_grid(Sample *sample) {
    Prng *prng = &sample->prng;
    sample->bits = prng_chance(prng, 50);
    sample->rows = prng_between(prng, 1, MAX_ROWS);
    sample->cols = prng_between(prng, 1, prng_chance(prng, 50) ? 4 : MAX_COLS);
    for (uint32_t row = 0; row < sample->rows; row++) {
        for (uint32_t col = 0; col < sample->cols; col++) {
            const uint32_t width = sample->bits ? 1 : prng_between(prng, 1, 42);
            const int64_t magnitude = (int64_t)(prng_next(prng) >> (64 - width));
            sample->cells[row][col] =
                !sample->bits && prng_chance(prng, 30) ? -magnitude : magnitude;
        }
    }
    /* A negative corner is no size, heading or index, so no doubt is left to refuse. */
    if (!sample->bits) {
        sample->cells[0][0] = -1 - imaxabs(sample->cells[0][0]);
    }
}

static void write_cell(Sample *sample, int64_t value) {
    static const char *const TRUTHS[][2] = {
        {"FALSE", "TRUE"}, {"false", "true"}, {"False", "True"}};
    static const char *const ENDINGS[] = {"", ".0", ".", ".00", "e0", "0E-1"};
    Prng *prng = &sample->prng;
    if (sample->characters) {
        buffer_puts(&sample->text, sample->characters[value]);
    } else if (!prng_chance(prng, sample->odd_percent)) {
        buffer_printf(&sample->text, "%" PRId64, value);
    } else if (sample->bits && prng_chance(prng, 40)) {
        buffer_puts(&sample->text, PICK(prng, TRUTHS)[value]);
    } else if (prng_chance(prng, 20)) {
        buffer_printf(&sample->text, "%.18e", (double)value);
    } else {
        const char *quote = prng_chance(prng, 30) ? "\"" : "";
        const bool fancy = prng_chance(prng, 30);
        const char *sign = value < 0 ? (fancy ? "−" : "-") : (fancy ? "+" : "");
        buffer_printf(&sample->text, "%s%s%" PRId64 "%s%s", quote, sign, imaxabs(value),
                      value ? PICK(prng, ENDINGS) : "", quote);
    }
}

static void write_row(Sample *sample, uint32_t row, const char *separator) {
    for (uint32_t col = 0; col < sample->cols; col++) {
        buffer_puts(&sample->text, col ? separator : "");
        write_cell(sample, sample->cells[row][col]);
    }
}

static void write_line(Sample *sample, const char *line) {
    buffer_printf(&sample->text, "%s%s", line, sample->line_end);
}

static void write_table(Sample *sample) {
    static const char *const SEPARATORS[] = {",", ", ", " , ", ";", "; ", "\t", " ", "   ", " | "};
    static const char *const CHARACTERS[][2] = {{".", "#"}, {"#", "o"}, {"░", "█"}};
    static const char *const TITLES[] = {"My grid", "# Exported: 2025-08-11", "Größe", "Sheet1"};
    Prng *prng = &sample->prng;
    const bool run = sample->bits && prng_chance(prng, 25);
    const char *separator = run ? "" : PICK(prng, SEPARATORS);
    const char *trailer = prng_chance(prng, 20) ? separator : "";
    sample->odd_percent = run ? 0 : sample->odd_percent;
    sample->characters = sample->bits && prng_chance(prng, 30) ? PICK(prng, CHARACTERS) : NULL;
    if ((*separator == ',' || *separator == ';') && prng_chance(prng, 20)) {
        write_line(sample, phrase("sep=%c", separator[0]).text);
    }
    if (prng_chance(prng, 15)) {
        sample->has_header = true;
        write_line(sample, "0 1 2");
    } else if (prng_chance(prng, 30)) {
        write_line(sample, sample->characters ? "Map" : PICK(prng, TITLES));
    }
    if (!sample->has_header && sample->cols != 2 && prng_chance(prng, 25)) {
        write_line(sample, phrase("%u %u", sample->rows, sample->cols).text);
    }
    for (uint32_t row = 0; row < sample->rows; row++) {
        write_row(sample, row, separator);
        write_line(sample, trailer);
        if (prng_chance(prng, 10)) {
            write_line(sample, prng_chance(prng, 50) ? separator : "# after row 1");
        }
    }
}

static void write_markdown(Sample *sample) {
    static const char *const RULES[] = {"---|", ":-:|", " - |"};
    const char *const above[] = {" name |", PICK(&sample->prng, RULES)};
    for (size_t line = 0; line < COUNT_OF(above); line++) {
        for (uint32_t col = 0; col < sample->cols; col++) {
            buffer_printf(&sample->text, "%s%s", col ? "" : "|", above[line]);
        }
        write_line(sample, "");
    }
    for (uint32_t row = 0; row < sample->rows; row++) {
        buffer_puts(&sample->text, "| ");
        write_row(sample, row, " | ");
        write_line(sample, " |");
    }
}

static void write_paste(Sample *sample) {
    static const char *const OPENINGS[] = {"",
                                           "grid = ",
                                           "Input: grid = ",
                                           "**输入：**\u00a0grid = ",
                                           "static int g[6][80] = ",
                                           "g: list[list[int]] = "};
    static const char *const SEPARATORS[] = {",", ", ", " ", "\n  "};
    static const struct {
        const char *open, *open_row, *close_row, *close;
        uint32_t least_rows; /* One row alone would be a flat list. */
    } STYLES[] = {
        {"[", "[", "]", "]", 1},           {"new int[][] {", "{", "}", "};", 1},
        {"{", "{", "}", "}", 1},           {"[", "(", ",)", "]", 1},
        {"(", "(", ")", ")", 2},           {"vec![", "vec![", "]", "];", 1},
        {"np.array([", "[", "]", "])", 1}, {"", "[", "]", "", 2},
    };
    Prng *prng = &sample->prng;
    size_t style = prng_below(prng, COUNT_OF(STYLES));
    style = sample->rows < STYLES[style].least_rows ? 0 : style;
    const char *separator = *STYLES[style].close_row == ',' ? ", " : PICK(prng, SEPARATORS);
    buffer_printf(&sample->text, "%s%s", PICK(prng, OPENINGS), STYLES[style].open);
    for (uint32_t row = 0; row < sample->rows; row++) {
        buffer_printf(&sample->text, "%s%s", row ? separator : "", STYLES[style].open_row);
        write_row(sample, row, separator);
        buffer_puts(&sample->text, STYLES[style].close_row);
    }
    write_line(sample, STYLES[style].close);
}

static void write_matlab(Sample *sample) {
    const char *separator = prng_chance(&sample->prng, 50) ? " " : ", ";
    sample->odd_percent = 0; /* A string there would be a row. */
    buffer_puts(&sample->text, "A = [");
    for (uint32_t row = 0; row < sample->rows; row++) {
        write_row(sample, row, separator);
        buffer_printf(&sample->text, ";%s", prng_chance(&sample->prng, 50) ? sample->line_end : "");
    }
    write_line(sample, "]");
}

static void write_text(Sample *sample) {
    static const char *const LINE_ENDS[] = {"\n", "\r\n", "\r"};
    static void (*const WRITERS[])(Sample *) = {write_table,    write_table, write_table,
                                                write_table,    write_paste, write_paste,
                                                write_markdown, write_matlab};
    static const uint32_t ODD_PERCENTS[] = {0, 3, 100};
    Prng *prng = &sample->prng;
    const bool fenced = prng_chance(prng, 15);
    sample->line_end = PICK(prng, LINE_ENDS);
    sample->odd_percent = PICK(prng, ODD_PERCENTS);
    buffer_puts(&sample->text, prng_chance(prng, 15) ? "\xef\xbb\xbf" : "");
    write_line(sample, fenced ? "```text" : "");
    PICK(prng, WRITERS)(sample);
    buffer_puts(&sample->text, fenced ? "```" : "");
}

static void write_json(const Sample *sample, Buffer *json) {
    for (uint32_t row = 0; row < sample->rows; row++) {
        for (uint32_t col = 0; col < sample->cols; col++) {
            buffer_printf(json, "%s%" PRId64,
                          col   ? ","
                          : row ? "],["
                                : "{\"grid\":[[",
                          sample->cells[row][col]);
        }
    }
    buffer_puts(json, "]]}");
}

/* The reply gives away every cell: as a picture, or as its steps of 1 from the target. */
static Answer solve(const Sample *sample, const Buffer *body) {
    const bool is_text = body == &sample->text;
    Phrase query = phrase("%s%s", is_text && sample->has_header ? "header=true&" : "",
                          sample->bits ? "" : "x=1&include=moves");
    if (is_text && sample->characters) {
        query = phrase("%smark=%s", query.text, sample->characters[1]);
    }
    return exchange((Ask){.problem = sample->bits ? "adjacent-ones" : "uni-value",
                          .query = query.text,
                          .wants_text = sample->bits,
                          .body = body->data,
                          .body_size = body->size});
}

START_TEST(any_form_reads_back) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Prng seeds = {(uint64_t)_i};
    for (int i = 0; i < GRIDS_PER_SEED; i++) {
        Sample sample = {.prng = {prng_next(&seeds)}, .text = {.context = &context}};
        Buffer json = {.context = &context};
        draw_grid(&sample);
        write_text(&sample);
        write_json(&sample, &json);
        Answer expected = solve(&sample, &json);
        Answer answer = solve(&sample, &sample.text);
        ck_assert_msg(expected.status == 200 && strcmp(answer.body, expected.body) == 0,
                      "seed %d, grid %d:\n%.*s\ngave %s\nnot %s", _i, i, (int)sample.text.size,
                      sample.text.data, answer.body, expected.body);
        answer_free(&expected);
        answer_free(&answer);
        buffer_free(&json);
        buffer_free(&sample.text);
    }
}
END_TEST

START_TEST(a_first_row_with_text_beside_it_is_never_dropped) {
    static const char *const BEFORE[] = {
        "", "Input: ", "top->", "row=", "first... ", "Row:", "输入"};
    static const char *const AFTER[] = {" # top", ". top row", "//top", "<-top", "←top", " (top)"};
    static const char *const SEPARATORS[] = {",", ", ", ";", "\t", " ", ""};
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Prng seeds = {(uint64_t)_i};
    for (int i = 0; i < GRIDS_PER_SEED; i++) {
        Sample sample = {.prng = {prng_next(&seeds)}, .text = {.context = &context}};
        draw_grid(&sample);
        sample.cols += sample.cols == 1; /* A word above one column is a title. */
        const char *separator =
            SEPARATORS[prng_below(&sample.prng, COUNT_OF(SEPARATORS) - !sample.bits)];
        buffer_puts(&sample.text, PICK(&sample.prng, BEFORE));
        for (uint32_t row = 0; row < sample.rows; row++) {
            write_row(&sample, row, separator);
            buffer_printf(&sample.text, "%s\n", row ? "" : PICK(&sample.prng, AFTER));
        }
        Answer answer = solve(&sample, &sample.text);
        ck_assert_msg(answer.status != 200, "seed %d, grid %d:\n%.*s\ngave %s", _i, i,
                      (int)sample.text.size, sample.text.data, answer.body);
        answer_free(&answer);
        buffer_free(&sample.text);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_first_row_with_text_beside_it_is_never_dropped, 0, SEEDS);
    tcase_add_loop_test(tests, any_form_reads_back, 0, SEEDS);
}

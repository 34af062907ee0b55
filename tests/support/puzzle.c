#include "tests/support/puzzle.h"

#include "solvers/base/prng.h"
#include "tests/support/require.h"

static void write_grid(const Puzzle *puzzle, uint8_t mark, bool as_strings, Buffer *out) {
    buffer_puts(out, "\"grid\":[");
    for (uint32_t row = 0; row < puzzle->rows; row++) {
        buffer_printf(out, "%s%c", row ? "," : "", as_strings ? '"' : '[');
        for (uint32_t col = 0; col < puzzle->cols; col++) {
            buffer_puts(out, col && !as_strings ? "," : "");
            buffer_puts(out, puzzle->marks[row * puzzle->cols + col] == mark ? "1" : "0");
        }
        buffer_puts(out, as_strings ? "\"" : "]");
    }
    buffer_puts(out, "]");
}

/* Column by column, and some holes twice. */
static void write_holes(const Puzzle *puzzle, Prng *prng, Buffer *out) {
    const char *comma = "";
    buffer_printf(out, "\"rows\":%u,\"cols\":%u,\"holes\":[", puzzle->rows * puzzle->spacing,
                  puzzle->cols * puzzle->spacing);
    for (uint32_t col = 0; col < puzzle->cols; col++) {
        for (uint32_t row = puzzle->rows; row-- > 0;) {
            uint32_t times = puzzle->marks[row * puzzle->cols + col] * prng_between(prng, 1, 2);
            for (; times > 0; times--, comma = ",") {
                buffer_printf(out, "%s[%u,%u]", comma, row * puzzle->spacing,
                              col * puzzle->spacing);
            }
        }
    }
    buffer_puts(out, "]");
}

void puzzle_draw(Puzzle *puzzle, Form form, uint32_t max_side, uint64_t seed) {
    Prng prng = {seed};
    const bool ones = form == FORM_ADJACENT_ONES;
    *puzzle = (Puzzle){.form = form, .problem = ones ? "adjacent-ones" : "line-cover"};
    puzzle->rows = prng_between(&prng, 1, max_side);
    puzzle->cols = prng_between(&prng, 1, max_side);
    puzzle->spacing = form == FORM_HOLES && prng_chance(&prng, 50) ? 200000003 : 1;
    const uint32_t percent = ones ? prng_between(&prng, 50, 100) : prng_between(&prng, 15, 60);
    for (uint32_t i = 0; i < puzzle->rows * puzzle->cols; i++) {
        puzzle->marks[i] = prng_chance(&prng, percent);
    }
    Buffer out = {.data = puzzle->members, .capacity = sizeof puzzle->members - 1};
    if (form == FORM_HOLES) {
        write_holes(puzzle, &prng, &out);
    } else {
        const bool swapped = !ones && prng_chance(&prng, 50);
        buffer_puts(&out, swapped ? "\"hole\":1," : "");
        write_grid(puzzle, ones || swapped, prng_chance(&prng, 50), &out);
    }
    const BitGrid grid = {puzzle->rows, puzzle->cols, puzzle->marks};
    puzzle->model = ones ? model_of_ones(&grid) : model_of_floor(&grid, 1);
    model_optima(&puzzle->model, &puzzle->optima);
}

void puzzle_free(Puzzle *puzzle) {
    model_free(&puzzle->model);
}

Phrase puzzle_write_set(const Puzzle *puzzle, Set set) {
    Phrase cells = {""};
    Phrase rows = {""};
    Phrase cols = {""};
    for (uint32_t vertex = puzzle->model.vertex_count; vertex-- > 0;) {
        if (!(set & set_of(vertex))) {
            continue;
        }
        if (puzzle->form == FORM_ADJACENT_ONES) {
            Cell cell = cell_at(vertex, puzzle->cols);
            phrase_list(&cells, phrase("[%u,%u]", cell.row, cell.col).text);
        } else if (vertex < puzzle->rows) {
            phrase_list(&rows, phrase("%u", vertex * puzzle->spacing).text);
        } else {
            phrase_list(&cols, phrase("%u", (vertex - puzzle->rows) * puzzle->spacing).text);
        }
    }
    return puzzle->form == FORM_ADJACENT_ONES
               ? phrase("[%s]", cells.text)
               : phrase("{\"cols\":[%s],\"rows\":[%s]}", cols.text, rows.text);
}

static uint32_t read_line(const Puzzle *puzzle, int64_t number, uint32_t count) {
    require(number >= 0 && number % puzzle->spacing == 0 && number / puzzle->spacing < count);
    return (uint32_t)(number / puzzle->spacing);
}

static void add_ascending(Set *set, Set next) {
    require(next > *set);
    *set |= next;
}

Set puzzle_read_set(const Puzzle *puzzle, const cJSON *cover) {
    Set set = 0;
    const cJSON *item = NULL;
    if (puzzle->form == FORM_ADJACENT_ONES) {
        require(cJSON_IsArray(cover));
        cJSON_ArrayForEach (item, cover) {
            add_ascending(&set, puzzle_read_cell(puzzle, item));
        }
        return set;
    }
    for (item = member(cover, "rows")->child; item; item = item->next) {
        add_ascending(&set, set_of(read_line(puzzle, integer_of(item), puzzle->rows)));
    }
    for (item = member(cover, "cols")->child; item; item = item->next) {
        add_ascending(&set,
                      set_of(puzzle->rows + read_line(puzzle, integer_of(item), puzzle->cols)));
    }
    return set;
}

Set puzzle_read_cell(const Puzzle *puzzle, const cJSON *cell) {
    const uint32_t row = read_line(puzzle, cell_of(cell).row, puzzle->rows);
    const uint32_t col = read_line(puzzle, cell_of(cell).col, puzzle->cols);
    return puzzle->form == FORM_ADJACENT_ONES ? set_of(row * puzzle->cols + col)
                                              : set_of(row) | set_of(puzzle->rows + col);
}

Set puzzle_read_edge(const Puzzle *puzzle, const cJSON *edge) {
    require(length_of(edge) == 2);
    const Set ends =
        puzzle->form == FORM_ADJACENT_ONES
            ? puzzle_read_cell(puzzle, edge->child) | puzzle_read_cell(puzzle, edge->child->next)
            : puzzle_read_cell(puzzle, edge);
    require(puzzle_is_edge(puzzle, ends));
    return ends;
}

bool puzzle_is_edge(const Puzzle *puzzle, Set ends) {
    return set_size(ends) == 2 && model_has_edge(&puzzle->model, (uint32_t)__builtin_ctz(ends),
                                                 31 - (uint32_t)__builtin_clz(ends));
}

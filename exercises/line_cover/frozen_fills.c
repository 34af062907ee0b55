#include "exercises/line_cover/frozen_fills.h"

#include "solvers/base/common.h"

const LineCoverInstance *holes_instance(const Candidate *candidate) {
    uint8_t *cells = candidate->marks;
    for (size_t start = 0, size = candidate_size(candidate); start < size; start += WORK_STRIDE) {
        const size_t end = stride_end(start, size);
        for (size_t i = start; i < end; i++) {
            cells[i] ^= 1;
        }
        if (!context_spend(candidate->context, end - start)) {
            return NULL;
        }
    }
    LineCoverInstance *instance = context_alloc(candidate->context, 1, sizeof *instance);
    if (instance) {
        *instance = (LineCoverInstance){
            .grid = {.rows = candidate->rows, .cols = candidate->cols, .cells = cells}, .hole = 0};
    }
    return instance;
}

/* clang-format off */
const Picture HOLES_TRAPS[] = {
    [HOLES_TINY_TRAP] = {{
        "..##",
        "...#",
        "####",
        "..#.",
    }},
    [HOLES_SIMPLE_TRAP] = {{
        "#.#....",
        "##.##..",
        "###.##.",
        "..#....",
        "#.#...#",
        "....#.#",
        "#......",
    }},
    [HOLES_SMALL_LEAF_TRAP] = {{
        ".#.#..#.",
        "#..#####",
        "#.#....#",
        "..#....#",
        "..#....#",
        "#.#....#",
        "..#####.",
        "###....#",
    }},
    [HOLES_LEAF_TRAP] = {{
        "#....#..#.",
        ".#####...#",
        ".#.#..#...",
        ".#.#..#...",
        "..####...#",
        "##.#..##..",
        ".......#.#",
        "#######..#",
        ".#.#..#.#.",
        "#..#..##..",
    }},
    [HOLES_SEARCH_TRAP] = {{
        "#.#......",
        "...#...##",
        "#.#.##...",
        "..#..#...",
        ".........",
        "...###...",
        "...#..#.#",
        ".....#...",
        ".....#...",
        "##.#.#...",
    }},
    [HOLES_MIXED_TRAP] = {{
        ".##.#.###.",
        "####..##..",
        ".#...#....",
        "##......#.",
        "#....#....",
        ".#.##.##..",
        ".....#..#.",
        "#.......#.",
        "##...####.",
    }},
};
/* clang-format on */

static uint32_t shorter_side(const Candidate *candidate) {
    return min_u32(candidate->rows, candidate->cols);
}

/* No two share a line, so the errors of a wrong method add up. */
void holes_traps(const Candidate *candidate) {
    const uint32_t least = picture_rows(&HOLES_TRAPS[HOLES_TINY_TRAP]);
    Cell corner = {0, 0};
    do {
        corner = shape_draw_any(candidate, HOLES_TRAPS, HOLES_TRAP_COUNT, corner);
    } while (corner.row + least <= candidate->rows && corner.col + least <= candidate->cols);
}

/* A square on the diagonal, in which a pattern is drawn under a symmetry. */
typedef struct {
    uint32_t start, side;
    unsigned symmetry;
} Square;

static void mark_in(const Candidate *candidate, Square square, uint32_t row, uint32_t col) {
    const Cell cell = shape_turn((Cell){row, col}, square.side, square.side, square.symmetry);
    shape_mark(candidate, square.start + cell.row, square.start + cell.col);
}

/* Its last row has only the first column, and so must displace every row above. */
static void draw_staircase(const Candidate *candidate, Square square) {
    for (uint32_t row = 0; row + 1 < square.side; row++) {
        mark_in(candidate, square, row, row);
        mark_in(candidate, square, row, row + 1);
    }
    mark_in(candidate, square, square.side - 1, 0);
}

void holes_snake(const Candidate *candidate) {
    draw_staircase(candidate, (Square){.side = shorter_side(candidate)});
}

void holes_triangle(const Candidate *candidate) {
    for (uint32_t row = 0; row < candidate->rows; row++) {
        shape_block(candidate, (Cell){row, 0}, 1, candidate->rows - row);
    }
}

/* The side of a square that holds `count` staircases, from 2 rows long, and their hub. */
static uint32_t hub_side(uint32_t count) {
    return count + count * (count + 3) / 2;
}

/* The hub comes first: row i holds column i, which a greedy start gives it, and a spare column.
 * Every staircase ends in all of the hub's first columns. The hub's rows get their level from the
 * shortest staircase that is still unmatched, so a phase lets only that one through. */
static void draw_hub(const Candidate *candidate, uint32_t start, uint32_t count, unsigned mirror) {
    const Square square = {.start = start, .side = hub_side(count), .symmetry = mirror};
    for (uint32_t i = 0; i < count; i++) {
        mark_in(candidate, square, i, i);
        mark_in(candidate, square, i, count + i);
    }
    for (uint32_t row = count, col = 2 * count, steps = 1; steps <= count; steps++) {
        for (uint32_t i = 0; i < steps; i++) {
            mark_in(candidate, square, row + i, col + i);
            mark_in(candidate, square, row + i, col + min_u32(i + 1, steps - 1));
        }
        for (uint32_t i = 0; i < count; i++) {
            mark_in(candidate, square, row + steps - 1, i);
        }
        mark_in(candidate, square, row + steps, col);
        row += steps + 1;
        col += steps;
    }
}

/* There are two hubs, for lists of columns that run either way. */
void holes_staircases(const Candidate *candidate) {
    uint32_t count = 1;
    while (2 * hub_side(count + 1) <= shorter_side(candidate)) {
        count++;
    }
    draw_hub(candidate, 0, count, UNTURNED);
    draw_hub(candidate, hub_side(count), count, MIRROR_COLS);
}

enum { RUNG = 3 };

/* Full squares of RUNG lines along the diagonal. The rows of each also hold the columns of the next
 * square outward from the middle, and one extra row holds those of the middle two. Some row stays
 * unmatched, and its search has RUNG^depth shortest paths to try along one arm or the other. */
static uint32_t draw_ladder(const Candidate *candidate, uint32_t start, uint32_t depth,
                            unsigned symmetry) {
    const uint32_t arm = depth * RUNG;
    const Square whole = {.start = start, .side = 2 * arm + 1, .symmetry = symmetry};
    for (uint32_t line = 0; line <= 2 * arm; line++) {
        const uint32_t square = line == 2 * arm ? depth : line / RUNG;
        const bool reaches_back = line < arm || line == 2 * arm;
        const uint32_t first = (reaches_back && square > 0 ? square - 1 : square) * RUNG;
        const uint32_t end =
            min_u32((line < arm ? square + 1 : square + 2 - reaches_back) * RUNG, 2 * arm);
        for (uint32_t other = first; other < end; other++) {
            mark_in(candidate, whole, line, other);
        }
    }
    return start + whole.side;
}

/* A ladder for searches from the rows, and one for searches from the columns. Hopcroft-Karp
 * searches only as deep as some augmenting path is long, so longer staircases follow, one for each
 * order in which a greedy start may go. */
void holes_dead_ends(const Candidate *candidate) {
    enum { STAIRCASES = 4, LINES_PER_DEPTH = 4 * RUNG + 2 * STAIRCASES };
    const uint32_t side = shorter_side(candidate);
    const uint32_t depth = max_u32((max_u32(side, 10) - 10) / LINES_PER_DEPTH, 1);
    uint32_t start = draw_ladder(candidate, 0, depth, UNTURNED);
    start = draw_ladder(candidate, start, depth, TRANSPOSE);
    for (uint32_t mirror = 0; mirror < STAIRCASES && start < side; mirror++) {
        const uint32_t length = max_u32((side - start) / (STAIRCASES - mirror), 1);
        draw_staircase(candidate, (Square){.start = start, .side = length, .symmetry = mirror});
        start += length;
    }
}

uint32_t *shuffled_lines(const Candidate *candidate, uint32_t count) {
    uint32_t *numbers = context_zalloc(candidate->context, count, sizeof *numbers);
    for (uint32_t i = 0; numbers && i < count && context_step(candidate->context, i); i++) {
        const uint32_t place = prng_below(candidate->prng, i + 1);
        numbers[i] = numbers[place];
        numbers[place] = i;
    }
    return candidate->context->halt ? NULL : numbers;
}

void holes_cross(const Candidate *candidate) {
    const uint32_t lines = max_u32(shorter_side(candidate) / 4, 1);
    const Mark scratch = context_mark(candidate->context);
    const uint32_t *rows = shuffled_lines(candidate, candidate->rows);
    const uint32_t *cols = shuffled_lines(candidate, candidate->cols);
    for (size_t i = 0;
         rows && cols && i < candidate_size(candidate) && context_step(candidate->context, i);
         i++) {
        const Cell cell = cell_at(i, candidate->cols);
        candidate->marks[i] =
            (rows[cell.row] < lines || cols[cell.col] < lines) && prng_chance(candidate->prng, 80);
    }
    context_rewind(candidate->context, scratch);
}

/* A cycle through all lines of the shorter side, so that there is no leaf to start from, and a
 * chord from each row to one of the columns shortly before it. */
void holes_hidden_matching(const Candidate *candidate) {
    enum { CHORD_REACH = 12 };
    const uint32_t side = shorter_side(candidate);
    const Mark scratch = context_mark(candidate->context);
    const uint32_t *rows = shuffled_lines(candidate, candidate->rows);
    const uint32_t *cols = shuffled_lines(candidate, candidate->cols);
    for (uint32_t i = 0; rows && cols && i < side; i++) {
        const uint32_t back = prng_below(candidate->prng, min_u32(i + 1, CHORD_REACH));
        shape_mark(candidate, rows[i], cols[i]);
        shape_mark(candidate, rows[i], cols[(i + 1) % side]);
        shape_mark(candidate, rows[i], cols[i - back]);
    }
    context_rewind(candidate->context, scratch);
}

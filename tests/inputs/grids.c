#include "tests/inputs/grids.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void *zeroed(size_t count, size_t item_size) {
    void *block = calloc(count ? count : 1, item_size ? item_size : 1);
    if (!block) {
        abort();
    }
    return block;
}

static uint8_t *cell(const Canvas *canvas, uint32_t row, uint32_t col) {
    return &canvas->cells[(size_t)row * canvas->cols + col];
}

/* Sets a rectangle to 1, as far as it lies in the grid. */
static void paint(Canvas *canvas, uint32_t top, uint32_t left, uint32_t height, uint32_t width) {
    for (uint32_t row = top; row < top + height && row < canvas->rows; row++) {
        for (uint32_t col = left; col < left + width && col < canvas->cols; col++) {
            *cell(canvas, row, col) = 1;
        }
    }
}

static void draw_random(Canvas *canvas, uint32_t percent) {
    for (size_t i = 0; i < (size_t)canvas->rows * canvas->cols; i++) {
        canvas->cells[i] = prng_chance(&canvas->prng, percent);
    }
}

/* All 1s, except that the left half loses a few even cells and the right half a few odd ones, each
 * with a chance of `gaps` in the width. Each half's spare cells find their mates in the other. */
static void draw_tilted(Canvas *canvas, uint32_t gaps) {
    for (uint32_t row = 0; row < canvas->rows; row++) {
        for (uint32_t col = 0; col < canvas->cols; col++) {
            bool at_risk = (row + col) % 2 == (col >= canvas->cols / 2);
            *cell(canvas, row, col) = !at_risk || prng_below(&canvas->prng, canvas->cols) >= gaps;
        }
    }
}

/* The same, and one cell in a hundred is lost too, so that the paths must also wind. */
static void draw_speckled_tilted(Canvas *canvas, uint32_t gaps) {
    draw_tilted(canvas, gaps);
    for (size_t i = 0; i < (size_t)canvas->rows * canvas->cols; i++) {
        canvas->cells[i] &= prng_chance(&canvas->prng, 99);
    }
}

/* Two tilted halves, with a wall between them that is open only along its middle third. More
 * augmenting paths want to cross than the neck can carry. */
static void draw_neck(Canvas *canvas, uint32_t gaps) {
    draw_tilted(canvas, gaps);
    for (uint32_t row = 0; row < canvas->rows; row++) {
        *cell(canvas, row, canvas->cols / 2) = 3 * (uint64_t)row / canvas->rows == 1;
    }
}

/* The cells within reach of the centre by Manhattan distance. On a square of even side that is an
 * Aztec diamond, whose corners can be paired in nearly one way only. */
static void draw_diamond(Canvas *canvas, uint32_t unused) {
    (void)unused;
    const int64_t rows = canvas->rows;
    const int64_t cols = canvas->cols;
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t col = 0; col < cols; col++) {
            int64_t down = llabs(2 * (int64_t)row + 1 - rows);
            int64_t across = llabs(2 * (int64_t)col + 1 - cols);
            *cell(canvas, row, col) = down * cols + across * rows <= rows * cols;
        }
    }
}

/* The same, but each cell is lost with a chance of `gaps` in the width. */
static void draw_diamond_defects(Canvas *canvas, uint32_t gaps) {
    draw_diamond(canvas, 0);
    for (size_t i = 0; i < (size_t)canvas->rows * canvas->cols; i++) {
        canvas->cells[i] &= prng_below(&canvas->prng, canvas->cols) >= gaps;
    }
}

/* Sixteen by sixteen blocks that by turns lose even and odd cells, as the halves of `tilted` do. */
static void draw_checker(Canvas *canvas, uint32_t gaps) {
    for (uint32_t row = 0; row < canvas->rows; row++) {
        for (uint32_t col = 0; col < canvas->cols; col++) {
            bool at_risk = (row + col + 16 * row / canvas->rows + 16 * col / canvas->cols) % 2 == 0;
            *cell(canvas, row, col) = !at_risk || prng_below(&canvas->prng, canvas->cols) >= gaps;
        }
    }
}

/* A wide snake of upright lanes, which lacks even cells at its start and as many odd ones all along
 * it: `percent` of its width. The spare cells at the start all chase the nearest partner. */
static void draw_pack(Canvas *canvas, uint32_t percent) {
    const uint32_t length = canvas->rows;
    const uint32_t lanes = (uint32_t)fmax(2, round(0.62 * cbrt(canvas->cols)));
    const uint32_t pitch = (canvas->cols + 2) / lanes / 2 * 2;
    if (pitch < 8 || length < pitch) {
        paint(canvas, 0, 0, length, canvas->cols);
        return;
    }
    const uint32_t width = pitch - 2;
    for (uint32_t lane = 0; lane < lanes; lane++) {
        paint(canvas, 0, lane * pitch, length, width);
        paint(canvas, lane % 2 ? 0 : length - width, lane * pitch + width, width,
              lane + 1 < lanes ? 2 : 0);
    }
    const uint32_t gaps = width * percent / 100;
    for (uint32_t i = 0; i < gaps; i++) {
        uint32_t col = (2 * i + 1) * width / (2 * gaps);
        *cell(canvas, col % 2 + 2 * (i % 2), col) = 0;

        const uint64_t along = (uint64_t)(i + 1) * lanes * length / gaps - 3;
        const uint32_t lane = (uint32_t)(along / length);
        const uint32_t down = (uint32_t)(lane % 2 ? length - 1 - along % length : along % length);
        const uint32_t row = down < 2 ? 2 : down > length - 3 ? length - 3 : down;
        col = lane * pitch + prng_between(&canvas->prng, 2, width - 3);
        *cell(canvas, row + (row + col + 1) % 2, col) = 0;
    }
}

/* The same with lone 1s along its edge, so that the matcher starts greedily and not with its sweep.
 */
static void draw_rough_pack(Canvas *canvas, uint32_t percent) {
    const uint32_t rows = canvas->rows;
    canvas->rows -= rows / 6;
    draw_pack(canvas, percent);
    for (uint32_t row = canvas->rows + 1; row < rows; row++) {
        for (uint32_t col = row % 2; col < canvas->cols; col += 2) {
            *cell(canvas, row, col) = 1;
        }
    }
    canvas->rows = rows;
}

/* One corridor that runs right, then left, and so on down the grid. */
static void draw_snake(Canvas *canvas, uint32_t width) {
    const uint32_t far_end = canvas->cols > width ? canvas->cols - width : 0;
    for (uint32_t row = 0, turn = 0; row < canvas->rows; row += width + 1, turn++) {
        paint(canvas, row, 0, width, canvas->cols);
        paint(canvas, row + width, turn % 2 ? 0 : far_end, 1, width);
    }
}

/* A spine along the top, with teeth of random lengths hanging from it. */
static void draw_comb(Canvas *canvas, uint32_t width) {
    paint(canvas, 0, 0, width, canvas->cols);
    for (uint32_t col = 0; col < canvas->cols; col += width + 1) {
        paint(canvas, 0, col, prng_between(&canvas->prng, canvas->rows / 2, canvas->rows), width);
    }
}

/* One corridor that winds inward: nested rings, each cut below its corner and led into the next. */
static void draw_spiral(Canvas *canvas, uint32_t width) {
    const uint32_t pitch = width + 1;
    for (uint32_t at = 0; 2 * at + width <= canvas->rows && 2 * at + width <= canvas->cols;
         at += pitch) {
        const uint32_t height = canvas->rows - 2 * at;
        const uint32_t length = canvas->cols - 2 * at;
        const uint32_t lead_in = at > 0;
        paint(canvas, at, at - lead_in, width, length + lead_in);
        paint(canvas, at, at + length - width, height, width);
        if (height >= width + pitch) {
            paint(canvas, at + height - width, at, width, length);
        }
        if (height >= width + pitch && length >= width + pitch) {
            paint(canvas, at + pitch, at, height - pitch, width);
        }
    }
}

/* Square rooms, joined into a tree by a random depth-first walk, which makes long corridors. */
static void draw_maze(Canvas *canvas, uint32_t width) {
    const uint32_t pitch = width + 1;
    typedef struct {
        uint32_t row, col;
    } Room;
    Room *trail =
        zeroed((size_t)(canvas->rows / pitch + 1) * (canvas->cols / pitch + 1), sizeof *trail);
    paint(canvas, 0, 0, width, width);
    for (size_t depth = 1; depth > 0;) {
        const Room here = trail[depth - 1];
        /* A step off the top or the left wraps round, and so is out of range like the others. */
        const Room around[] = {{here.row - pitch, here.col},
                               {here.row, here.col - pitch},
                               {here.row, here.col + pitch},
                               {here.row + pitch, here.col}};
        Room unvisited[4];
        uint32_t count = 0;
        for (size_t i = 0; i < 4; i++) {
            if (around[i].row < canvas->rows && around[i].col < canvas->cols &&
                !*cell(canvas, around[i].row, around[i].col)) {
                unvisited[count++] = around[i];
            }
        }
        if (count == 0) {
            depth--;
            continue;
        }
        const Room next = unvisited[prng_below(&canvas->prng, count)];
        paint(canvas, (here.row + next.row) / 2, (here.col + next.col) / 2, width, width);
        paint(canvas, next.row, next.col, width, width);
        trail[depth++] = next;
    }
    free(trail);
}

const GridFamily GRID_FAMILIES[] = {
    {.name = "random-50", .draw = draw_random, .parameter = 50},
    {.name = "random-70", .draw = draw_random, .parameter = 70},
    {.name = "random-80", .draw = draw_random, .parameter = 80},
    {.name = "random-90", .draw = draw_random, .parameter = 90},
    {.name = "random-95", .draw = draw_random, .parameter = 95},
    {.name = "random-97", .draw = draw_random, .parameter = 97},
    {.name = "random-99", .draw = draw_random, .parameter = 99},
    {.name = "tilted", .draw = draw_tilted, .parameter = 2},
    {.name = "full", .draw = draw_random, .parameter = 100},
    {.name = "diamond", .draw = draw_diamond},
    {.name = "snake", .draw = draw_snake, .parameter = 1},
    {.name = "comb", .draw = draw_comb, .parameter = 1},
    {.name = "comb-3", .draw = draw_comb, .parameter = 3},
    {.name = "spiral", .draw = draw_spiral, .parameter = 1},
    {.name = "spiral-3", .draw = draw_spiral, .parameter = 3},
    {.name = "maze", .draw = draw_maze, .parameter = 1},
    {.name = "maze-2", .draw = draw_maze, .parameter = 2},
    {.name = "maze-3", .draw = draw_maze, .parameter = 3},
    {.name = "neck", .draw = draw_neck, .parameter = 1},
    {.name = "neck-crowded", .draw = draw_neck, .parameter = 16},
    {.name = "pack", .draw = draw_pack, .parameter = 45},
    {.name = "rough-pack", .draw = draw_rough_pack, .parameter = 45},
    {.name = "speckled-tilted", .draw = draw_speckled_tilted, .parameter = 2},
    {.name = "checker", .draw = draw_checker, .parameter = 30},
    {.name = "diamond-defects", .draw = draw_diamond_defects, .parameter = 1},
};

const size_t GRID_FAMILY_COUNT = sizeof GRID_FAMILIES / sizeof GRID_FAMILIES[0];

const GridFamily *grid_family_named(const char *name) {
    const GridFamily *family = GRID_FAMILIES;
    while (strcmp(family->name, name) != 0) {
        family++;
    }
    return family;
}

uint8_t *grid_build(const GridFamily *family, uint32_t rows, uint32_t cols, uint64_t seed) {
    Canvas canvas = {.rows = rows, .cols = cols, .cells = zeroed(rows, cols), .prng = {seed}};
    family->draw(&canvas, family->parameter);
    return canvas.cells;
}

const char *const GRID_TURN_NAMES[TURN_COUNT] = {
    "as drawn",   "mirrored",     "upside down", "reversed",
    "transposed", "turned right", "turned left", "transposed and reversed"};

uint8_t *grid_build_turned(const GridFamily *family, uint32_t side, GridTurn turn, uint64_t seed) {
    uint8_t *drawn = grid_build(family, side, side, seed);
    uint8_t *cells = zeroed(side, side);
    for (size_t row = 0; row < side; row++) {
        for (size_t col = 0; col < side; col++) {
            const size_t down = turn & TURN_UPSIDE_DOWN ? side - 1 - row : row;
            const size_t across = turn & TURN_MIRRORED ? side - 1 - col : col;
            cells[row * side + col] =
                drawn[turn & TURN_TRANSPOSED ? across * side + down : down * side + across];
        }
    }
    free(drawn);
    return cells;
}

#include "bench/grids.h"

#include <stdlib.h>
#include <string.h>

static void *zeroed(size_t count, size_t item_size) {
    void *block = calloc(count ? count : 1, item_size);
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
    {.name = "random-80", .draw = draw_random, .parameter = 80, .hard = true},
    {.name = "random-90", .draw = draw_random, .parameter = 90, .hard = true},
    {.name = "random-97", .draw = draw_random, .parameter = 97, .hard = true},
    {.name = "random-99", .draw = draw_random, .parameter = 99, .hard = true},
    {.name = "tilted", .draw = draw_tilted, .parameter = 2, .hard = true},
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

#include "api/base/phrase.h"
#include "api/problems/adjacent_ones/adjacent_ones.h"
#include "api/reply/picture.h"

void draw_flips(Buffer *out, const void *instance, const SolvedCover *solved) {
    const BitGrid *grid = instance;
    const AdjacentOnesSolution *solution = solved->solution;
    buffer_printf(out, "Answer: %s\n", counted(solution->answer, "flip").text);
    if (!picture_admit(out, grid->rows, grid->cols, "cover")) {
        return;
    }
    Picture picture = {.rows = grid->rows, .cols = grid->cols};
    for (size_t i = 0; i < bit_grid_size(grid); i++) {
        const Cell cell = cell_at(i, grid->cols);
        picture.symbols[cell.row][cell.col] = ".1X"[grid->cells[i] + solution->flipped[i]];
    }
    picture_write(out, &picture, "X  a 1 to flip    1  a 1 that stays    .  a 0");
}

#include "api/base/phrase.h"
#include "api/problems/line_cover/costs.h"
#include "api/problems/line_cover/line_cover.h"
#include "api/reply/picture.h"

static const char HOLE = 'O';

/* By whether a board lies on the cell's row, and whether one lies on its column. */
static const char INTACT[2][2] = {{'.', '|'}, {'-', '+'}};

static void lay_boards(Picture *picture, const Lines *cover) {
    for (uint32_t i = 0; i < cover->row_count; i++) {
        picture->marked_rows[cover->rows[i]] = true;
    }
    for (uint32_t i = 0; i < cover->col_count; i++) {
        picture->marked_cols[cover->cols[i]] = true;
    }
    for (uint32_t row = 0; row < picture->rows; row++) {
        for (uint32_t col = 0; col < picture->cols; col++) {
            picture->symbols[row][col] =
                INTACT[picture->marked_rows[row]][picture->marked_cols[col]];
        }
    }
}

static void show_holes(Context *context, Picture *picture, const LineCoverInstance *instance) {
    const BitGrid *grid = &instance->grid;
    for (size_t i = 0; grid->cells && i < bit_grid_size(grid); i++) {
        if (grid->cells[i] == instance->hole) {
            picture->symbols[i / grid->cols][i % grid->cols] = HOLE;
        }
    }
    for (size_t i = 0; i < instance->hole_count && context_step(context, i); i++) {
        picture->symbols[instance->holes[i].row][instance->holes[i].col] = HOLE;
    }
}

void draw_boards(Buffer *out, const void *given, const SolvedCover *solved) {
    const LineCoverInstance *instance = given;
    const LineCoverSolution *solution = solved->solution;
    const Lines *cover = &solution->cover;
    buffer_printf(out, "Answer: %s (%s, %s)\n", counted(solution->answer, "board").text,
                  counted(cover->row_count, "row").text, counted(cover->col_count, "column").text);
    if (!picture_admit(out, instance->grid.rows, instance->grid.cols, "cover")) {
        return;
    }
    Picture picture = {.rows = instance->grid.rows, .cols = instance->grid.cols};
    lay_boards(&picture, cover);
    if (instance->costs) {
        draw_costs(out, instance, &picture);
        return;
    }
    show_holes(out->context, &picture, instance);
    picture_write(out, &picture,
                  "O  a hole    .  an intact cell    +  two boards cross\n"
                  "-  a board on the row marked <    |  a board on the column marked ^");
}

#include "solvers/adjacent_ones/lattice.h"

#include <assert.h>

#include "solvers/adjacent_ones/tiles.h"

static Side side(const Bigraph *graph, Vertex vertex) {
    Cell cell = cell_at(vertex, ((const Lattice *)graph)->grid.cols);
    return (cell.row + cell.col) % 2 ? SIDE_RIGHT : SIDE_LEFT;
}

static uint32_t neighbours(const Bigraph *graph, Vertex vertex, Vertex *out) {
    const BitGrid *grid = &((const Lattice *)graph)->grid;
    if (!grid->cells[vertex]) {
        return 0;
    }
    Cell cell = cell_at(vertex, grid->cols);
    uint32_t count = 0;
    if (cell.row > 0 && grid->cells[vertex - grid->cols]) {
        out[count++] = vertex - grid->cols;
    }
    if (cell.col > 0 && grid->cells[vertex - 1]) {
        out[count++] = vertex - 1;
    }
    if (cell.col + 1 < grid->cols && grid->cells[vertex + 1]) {
        out[count++] = vertex + 1;
    }
    if (cell.row + 1 < grid->rows && grid->cells[vertex + grid->cols]) {
        out[count++] = vertex + grid->cols;
    }
    return count;
}

static bool match(Context *context, Bigraph *graph) {
    Lattice *lattice = (Lattice *)graph;
    return checkerboard_lay_out(context, &lattice->grid, &lattice->board) &&
           checkerboard_match(context, &lattice->board, &graph->matching_size);
}

static Vertex mate(const Bigraph *graph, Vertex vertex) {
    const Checkerboard *board = &((const Lattice *)graph)->board;
    const Vertex towards[] = {vertex + 1, vertex - 1, vertex + board->cols, vertex - board->cols};
    const Cell cell = cell_at(vertex, board->cols);
    const uint8_t state = *checkerboard_state(board, cell.row, cell.col);
    return state < UNMATCHED ? towards[state] : NO_VERTEX;
}

static bool least_cover(Context *context, const Bigraph *graph, Side favoured,
                        const uint8_t *required, uint8_t *cover) {
    const Checkerboard *board = &((const Lattice *)graph)->board;
    assert(board->mates[SIDE_LEFT]); /* The graph has been matched. */
    return tiles_find_cover(context, board, favoured, required, cover);
}

static const BigraphForm LATTICE_FORM = {
    .side = side,
    .neighbours = neighbours,
    .match = match,
    .mate = mate,
    .least_cover = least_cover,
};

void lattice_init(Lattice *lattice, const BitGrid *grid) {
    assert(bit_grid_size(grid) >= 1 && bit_grid_size(grid) <= GRID_MAX_CELLS);
    *lattice = (Lattice){
        .graph = {.form = &LATTICE_FORM, .vertex_count = grid->rows * grid->cols, .max_degree = 4},
        .grid = *grid,
    };
}

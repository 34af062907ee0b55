#include "solvers/adjacent_ones/lattice.h"

#include <assert.h>
#include <string.h>

#include "solvers/adjacent_ones/search.h"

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
    const size_t position = checkerboard_position(board, cell.row, cell.col);
    const uint8_t state = board->mates[position % 2][position / 2];
    return state < UNMATCHED ? towards[state] : NO_VERTEX;
}

/* Puts the required cells of the other colour into the cover, and so their mates into the queue. */
static bool start_from_required(Context *context, Search *search, const uint8_t *required) {
    const Checkerboard *board = search->board;
    const Side other = !search->colour;
    uint8_t *marks = context_zalloc(context, 2, board->slots);
    if (!marks ||
        !checkerboard_split(context, board, required, (uint8_t *[]){marks, marks + board->slots})) {
        return false;
    }
    const uint8_t *wanted = marks + other * board->slots;
    for (size_t slot = 0; slot < board->slots; slot++) {
        if (wanted[slot] && search->open[slot] < UNMATCHED) {
            search->queue[search->tail++] =
                (uint32_t)((ptrdiff_t)slot + board->step[other][search->open[slot]]);
            search->open[slot] = WALL;
        }
    }
    context_free(context, marks);
    return true;
}

static bool least_cover(Context *context, const Bigraph *graph, Side favoured,
                        const uint8_t *required, uint8_t *cover) {
    const Checkerboard *board = &((const Lattice *)graph)->board;
    assert(board->mates[SIDE_LEFT]); /* The graph has been matched. */
    if (!checkerboard_mates_agree(board)) {
        memset(cover, 0, graph->vertex_count); /* The search would overrun its queue. */
        return true;
    }
    Mark scratch = context_mark(context);
    Search search;
    if (!search_init(context, board, favoured, &search) || !search_reset(context, &search)) {
        return false;
    }
    search.tail = checkerboard_list_unmatched(board, favoured, search.queue);
    if (required && !start_from_required(context, &search, required)) {
        return false;
    }
    while (!search_is_over(&search)) {
        if (!search_advance(context, &search)) {
            return false;
        }
    }

    const size_t slots = board->slots;
    uint8_t *restrict own_in = context_alloc(context, slots, 1);
    uint8_t *restrict others_in = search.open;
    const uint8_t *restrict own = board->mates[favoured];
    const uint8_t *restrict others = board->mates[!favoured];
    const uint32_t *restrict distance = search.distance;
    if (!own_in) {
        return false;
    }
    for (size_t i = 0; i < slots; i++) {
        own_in[i] = (own[i] < UNMATCHED) & (distance[i] == UNREACHED);
        others_in[i] = others_in[i] != others[i];
    }
    uint8_t *by_slot[2];
    by_slot[favoured] = own_in;
    by_slot[!favoured] = others_in;
    bool joined = checkerboard_join(context, board, by_slot, cover);
    context_rewind(context, scratch);
    return joined;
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

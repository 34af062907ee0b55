#include "solvers/adjacent_ones/lattice.h"

#include <string.h>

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
    const uint32_t cols = lattice->grid.cols;
    lattice->board = context_alloc(context, lattice->board_size, 1);
    if (!lattice->board) {
        return false;
    }
    memset(lattice->board, WALL, lattice->board_size);
    for (uint32_t row = 0; row < lattice->grid.rows; row++) {
        const uint8_t *restrict ones = lattice->grid.cells + (size_t)row * cols;
        uint8_t *restrict line = lattice->board + lattice_row_start(lattice, row);
        for (size_t col = 0; col < cols; col++) {
            line[col] = ones[col] ? UNPAIRED : WALL;
        }
        if (!context_spend(context, cols)) {
            return false;
        }
    }
    return lattice_match_board(context, lattice);
}

static Vertex mate(const Bigraph *graph, Vertex vertex) {
    const Lattice *lattice = (const Lattice *)graph;
    const uint32_t cols = lattice->grid.cols;
    const Vertex towards[] = {vertex + 1, vertex - 1, vertex + cols, vertex - cols};
    Cell cell = cell_at(vertex, cols);
    uint8_t state = lattice->board[lattice_row_start(lattice, cell.row) + cell.col];
    return state < UNPAIRED ? towards[state] : NO_VERTEX;
}

/* König's search runs on a copy of the board, and flags each cell that it puts into the cover, and
 * that cell's mate. A flagged cell counts as a wall from then on. */
enum { REACHED = 8 };

/* Follows the cells in queue[0..tail), which stay out of the cover, to all that they force. */
static bool spread(Context *context, const Lattice *lattice, uint8_t *board, uint32_t *queue,
                   size_t tail) {
    uint32_t step[4];
    memcpy(step, lattice->step, sizeof step);
    for (size_t head = 0; head < tail; head++) {
        uint32_t out = queue[head];
        for (int direction = 0; direction < 4; direction++) {
            uint32_t in = out + step[direction];
            uint8_t state = board[in];
            if (state < UNPAIRED) {
                uint32_t next = in + step[state];
                board[in] = REACHED;
                board[next] = REACHED;
                queue[tail++] = next;
            }
        }
        if (!context_step(context, head)) {
            return false;
        }
    }
    return true;
}

static bool least_cover(Context *context, const Bigraph *graph, Side favoured,
                        const uint8_t *required, uint8_t *cover) {
    const Lattice *lattice = (const Lattice *)graph;
    const uint32_t rows = lattice->grid.rows;
    const uint32_t cols = lattice->grid.cols;
    Mark scratch = context_mark(context);
    uint8_t *board = context_alloc(context, lattice->board_size, 1);
    uint32_t *queue = context_alloc(context, graph->vertex_count / 2 + 2, sizeof *queue);
    if (!board || !queue) {
        return false;
    }
    memcpy(board, lattice->board, lattice->board_size);

    size_t tail = 0;
    for (uint32_t at = favoured; at < lattice->board_size; at += 2) {
        queue[tail] = at;
        tail += board[at] == UNPAIRED;
    }
    for (uint32_t row = 0; required && row < rows; row++) {
        for (uint32_t col = (row + favoured + 1) % 2; col < cols; col += 2) {
            uint32_t in = lattice_row_start(lattice, row) + col;
            if (required[(size_t)row * cols + col]) {
                queue[tail] = in + lattice->step[board[in]];
                board[in] = board[queue[tail++]] = REACHED;
            }
        }
    }
    if (!spread(context, lattice, board, queue, tail)) {
        return false;
    }

    for (uint32_t row = 0; row < rows; row++) {
        const uint8_t *restrict line = board + lattice_row_start(lattice, row);
        uint8_t *restrict chosen = cover + (size_t)row * cols;
        uint8_t unfavoured = (uint8_t)(row + favoured);
        for (size_t col = 0; col < cols; col++, unfavoured++) {
            chosen[col] = unfavoured % 2 ? line[col] == REACHED : line[col] < UNPAIRED;
        }
        if (!context_spend(context, cols)) {
            return false;
        }
    }
    context_rewind(context, scratch);
    return true;
}

static const BigraphForm LATTICE_FORM = {
    .side = side,
    .neighbours = neighbours,
    .match = match,
    .mate = mate,
    .least_cover = least_cover,
};

void lattice_init(Lattice *lattice, const BitGrid *grid) {
    /* One column of wall serves as the right border of a row and the left border of the next. */
    uint32_t width = (grid->cols + 1) | 1;
    *lattice = (Lattice){
        .graph = {.form = &LATTICE_FORM, .vertex_count = grid->rows * grid->cols, .max_degree = 4},
        .grid = *grid,
        .width = width,
        .board_size = (grid->rows + 2) * width + 1,
        .step = {[TO_RIGHT] = 1, [TO_LEFT] = UINT32_MAX, [TO_BELOW] = width, [TO_ABOVE] = -width},
    };
}

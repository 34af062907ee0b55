#include "api/problems/adjacent_ones/adjacent_ones.h"

#include "api/reply/json.h"
#include "api/request/grids.h"
#include "exercises/adjacent_ones/exercise.h"
#include "solvers/adjacent_ones/verify.h"

static const BitGrid *grid_of(const Bigraph *graph) {
    return &((const Lattice *)graph)->grid;
}

static Phrase cell_name(Cell cell) {
    return phrase("cell [%u, %u]", cell.row, cell.col);
}

static CoverElement element(const Bigraph *graph, Vertex vertex) {
    const Cell cell = cell_at(vertex, grid_of(graph)->cols);
    return (CoverElement){.name = cell_name(cell),
                          .cover = phrase("[[%u,%u]]", cell.row, cell.col)};
}

static void put_set(Buffer *out, const char *key, const Bigraph *graph, const uint8_t *set) {
    put_marked_cells(out, key, set, grid_of(graph)->rows, grid_of(graph)->cols);
}

static void put_path(Buffer *out, const Bigraph *graph, const Vertex *path, uint32_t length) {
    for (uint32_t i = 0; i < length; i++) {
        put_cell(out, NULL, cell_at(path[i], grid_of(graph)->cols));
    }
}

static void put_edge(Buffer *out, const Bigraph *graph, Vertex first, Vertex second) {
    put_open(out, NULL, '[');
    put_path(out, graph, (Vertex[]){first, second}, 2);
    put_close(out, ']');
}

static bool read_instance(Call *call, Instance *instance) {
    const Field *field = field_require(call, "grid", "rows of 0 and 1, such as [[1,1],[0,1]]");
    BitGrid *grid = context_alloc(call->context, 1, sizeof *grid);
    if (!field || !grid || !field_bit_grid(call, field, grid)) {
        return false;
    }
    *instance = (Instance){
        .data = grid, .rows = grid->rows, .cols = grid->cols, .cells = bit_grid_size(grid)};
    return true;
}

static bool solve_and_verify(Call *call, const void *instance, SolvedCover *solved) {
    Lattice *lattice = context_alloc(call->context, 1, sizeof *lattice);
    AdjacentOnesSolution *solution = context_alloc(call->context, 1, sizeof *solution);
    if (!lattice || !solution) {
        return false;
    }
    lattice_init(lattice, instance);
    if (!adjacent_ones_solve(call->context, lattice, solution)) {
        return false;
    }
    *solved =
        (SolvedCover){.graph = &lattice->graph, .answer = solution->answer, .solution = solution};
    return call_require_proof(call, adjacent_ones_verify(instance, solution));
}

static void put_solution(Buffer *out, const SolvedCover *solved, unsigned include) {
    static const Cell PARTNER[] = {[PAIR_RIGHT] = {0, 1}, [PAIR_BELOW] = {1, 0}};
    const AdjacentOnesSolution *solution = solved->solution;
    const BitGrid *grid = grid_of(solved->graph);
    if (includes(include, PART_SOLUTION)) {
        put_set(out, "cover", solved->graph, solution->flipped);
    }
    if (includes(include, PART_PROOF)) {
        put_open(out, "proof", '{');
        put_marked_pairs(out, "pairs", solution->pairs, grid->rows, grid->cols, PARTNER);
        put_close(out, '}');
    }
}

/* An attempt is a set of cells, and so of vertices too. */
static bool read_flips(Call *call, const void *instance, const Field *field, Attempt *attempt) {
    const BitGrid *grid = instance;
    const Cell *cells = NULL;
    uint32_t count = 0;
    if (field && !field_cells(call, field, grid->rows, grid->cols, &cells, &count)) {
        return false;
    }
    uint8_t *flipped = context_zalloc(call->context, bit_grid_size(grid), 1);
    for (uint32_t i = 0; flipped && i < count; i++) {
        if (flipped[cell_index(cells[i], grid->cols)]++) {
            Place place = place_of_element(&field->place, i);
            return refuse_repeat(call, &place, cell_name(cells[i]).text);
        }
    }
    *attempt = (Attempt){.data = flipped, .size = count};
    return flipped != NULL;
}

static const uint8_t *to_vertices(Call *call, const void *instance, const Bigraph *graph,
                                  const Attempt *attempt, CoverElement *idle) {
    (void)call, (void)instance, (void)graph, (void)idle;
    return attempt->data;
}

static bool find_flaw(Call *call, const void *instance, const Attempt *attempt,
                      Judgement *judgement) {
    (void)call;
    const Cell *witness = judgement->witness;
    judgement->witness_count = adjacent_ones_find_flaw(instance, attempt->data, judgement->witness);
    if (judgement->witness_count == 1) {
        judgement->detail = phrase("You flipped %s, which is 0. Only 1s can be flipped.",
                                   cell_name(witness[0]).text);
    } else if (judgement->witness_count == 2) {
        judgement->detail = phrase("The 1s in %s and %s still share a side. Flip one of them.",
                                   cell_name(witness[0]).text, cell_name(witness[1]).text);
    }
    return true;
}

static const CoverProblem COVER = {
    .solution = "set of flips",
    .sides =
        "Colour the grid like a chessboard, by whether row + col is even or odd. Each two "
        "adjacent 1s are an edge between the colours; a 1 with no such neighbour plays no part.",
    .left = "even cells",
    .right = "odd cells",
    .take = "Flip",
    .take_back = "Restore",
    .has_spare = "No two 1s share a side now, but one of your flips is not needed for that.",
    .too_large = "No two 1s share a side now, but fewer flips can do that. Look for a group of "
                 "flips that you could trade for fewer of the 1s beside them, or ask for a hint.",
    .solve_and_verify = solve_and_verify,
    .put_solution = put_solution,
    .draw = draw_flips,
    .read_attempt = read_flips,
    .find_flaw = find_flaw,
    .to_vertices = to_vertices,
    .element = element,
    .put_set = put_set,
    .put_edge = put_edge,
    .put_path = put_path,
};

static void write_instance(Buffer *out, const void *instance) {
    put_bit_grid(out, "grid", instance);
}

static void write_input(Buffer *out, const void *instance) {
    const BitGrid *grid = instance;
    buffer_printf(out, "%u %u\\n", grid->rows, grid->cols);
    put_bit_lines(out, grid);
}

static const FieldSpec FIELDS[] = {
    {.name = "grid", .kind = FIELD_BIT_GRID},
    {.name = "mark", .kind = FIELD_MARK, .meaning = "a 1"},
    {.name = "cover", .kind = FIELD_CELLS, .is_solution = true},
    {0},
};

const Problem ADJACENT_ONES = {
    .id = "adjacent-ones",
    .entry = &ADJACENT_ONES_ENTRY,
    .exercise = &ADJACENT_ONES_EXERCISE,
    .fields = FIELDS,
    .parts = {[PART_SOLUTION] = "cover",
              [PART_PROOF] = "proof",
              [PART_CHOICES] = "choices",
              [PART_STEPS] = "steps",
              [PART_GRID] = "grid"},
    .cover = &COVER,
    .read = read_instance,
    .solve = covers_solve,
    .answer = covers_answer,
    .draw = covers_draw,
    .judge = covers_judge,
    .hint = covers_hint,
    .write = write_instance,
    .write_input = write_input,
};

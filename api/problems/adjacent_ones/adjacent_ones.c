#include "api/problems/adjacent_ones/adjacent_ones.h"

#include "api/problems/common/covers.h"
#include "api/reply/json.h"
#include "api/request/grids.h"
#include "exercises/adjacent_ones/exercise.h"
#include "solvers/adjacent_ones/verify.h"
#include "solvers/cover/spare.h"

static const BitGrid *grid_of(const Bigraph *graph) {
    return &((const Lattice *)graph)->grid;
}

static Phrase cell_name(Cell cell) {
    return phrase("cell [%u, %u]", cell.row, cell.col);
}

static Phrase name(const Bigraph *graph, Vertex vertex) {
    return cell_name(cell_at(vertex, grid_of(graph)->cols));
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

static const CoverStyle STYLE = {
    .solution = "set of flips",
    .sides =
        "Colour the grid like a chessboard, by whether row + col is even or odd. Each two "
        "adjacent 1s are an edge between the colours; a 1 with no such neighbour plays no part.",
    .left = "even cells",
    .right = "odd cells",
    .take = "Flip",
    .take_back = "Restore",
    .name = name,
    .put_set = put_set,
    .put_edge = put_edge,
    .put_path = put_path,
};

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

static bool solve_and_verify(Call *call, const BitGrid *grid, Lattice *lattice,
                             AdjacentOnesSolution *solution) {
    lattice_init(lattice, grid);
    return adjacent_ones_solve(call->context, lattice, solution) &&
           call_require_proof(call, adjacent_ones_verify(grid, solution));
}

static bool solve(Call *call, const void *instance, unsigned include) {
    static const Cell PARTNER[] = {[PAIR_RIGHT] = {0, 1}, [PAIR_BELOW] = {1, 0}};
    const BitGrid *grid = instance;
    Lattice lattice;
    AdjacentOnesSolution solution;
    if (!solve_and_verify(call, grid, &lattice, &solution)) {
        return false;
    }
    put_int(call->out, "answer", solution.answer);
    if (includes(include, PART_SOLUTION)) {
        put_set(call->out, "cover", &lattice.graph, solution.flipped);
    }
    if (includes(include, PART_PROOF)) {
        put_open(call->out, "proof", '{');
        put_marked_pairs(call->out, "pairs", solution.pairs, grid->rows, grid->cols, PARTNER);
        put_close(call->out, '}');
    }
    return put_cover_extras(call, &STYLE, &lattice.graph, include);
}

static bool find_answer(Call *call, const void *instance, int64_t *answer) {
    Lattice lattice;
    AdjacentOnesSolution solution = {0};
    const bool solved = solve_and_verify(call, instance, &lattice, &solution);
    *answer = solution.answer;
    return solved;
}

static bool draw(Call *call, const void *instance) {
    Lattice lattice;
    AdjacentOnesSolution solution;
    if (!solve_and_verify(call, instance, &lattice, &solution)) {
        return false;
    }
    draw_flips(call->out, instance, &solution);
    return true;
}

/* A learner's flips as a set of cells; none, if `field` is NULL. */
static uint8_t *read_flips(Call *call, const BitGrid *grid, const Field *field, uint32_t *count) {
    const Cell *cells = NULL;
    *count = 0;
    if (field && !field_cells(call, field, grid->rows, grid->cols, &cells, count)) {
        return NULL;
    }
    uint8_t *flipped = context_zalloc(call->context, bit_grid_size(grid), 1);
    for (uint32_t i = 0; flipped && i < *count; i++) {
        if (flipped[cell_index(cells[i], grid->cols)]++) {
            Place place = place_of_element(&field->place, i);
            refuse_repeat(call, &place, cell_name(cells[i]).text);
            return NULL;
        }
    }
    return flipped;
}

static bool find_spare(Call *call, const Bigraph *graph, const uint8_t *flipped, Phrase *json) {
    Vertex spare = NO_VERTEX;
    if (cover_find_spare(call->context, graph, flipped, &spare) && spare != NO_VERTEX) {
        const Cell cell = cell_at(spare, grid_of(graph)->cols);
        *json = phrase("[[%u,%u]]", cell.row, cell.col);
    }
    return !call->context->halt;
}

static bool judge(Call *call, const void *instance, const Field *field, Judgement *judgement) {
    const BitGrid *grid = instance;
    uint32_t count = 0;
    const uint8_t *flipped = read_flips(call, grid, field, &count);
    Lattice lattice;
    AdjacentOnesSolution best;
    if (!flipped || !solve_and_verify(call, grid, &lattice, &best)) {
        return false;
    }
    judgement->answer = best.answer;
    if (!field) {
        return true;
    }
    const Cell *witness = judgement->witness;
    judgement->witness_count = adjacent_ones_find_flaw(grid, flipped, judgement->witness);
    if (judgement->witness_count == 1) {
        judgement->verdict = VERDICT_INFEASIBLE;
        judgement->detail = phrase("You flipped %s, which is 0. Only 1s can be flipped.",
                                   cell_name(witness[0]).text);
    } else if (judgement->witness_count == 2) {
        judgement->verdict = VERDICT_INFEASIBLE;
        judgement->detail = phrase("The 1s in %s and %s still share a side. Flip one of them.",
                                   cell_name(witness[0]).text, cell_name(witness[1]).text);
    } else if (count > best.answer) {
        judgement->verdict = VERDICT_SUBOPTIMAL;
        judgement->detail =
            phrase("No two 1s share a side now, but fewer flips can do that. Look "
                   "for flips that one other cell could replace, or ask for a hint.");
        return find_spare(call, &lattice.graph, flipped, &judgement->spare);
    }
    return true;
}

static bool hint(Call *call, const void *instance, const Field *field) {
    uint32_t count = 0;
    const uint8_t *attempt = read_flips(call, instance, field, &count);
    Lattice lattice;
    AdjacentOnesSolution solution;
    return attempt && solve_and_verify(call, instance, &lattice, &solution) &&
           put_cover_hint(call, &STYLE, &lattice.graph, attempt);
}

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
    .read = read_instance,
    .solve = solve,
    .answer = find_answer,
    .draw = draw,
    .judge = judge,
    .hint = hint,
    .write = write_instance,
    .write_input = write_input,
};

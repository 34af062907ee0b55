#include "api/problems/line_cover/line_cover.h"

#include "api/problems/common/covers.h"
#include "api/problems/line_cover/lines.h"
#include "api/reply/json.h"
#include "api/request/grids.h"
#include "solvers/line_cover/exercise.h"
#include "solvers/line_cover/verify.h"

static Phrase name(const Bigraph *graph, Vertex vertex) {
    return line_name(graph->form->side(graph, vertex),
                     line_graph_number((const LineGraph *)graph, vertex));
}

static void put_set(Buffer *out, const char *key, const Bigraph *graph, const uint8_t *set) {
    Lines lines;
    if (line_graph_list(out->context, (const LineGraph *)graph, set, &lines)) {
        put_lines(out, key, &lines);
    }
}

static void put_edge(Buffer *out, const Bigraph *graph, Vertex row, Vertex col) {
    const LineGraph *lines = (const LineGraph *)graph;
    put_cell(out, NULL, (Cell){line_graph_number(lines, row), line_graph_number(lines, col)});
}

/* The holes in which each line of the path meets the next. */
static void put_path(Buffer *out, const Bigraph *graph, const Vertex *path, uint32_t length) {
    for (uint32_t i = 0; i + 1 < length; i++) {
        put_edge(out, graph, path[i + i % 2], path[i + 1 - i % 2]);
    }
}

static const CoverStyle STYLE = {
    .solution = "cover",
    .sides = "Put the rows on one side and the columns on the other. Each hole is an edge between "
             "its row and its column; a line with no hole plays no part.",
    .left = "rows",
    .right = "columns",
    .take = "Lay a board on",
    .take_back = "Lift the board from",
    .name = name,
    .put_set = put_set,
    .put_edge = put_edge,
    .put_path = put_path,
};

static bool refuse_beside(Call *call, const char *name, const char *form) {
    const Field *field = field_find(call, name);
    return !field ||
           call_fail(call, FAULT_INVALID_VALUE, &field->place,
                     phrase("%s cannot come with %s: send either grid, perhaps with hole, "
                            "or else rows, cols and holes",
                            name, form));
}

static bool read_dense(Call *call, LineCoverInstance *instance) {
    const Field *grid =
        field_require(call, "grid",
                      "rows of 0 and 1 in which 0 is a hole, such as [[0,1],[1,0]], "
                      "or else rows, cols and holes");
    const Field *hole = field_find(call, "hole");
    int64_t value = 0;
    if (!grid || !refuse_beside(call, "holes", "grid") || !refuse_beside(call, "rows", "grid") ||
        !refuse_beside(call, "cols", "grid") ||
        (hole && !field_integer(call, hole, 0, 1, &value))) {
        return false;
    }
    instance->hole = (uint8_t)value;
    return field_bit_grid(call, grid, &instance->grid);
}

static bool read_side(Call *call, const char *name, uint32_t *side) {
    const Field *field = field_require(call, name, "rows, cols and holes together");
    int64_t value = 0;
    bool valid = field && field_integer(call, field, 1, LINE_COVER_MAX_SIDE, &value);
    *side = (uint32_t)value;
    return valid;
}

static bool read_sparse(Call *call, LineCoverInstance *instance) {
    BitGrid *size = &instance->grid;
    const Field *holes = field_require(call, "holes", "a list of [row, col]");
    return holes && refuse_beside(call, "hole", "holes") && read_side(call, "rows", &size->rows) &&
           read_side(call, "cols", &size->cols) &&
           field_cells(call, holes, size->rows, size->cols, &instance->holes,
                       &instance->hole_count);
}

static bool read_instance(Call *call, Instance *result) {
    LineCoverInstance *instance = context_zalloc(call->context, 1, sizeof *instance);
    bool sparse =
        !field_find(call, "grid") &&
        (field_find(call, "holes") || field_find(call, "rows") || field_find(call, "cols"));
    if (!instance || !(sparse ? read_sparse : read_dense)(call, instance)) {
        return false;
    }
    *result = (Instance){.data = instance,
                         .rows = instance->grid.rows,
                         .cols = instance->grid.cols,
                         .cells = sparse ? instance->hole_count : bit_grid_size(&instance->grid)};
    return true;
}

/* Returns the graph, matched. */
static const LineGraph *solve_and_verify(Call *call, const LineCoverInstance *instance,
                                         LineCoverSolution *solution) {
    LineGraph *lines = line_graph_build(call->context, instance);
    bool proven = false;
    bool solved = lines && line_cover_solve(call->context, lines, solution) &&
                  line_cover_verify(call->context, instance, solution, &proven) &&
                  call_require_proof(call, proven);
    return solved ? lines : NULL;
}

static bool solve(Call *call, const void *instance, unsigned include) {
    LineCoverSolution solution;
    const LineGraph *lines = solve_and_verify(call, instance, &solution);
    if (!lines) {
        return false;
    }
    put_int(call->out, "answer", solution.answer);
    if (includes(include, PART_SOLUTION)) {
        put_lines(call->out, "cover", &solution.cover);
    }
    if (includes(include, PART_PROOF)) {
        put_open(call->out, "proof", '{');
        put_cells(call->out, "holes", solution.apart, solution.answer);
        put_close(call->out, '}');
    }
    return put_cover_extras(call, &STYLE, &lines->graph, include);
}

static bool draw(Call *call, const void *instance) {
    LineCoverSolution solution;
    if (!solve_and_verify(call, instance, &solution)) {
        return false;
    }
    draw_boards(call->out, instance, &solution);
    return true;
}

static bool judge(Call *call, const void *given, const Field *field, Judgement *judgement) {
    const LineCoverInstance *instance = given;
    Lines cover;
    LineCoverSolution best;
    bool open = false;
    Cell *hole = judgement->witness;
    if (!field_lines(call, field, &instance->grid, &cover) ||
        !solve_and_verify(call, instance, &best) ||
        (field && !line_cover_find_open_hole(call->context, instance, &cover, &open, hole))) {
        return false;
    }
    judgement->answer = best.answer;
    if (open) {
        judgement->verdict = VERDICT_INFEASIBLE;
        judgement->witness_count = 1;
        judgement->detail = phrase("The hole in cell [%u, %u] is still open. Cover its row or its "
                                   "column.",
                                   hole->row, hole->col);
    } else if (cover.row_count + cover.col_count > best.answer) {
        judgement->verdict = VERDICT_SUBOPTIMAL;
        judgement->detail =
            phrase("Every hole is covered, but fewer boards can do that. Look for "
                   "boards that fewer crossing ones could replace, or ask for a hint.");
    }
    return true;
}

static bool hint_at_empty_line(Call *call, const LineCoverInstance *instance, Side side,
                               uint32_t number) {
    const Lines line = {.rows = &number,
                        .row_count = side == SIDE_LEFT,
                        .cols = &number,
                        .col_count = side == SIDE_RIGHT};
    put_useless_hint(call->out, &STYLE, line_name(side, number).text);
    put_lines(call->out, "move", &line);
    bool proven = false;
    return line_cover_verify_empty_line(call->context, instance, side, number, &proven) &&
           call_require_proof(call, proven);
}

static bool hint(Call *call, const void *given, const Field *field) {
    const LineCoverInstance *instance = given;
    Lines lines;
    LineCoverSolution solution;
    const LineGraph *graph = field_lines(call, field, &instance->grid, &lines)
                                 ? solve_and_verify(call, instance, &solution)
                                 : NULL;
    uint8_t *attempt = graph ? context_zalloc(call->context, graph->graph.vertex_count, 1) : NULL;
    if (!attempt) {
        return false;
    }
    for (size_t i = 0; i < (size_t)lines.row_count + lines.col_count; i++) {
        const Side side = i < lines.row_count ? SIDE_LEFT : SIDE_RIGHT;
        const uint32_t number = side == SIDE_LEFT ? lines.rows[i] : lines.cols[i - lines.row_count];
        const Vertex vertex = line_graph_vertex(graph, side, number);
        if (vertex == NO_VERTEX) {
            return hint_at_empty_line(call, instance, side, number);
        }
        attempt[vertex] = 1;
        if (!context_step(call->context, i)) {
            return false;
        }
    }
    return put_cover_hint(call, &STYLE, &graph->graph, attempt);
}

static void write_instance(Buffer *out, const void *given) {
    const LineCoverInstance *instance = given;
    if (!instance->grid.cells) {
        put_raw(out, "grid", "null");
        put_cells(out, "holes", instance->holes, instance->hole_count);
        return;
    }
    put_bit_grid(out, "grid", &instance->grid);
    if (instance->hole) {
        put_int(out, "hole", instance->hole);
    }
}

static const FieldSpec FIELDS[] = {
    {.name = "grid", .kind = FIELD_BIT_GRID},
    {.name = "hole", .kind = FIELD_PARAMETER},
    {.name = "rows", .kind = FIELD_SCALAR},
    {.name = "cols", .kind = FIELD_SCALAR},
    {.name = "holes", .kind = FIELD_CELLS},
    {.name = "cover", .kind = FIELD_COMPOUND, .is_solution = true, .members = LINES_MEMBERS},
    {0},
};

const Problem LINE_COVER = {
    .id = "line-cover",
    .entry = &LINE_COVER_ENTRY,
    .exercise = &LINE_COVER_EXERCISE,
    .fields = FIELDS,
    .parts = {[PART_SOLUTION] = "cover",
              [PART_PROOF] = "proof",
              [PART_CHOICES] = "choices",
              [PART_STEPS] = "steps",
              [PART_GRID] = "grid"},
    .read = read_instance,
    .solve = solve,
    .draw = draw,
    .judge = judge,
    .hint = hint,
    .write = write_instance,
};

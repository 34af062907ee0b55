#include "api/problems/line_cover/line_cover.h"

#include <assert.h>

#include "api/problems/line_cover/costs.h"
#include "api/problems/line_cover/lines.h"
#include "api/reply/json.h"
#include "api/request/formats.h"
#include "api/request/grids.h"
#include "exercises/line_cover/exercise.h"
#include "solvers/line_cover/verify.h"

static CoverElement line_element(Side side, uint32_t number) {
    return (CoverElement){.name = line_name(side, number),
                          .cover = phrase(side == SIDE_LEFT ? "{\"rows\":[%u],\"cols\":[]}"
                                                            : "{\"rows\":[],\"cols\":[%u]}",
                                          number)};
}

static CoverElement element(const Bigraph *graph, Vertex vertex) {
    return line_element(graph->form->side(graph, vertex),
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

static bool refuse_beside(Call *call, const char *name, const char *form) {
    const Field *field = field_find(call, name);
    return !field || call_fail(call, FAULT_INVALID_VALUE, &field->place,
                               phrase("%s cannot come with %s: send either grid, perhaps with one "
                                      "of hole, mark and format, or else rows, cols and holes",
                                      name, form));
}

static bool read_dense(Call *call, Format format, LineCoverInstance *instance) {
    const Field *grid =
        field_require(call, "grid",
                      "rows of 0 and 1 in which 0 is a hole, such as [[0,1],[1,0]], "
                      "or else rows, cols and holes");
    const Field *hole = field_find(call, "hole");
    const bool has_mark = field_find(call, "mark") != NULL;
    int64_t value = has_mark; /* A mark is read as 1. */
    if (!grid || !refuse_beside(call, "holes", "grid") || !refuse_beside(call, "rows", "grid") ||
        !refuse_beside(call, "cols", "grid") ||
        (has_mark && !refuse_beside(call, "hole", "mark")) ||
        (format == FORMAT_COSTS && !refuse_beside(call, "hole", "format")) ||
        (hole && !field_integer(call, hole, 0, 1, &value))) {
        return false;
    }
    instance->hole = (uint8_t)value;
    call->cells_advice = "the form with rows, cols and holes counts only the holes";
    if (format == FORMAT_PAIRS) { /* A text would have become the list of holes by now. */
        const Field *field = field_find(call, "format");
        return refuse_value(
            call, field->value, &field->place,
            "only a grid sent as text can be that; send an array of pairs as holes");
    }
    return format == FORMAT_COSTS ? read_costs(call, grid, instance)
                                  : field_bit_grid(call, grid, &instance->grid);
}

/* With format=pairs a side may be left out. It is then as long as any can be, until the holes are
 * read. */
static bool read_side(Call *call, Format format, const char *name, uint32_t *side) {
    int64_t value = LINE_COVER_MAX_SIDE;
    bool valid = format == FORMAT_PAIRS && !field_find(call, name);
    if (!valid) {
        const Field *field = field_require(call, name, "rows, cols and holes together");
        valid = field && field_integer(call, field, 1, LINE_COVER_MAX_SIDE, &value);
    }
    *side = (uint32_t)value;
    return valid;
}

/* Shortens each side that the request left out to the least that holds every hole. */
static bool fit_sides(Call *call, LineCoverInstance *instance) {
    Cell last = {0, 0};
    for (size_t i = 0; i < instance->hole_count && context_step(call->context, i); i++) {
        const Cell hole = instance->holes[i];
        last.row = hole.row > last.row ? hole.row : last.row;
        last.col = hole.col > last.col ? hole.col : last.col;
    }
    instance->grid.rows = field_find(call, "rows") ? instance->grid.rows : last.row + 1;
    instance->grid.cols = field_find(call, "cols") ? instance->grid.cols : last.col + 1;
    return !call->context->halt;
}

static bool read_sparse(Call *call, Format format, LineCoverInstance *instance) {
    BitGrid *size = &instance->grid;
    const Field *holes = field_require(call, "holes", "a list of [row, col]");
    return holes && refuse_beside(call, "hole", "holes") && refuse_beside(call, "mark", "holes") &&
           (format != FORMAT_COSTS || refuse_beside(call, "format", "holes")) &&
           read_side(call, format, "rows", &size->rows) &&
           read_side(call, format, "cols", &size->cols) &&
           field_cells(call, holes, size->rows, size->cols, &instance->holes,
                       &instance->hole_count) &&
           (format != FORMAT_PAIRS || fit_sides(call, instance));
}

static bool read_instance(Call *call, Instance *result) {
    LineCoverInstance *instance = context_zalloc(call->context, 1, sizeof *instance);
    bool sparse =
        !field_find(call, "grid") &&
        (field_find(call, "holes") || field_find(call, "rows") || field_find(call, "cols"));
    Format format = FORMAT_UNSTATED;
    if (!instance || !read_format(call, &format) ||
        !(sparse ? read_sparse : read_dense)(call, format, instance)) {
        return false;
    }
    *result = (Instance){.data = instance,
                         .rows = instance->grid.rows,
                         .cols = instance->grid.cols,
                         .cells = sparse ? instance->hole_count : bit_grid_size(&instance->grid)};
    return true;
}

static bool solve_and_verify(Call *call, const void *instance, SolvedCover *solved) {
    LineCoverSolution *solution = context_alloc(call->context, 1, sizeof *solution);
    LineGraph *lines = solution ? line_graph_build(call->context, instance) : NULL;
    bool proven = false;
    if (!lines || !line_cover_solve(call->context, lines, solution) ||
        !line_cover_verify(call->context, instance, solution, &proven)) {
        return false;
    }
    *solved =
        (SolvedCover){.graph = &lines->graph, .answer = solution->answer, .solution = solution};
    return call_require_proof(call, proven);
}

static void put_solution(Buffer *out, const SolvedCover *solved, unsigned include) {
    const LineCoverSolution *solution = solved->solution;
    if (includes(include, PART_SOLUTION)) {
        put_lines(out, "cover", &solution->cover);
    }
    if (includes(include, PART_PROOF)) {
        put_open(out, "proof", '{');
        put_cells(out, "holes", solution->apart, solution->answer);
        put_close(out, '}');
    }
}

static bool read_boards(Call *call, const void *given, const Field *field, Attempt *attempt) {
    const LineCoverInstance *instance = given;
    Lines *lines = context_alloc(call->context, 1, sizeof *lines);
    if (!lines || !field_lines(call, field, &instance->grid, lines)) {
        return false;
    }
    *attempt = (Attempt){.data = lines, .size = (size_t)lines->row_count + lines->col_count};
    return true;
}

/* In a list of holes, a line that holds none has no vertex. */
static const uint8_t *to_vertices(Call *call, const void *instance, const Bigraph *graph,
                                  const Attempt *attempt, CoverElement *idle) {
    const Lines *lines = attempt->data;
    uint8_t *set = context_zalloc(call->context, graph->vertex_count, 1);
    for (size_t i = 0; set && i < attempt->size && context_step(call->context, i); i++) {
        const Side side = i < lines->row_count ? SIDE_LEFT : SIDE_RIGHT;
        const uint32_t number =
            side == SIDE_LEFT ? lines->rows[i] : lines->cols[i - lines->row_count];
        const Vertex vertex = line_graph_vertex((const LineGraph *)graph, side, number);
        if (vertex == NO_VERTEX) {
            bool proven = false;
            *idle = line_element(side, number);
            const bool is_idle =
                line_cover_verify_empty_line(call->context, instance, side, number, &proven) &&
                call_require_proof(call, proven);
            return is_idle ? set : NULL;
        }
        set[vertex] = 1;
    }
    return call->context->halt ? NULL : set;
}

static bool find_flaw(Call *call, const void *instance, const Attempt *attempt,
                      Judgement *judgement) {
    Cell *hole = judgement->witness;
    bool is_open = false;
    if (!line_cover_find_open_hole(call->context, instance, attempt->data, &is_open, hole)) {
        return false;
    }
    if (is_open) {
        judgement->witness_count = 1;
        judgement->detail = phrase("The hole in cell [%u, %u] is still open. Cover its row or its "
                                   "column.",
                                   hole->row, hole->col);
    }
    return true;
}

static const CoverProblem COVER = {
    .solution = "set of boards",
    .sides = "Put the rows on one side and the columns on the other. Each hole is an edge between "
             "its row and its column; a row or column with no hole plays no part.",
    .left = "rows",
    .right = "columns",
    .take = "Lay a board on",
    .take_back = "Lift the board from",
    .has_spare = "Every hole is covered, but one of your boards is not needed for that.",
    .too_large = "Every hole is covered, but fewer boards can do that. Look for a group of boards "
                 "that you could trade for fewer that cross them, or ask for a hint.",
    .solve_and_verify = solve_and_verify,
    .put_solution = put_solution,
    .draw = draw_boards,
    .read_attempt = read_boards,
    .find_flaw = find_flaw,
    .to_vertices = to_vertices,
    .element = element,
    .put_set = put_set,
    .put_edge = put_edge,
    .put_path = put_path,
};

static void write_instance(Buffer *out, const void *given) {
    const LineCoverInstance *instance = given;
    if (!instance->grid.cells) {
        put_raw(out, "grid", "null");
        put_cells(out, "holes", instance->holes, instance->hole_count);
        return;
    }
    if (instance->costs) {
        put_int_grid(out, "grid",
                     &(IntGrid){instance->grid.rows, instance->grid.cols, instance->costs}, 0, 1);
        put_string(out, "format", FORMAT_NAMES[FORMAT_COSTS]);
        return;
    }
    put_bit_grid(out, "grid", &instance->grid);
    if (instance->hole) {
        put_int(out, "hole", instance->hole);
    }
}

static void write_input(Buffer *out, const void *given) {
    const LineCoverInstance *instance = given;
    assert(instance->grid.cells && instance->hole == 0);
    buffer_printf(out, "%u %u\\n", instance->grid.rows, instance->grid.cols);
    put_bit_lines(out, &instance->grid);
}

static const FieldSpec FIELDS[] = {
    {.name = "grid", .kind = FIELD_BIT_GRID},
    {.name = "hole", .kind = FIELD_PARAMETER},
    {.name = "mark", .kind = FIELD_MARK, .meaning = "a hole"},
    {.name = "format", .kind = FIELD_FORMAT},
    {.name = "rows", .kind = FIELD_ROW_COUNT},
    {.name = "cols", .kind = FIELD_COL_COUNT},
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

#include "api/problems/line_cover/line_cover.h"

#include <assert.h>

#include "api/problems/common/covers.h"
#include "api/problems/line_cover/lines.h"
#include "api/reply/json.h"
#include "api/request/grids.h"
#include "exercises/line_cover/exercise.h"
#include "solvers/cover/spare.h"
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
                     phrase("%s cannot come with %s: send either grid, perhaps with hole or mark, "
                            "or else rows, cols and holes",
                            name, form));
}

static bool read_dense(Call *call, LineCoverInstance *instance) {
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
    return holes && refuse_beside(call, "hole", "holes") && refuse_beside(call, "mark", "holes") &&
           read_side(call, "rows", &size->rows) && read_side(call, "cols", &size->cols) &&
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

static bool find_answer(Call *call, const void *instance, int64_t *answer) {
    LineCoverSolution solution = {0};
    const bool solved = solve_and_verify(call, instance, &solution) != NULL;
    *answer = solution.answer;
    return solved;
}

static bool draw(Call *call, const void *instance) {
    LineCoverSolution solution;
    if (!solve_and_verify(call, instance, &solution)) {
        return false;
    }
    draw_boards(call->out, instance, &solution);
    return true;
}

typedef struct {
    Side side;
    uint32_t number;
} Line;

/* The lines as a set of vertices. A line that holds no hole may have no vertex: the first such
 * ends the work, and is given in *empty. */
static const uint8_t *mark_lines(Context *context, const LineGraph *graph, const Lines *lines,
                                 bool *has_empty, Line *empty) {
    uint8_t *set = context_zalloc(context, graph->graph.vertex_count, 1);
    const size_t count = (size_t)lines->row_count + lines->col_count;
    *has_empty = false;
    for (size_t i = 0; set && i < count && !*has_empty && context_step(context, i); i++) {
        *empty = i < lines->row_count ? (Line){SIDE_LEFT, lines->rows[i]}
                                      : (Line){SIDE_RIGHT, lines->cols[i - lines->row_count]};
        const Vertex vertex = line_graph_vertex(graph, empty->side, empty->number);
        *has_empty = vertex == NO_VERTEX;
        if (!*has_empty) {
            set[vertex] = 1;
        }
    }
    return context->halt ? NULL : set;
}

static bool find_spare(Context *context, const LineGraph *lines, const Lines *cover, Phrase *json) {
    bool found = false;
    Line line;
    Vertex vertex = NO_VERTEX;
    const uint8_t *set = mark_lines(context, lines, cover, &found, &line);
    if (!set || (!found && !cover_find_spare(context, &lines->graph, set, &vertex))) {
        return false;
    }
    if (vertex != NO_VERTEX) {
        line = (Line){lines->graph.form->side(&lines->graph, vertex),
                      line_graph_number(lines, vertex)};
    }
    if (found || vertex != NO_VERTEX) {
        *json = phrase(line.side == SIDE_LEFT ? "{\"rows\":[%u],\"cols\":[]}"
                                              : "{\"rows\":[],\"cols\":[%u]}",
                       line.number);
    }
    return true;
}

static bool judge(Call *call, const void *given, const Field *field, Judgement *judgement) {
    const LineCoverInstance *instance = given;
    Lines cover;
    LineCoverSolution best;
    bool open = false;
    Cell *hole = judgement->witness;
    const LineGraph *graph = field_lines(call, field, &instance->grid, &cover)
                                 ? solve_and_verify(call, instance, &best)
                                 : NULL;
    if (!graph ||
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
        return find_spare(call->context, graph, &cover, &judgement->spare);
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
    bool has_empty = false;
    Line empty;
    const uint8_t *attempt =
        graph ? mark_lines(call->context, graph, &lines, &has_empty, &empty) : NULL;
    return attempt && (has_empty ? hint_at_empty_line(call, instance, empty.side, empty.number)
                                 : put_cover_hint(call, &STYLE, &graph->graph, attempt));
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
    .read = read_instance,
    .solve = solve,
    .answer = find_answer,
    .draw = draw,
    .judge = judge,
    .hint = hint,
    .write = write_instance,
    .write_input = write_input,
};

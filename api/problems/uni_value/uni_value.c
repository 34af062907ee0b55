#include "api/problems/uni_value/uni_value.h"

#include <inttypes.h>

#include "api/problems/uni_value/steps.h"
#include "api/reply/json.h"
#include "api/request/grids.h"
#include "exercises/uni_value/exercise.h"
#include "solvers/base/common.h"
#include "solvers/uni_value/verify.h"

static bool read_instance(Call *call, Instance *result) {
    UniValueInstance *instance = context_alloc(call->context, 1, sizeof *instance);
    const Field *grid = field_require(call, "grid", "rows of integers, such as [[2,4],[6,8]]");
    if (!instance || !grid || !field_int_grid(call, grid, &instance->grid)) {
        return false;
    }
    const Field *x = field_require(call, "x",
                                   call_wording(call, "the size of a step, as \"x\": 2 or ?x=2",
                                                "the size of a step, as --x=2"));
    *result = (Instance){.data = instance,
                         .rows = instance->grid.rows,
                         .cols = instance->grid.cols,
                         .cells = int_grid_size(&instance->grid)};
    return x && field_integer(call, x, 1, INTEGER_MAX, &instance->x);
}

static bool solve_and_verify(Call *call, const UniValueInstance *instance,
                             UniValueSolution *solution) {
    bool proven = false;
    return uni_value_solve(call->context, instance, solution) &&
           uni_value_verify(call->context, instance, solution, &proven) &&
           call_require_proof(call, proven);
}

static bool find_max_target(Call *call, const UniValueInstance *instance,
                            const UniValueSolution *solution, int64_t *target) {
    bool proven = false;
    *target = uni_value_max_target(call->context, instance, solution);
    return uni_value_verify_max_target(call->context, instance, *target, &proven) &&
           call_require_proof(call, proven);
}

static bool answer_of(Call *call, const UniValueSolution *solution, int64_t *answer) {
    if (solution->possible && solution->steps > (Total)INTEGER_MAX) {
        return call_fail(call, FAULT_ANSWER_OUT_OF_RANGE, NULL,
                         phrase("the answer is above %" PRId64 " (2^53 - 1), the largest integer "
                                "that every JSON client reads exactly",
                                INTEGER_MAX));
    }
    *answer = solution->possible ? (int64_t)solution->steps : -1;
    return true;
}

static bool put_possible(Call *call, const UniValueInstance *instance,
                         const UniValueSolution *solution, unsigned include) {
    Buffer *out = call->out;
    put_int(out, "target", solution->target);
    if (includes(include, PART_SOLUTION)) {
        put_int_grid(out, "moves", &instance->grid, solution->target, -instance->x);
    }
    if (includes(include, PART_PROOF)) {
        put_open(out, "proof", '{');
        put_int(out, "below", (int64_t)solution->below);
        put_int(out, "equal", (int64_t)solution->equal);
        put_int(out, "above", (int64_t)solution->above);
        put_close(out, '}');
    }
    if (includes(include, PART_CHOICES)) {
        int64_t max_target = 0;
        if (!find_max_target(call, instance, solution, &max_target)) {
            return false;
        }
        put_open(out, "choices", '{');
        put_int(out, "min_target", solution->target);
        put_int(out, "max_target", max_target);
        put_close(out, '}');
    }
    return true;
}

static void put_impossible(Buffer *out, const UniValueInstance *instance,
                           const UniValueSolution *solution, unsigned include) {
    put_raw(out, "target", "null");
    if (includes(include, PART_SOLUTION)) {
        put_raw(out, "moves", "null");
    }
    if (includes(include, PART_PROOF)) {
        put_open(out, "proof", '{');
        put_uni_value_witness(out, "cells", instance, solution);
        put_close(out, '}');
    }
    if (includes(include, PART_CHOICES)) {
        put_raw(out, "choices", "null");
    }
}

static bool solve(Call *call, const void *instance, unsigned include) {
    UniValueSolution solution;
    int64_t answer = 0;
    if (!solve_and_verify(call, instance, &solution) || !answer_of(call, &solution, &answer)) {
        return false;
    }
    put_int(call->out, "answer", answer);
    if (!solution.possible) {
        put_impossible(call->out, instance, &solution, include);
    } else if (!put_possible(call, instance, &solution, include)) {
        return false;
    }
    return !includes(include, PART_STEPS) || put_uni_value_steps(call, instance, &solution);
}

static bool find_answer(Call *call, const void *instance, int64_t *answer) {
    UniValueSolution solution;
    return solve_and_verify(call, instance, &solution) && answer_of(call, &solution, answer);
}

static bool draw(Call *call, const void *instance) {
    UniValueSolution solution;
    int64_t answer = 0;
    if (!solve_and_verify(call, instance, &solution) || !answer_of(call, &solution, &answer)) {
        return false;
    }
    draw_moves(call->out, instance, &solution);
    return true;
}

/* *given is false for no field and for null. */
static bool read_target(Call *call, const Field *field, bool *given, int64_t *target) {
    *given = field && !field_is_null(field);
    return !*given || field_integer(call, field, -INTEGER_MAX, INTEGER_MAX, target);
}

static Phrase why_possible(const UniValueInstance *instance) {
    return phrase("Any two cells differ by a multiple of %" PRId64 ", so they can all meet.",
                  instance->x);
}

static bool judge(Call *call, const void *data, const Field *field, Judgement *judgement) {
    const UniValueInstance *instance = data;
    bool given = false;
    int64_t target = 0;
    UniValueSolution best;
    bool stuck = false;
    size_t index = 0;
    if (!read_target(call, field, &given, &target) || !solve_and_verify(call, instance, &best) ||
        !answer_of(call, &best, &judgement->answer) ||
        (given && !uni_value_find_stuck_cell(call->context, instance, target, &stuck, &index))) {
        return false;
    }
    int64_t max_target = 0;
    if (given && !stuck && !find_max_target(call, instance, &best, &max_target)) {
        return false;
    }
    if (stuck) {
        Cell cell = cell_at(index, instance->grid.cols);
        judgement->verdict = VERDICT_INFEASIBLE;
        judgement->witness[judgement->witness_count++] = cell;
        judgement->detail =
            phrase("The %" PRId64 " in cell [%u, %u] cannot reach %" PRId64 " in steps of %" PRId64
                   ": the gap between them is not a whole number of steps.",
                   instance->grid.cells[index], cell.row, cell.col, target, instance->x);
    } else if (given && (target < best.target || target > max_target)) {
        judgement->verdict = VERDICT_SUBOPTIMAL;
        judgement->detail = phrase(
            "Every cell can reach %" PRId64 ", but another target takes fewer "
            "steps. Count the cells that are greater than %" PRId64 ", and those that are less.",
            target, target);
    } else if (field && !given && best.possible) {
        judgement->verdict = VERDICT_WRONG_ANSWER;
        judgement->detail =
            phrase("It is not impossible. %s Choose a target.", why_possible(instance).text);
    }
    return true;
}

/* How far the nearest best target lies from `target`, the lower one on a tie. */
static int64_t offset_to_best(int64_t target, int64_t lowest, int64_t highest, int64_t x) {
    if (target <= lowest || target >= highest) {
        return (target <= lowest ? lowest : highest) - target;
    }
    const int64_t past = (target - lowest) % x;
    return 2 * past <= x ? -past : x - past;
}

static bool hint(Call *call, const void *data, const Field *field) {
    const UniValueInstance *instance = data;
    bool given = false;
    int64_t target = 0;
    UniValueSolution best;
    if (!read_target(call, field, &given, &target) || !solve_and_verify(call, instance, &best)) {
        return false;
    }
    if (!best.possible) {
        /* The action is the same once the learner has said so, since clients stop at it. */
        const bool is_done = field && !given;
        put_hint(call->out, "impossible", is_done,
                 phrase("%s %s", is_done ? "It is indeed impossible." : "No target will do.",
                        uni_value_why_impossible(instance, &best).text)
                     .text);
        put_uni_value_witness(call->out, "witness", instance, &best);
        return true;
    }
    if (!given) {
        put_hint(call->out, "choose", false,
                 phrase("%s Choose a target, the value that every cell is to reach. Then count how "
                        "many cells would come closer if it moved one step.",
                        why_possible(instance).text)
                     .text);
        return true;
    }
    int64_t max_target = 0;
    if (!find_max_target(call, instance, &best, &max_target)) {
        return false;
    }
    const int64_t offset = offset_to_best(target, best.target, max_target, instance->x);
    if (offset == 0) {
        put_hint(call->out, "done", true, "No target takes fewer steps than yours.");
    } else {
        const char *direction = offset > 0 ? "greater" : "less";
        Phrase reason = offset % instance->x
                            ? phrase("No cell can reach it in steps of %" PRId64
                                     ", and the nearest best target is %s than yours.",
                                     instance->x, direction)
                            : phrase("More than half of the cells are %s than it.", direction);
        put_hint(call->out, offset > 0 ? "raise" : "lower", false,
                 phrase("%s your target. %s", offset > 0 ? "Raise" : "Lower", reason.text).text);
    }
    return true;
}

static void write_instance(Buffer *out, const void *data) {
    const UniValueInstance *instance = data;
    put_int_grid(out, "grid", &instance->grid, 0, 1);
    put_int(out, "x", instance->x);
}

static void write_input(Buffer *out, const void *data) {
    const UniValueInstance *instance = data;
    buffer_printf(out, "%u %u %" PRId64 "\\n", instance->grid.rows, instance->grid.cols,
                  instance->x);
    put_int_lines(out, &instance->grid);
}

static const FieldSpec FIELDS[] = {
    {.name = "grid", .kind = FIELD_INTEGER_GRID},
    {.name = "x", .kind = FIELD_PARAMETER, .may_be_unnamed = true},
    {.name = "target", .kind = FIELD_SCALAR, .is_solution = true},
    {0},
};

const Problem UNI_VALUE = {
    .id = "uni-value",
    .entry = &UNI_VALUE_ENTRY,
    .exercise = &UNI_VALUE_EXERCISE,
    .fields = FIELDS,
    .parts = {[PART_SOLUTION] = "moves",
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

/* solve, check and hint for uni-value, against trying every target. */
#include <stdlib.h>

#include "solvers/base/common.h"
#include "solvers/base/prng.h"
#include "tests/support/reply.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

/* Every cell, and so every best target, lies strictly within ±REACH. */
enum { MAX_SIDE = 3, REACH = 22 };

typedef struct {
    uint32_t rows, cols, size;
    int cells[MAX_SIDE * MAX_SIDE];
    int x;
    int answer;
    Phrase members;
} Sample;

/* -1 if some cell cannot reach the target. */
static int steps_to(const Sample *sample, int target) {
    int steps = 0;
    for (uint32_t i = 0; i < sample->size; i++) {
        if ((sample->cells[i] - target) % sample->x != 0) {
            return -1;
        }
        steps += abs(sample->cells[i] - target) / sample->x;
    }
    return steps;
}

static Sample sample_draw(uint32_t seed) {
    Prng prng = {seed};
    Sample sample = {.rows = 1 + seed % MAX_SIDE, .cols = 1 + seed / MAX_SIDE % MAX_SIDE};
    sample.size = sample.rows * sample.cols;
    sample.x = (int)prng_between(&prng, 1, 4);
    const int base = (int)prng_below(&prng, 4);
    Phrase rows = {""};
    for (uint32_t row = 0, i = 0; row < sample.rows; row++) {
        Phrase cells = {""};
        for (uint32_t col = 0; col < sample.cols; col++, i++) {
            sample.cells[i] = base + ((int)prng_below(&prng, 9) - 4) * sample.x;
            sample.cells[i] += prng_chance(&prng, 6);
            phrase_list(&cells, phrase("%d", sample.cells[i]).text);
        }
        phrase_list(&rows, phrase("[%s]", cells.text).text);
    }
    sample.members = phrase("\"grid\":[%s],\"x\":%d", rows.text, sample.x);
    sample.answer = -1;
    for (int target = -REACH; target <= REACH; target++) {
        int steps = steps_to(&sample, target);
        if (steps >= 0 && (sample.answer < 0 || steps < sample.answer)) {
            sample.answer = steps;
        }
    }
    return sample;
}

/* The lower one on a tie. The sample is possible. */
static int nearest_best(const Sample *sample, int from) {
    for (int distance = 0;; distance++) {
        if (steps_to(sample, from - distance) == sample->answer) {
            return from - distance;
        }
        if (steps_to(sample, from + distance) == sample->answer) {
            return from + distance;
        }
    }
}

static int value_in(const Sample *sample, const cJSON *given) {
    const Cell cell = cell_of(given);
    require(cell.row < sample->rows && cell.col < sample->cols);
    return sample->cells[cell_index(cell, sample->cols)];
}

static void check_cells_disagree(const Sample *sample, const cJSON *cells) {
    require(length_of(cells) == 2);
    require((value_in(sample, cells->child) - value_in(sample, cells->child->next)) % sample->x);
}

static void check_moves(const Sample *sample, const cJSON *moves, int target) {
    require(length_of(moves) == sample->rows);
    for (uint32_t i = 0; i < sample->size; i++) {
        const Cell cell = cell_at(i, sample->cols);
        const cJSON *row = item_of(moves, cell.row);
        require(length_of(row) == sample->cols);
        require(sample->cells[i] + integer_of(item_of(row, cell.col)) * sample->x == target);
    }
}

static void check_solution(const Sample *sample, const cJSON *reply) {
    const int target = nearest_best(sample, -REACH);
    require(integer_at(reply, "target") == target);
    check_moves(sample, member(reply, "moves"), target);
    int below = 0;
    int above = 0;
    for (uint32_t i = 0; i < sample->size; i++) {
        below += sample->cells[i] < target;
        above += sample->cells[i] > target;
    }
    const cJSON *proof = member(reply, "proof");
    require(integer_at(proof, "below") == below && integer_at(proof, "above") == above);
    require(integer_at(proof, "equal") + below + above == sample->size);
    require(integer_at(member(reply, "choices"), "min_target") == target);
    require(integer_at(member(reply, "choices"), "max_target") == nearest_best(sample, REACH));
}

START_TEST(solve_gives_moves_a_proof_and_all_choices) {
    for (uint32_t seed = 0; seed < 1000; seed++) {
        const Sample sample = sample_draw(seed);
        cJSON *reply =
            post("uni-value", OPERATION_SOLVE, "{%s,\"include\":[\"moves\",\"proof\",\"choices\"]}",
                 sample.members.text);
        require(integer_at(reply, "answer") == sample.answer);
        if (sample.answer >= 0) {
            check_solution(&sample, reply);
        } else {
            require(cJSON_IsNull(member(reply, "target")) && cJSON_IsNull(member(reply, "moves")));
            require(cJSON_IsNull(member(reply, "choices")));
            check_cells_disagree(&sample, member(member(reply, "proof"), "cells"));
        }
        cJSON_Delete(reply);
    }
}
END_TEST

/* A step that lists each cell once, beside its value. */
static void check_listing(const Sample *sample, const cJSON *step, bool sorted) {
    const cJSON *values = member(step, "values");
    uint32_t seen = 0;
    require(length_of(values) == sample->size);
    for (uint32_t i = 0; i < sample->size; i++) {
        const cJSON *cell = item_of(member(step, "cells"), i);
        const int value = value_in(sample, cell);
        require(integer_of(item_of(values, i)) == value);
        require(sorted ? i == 0 || integer_of(item_of(values, i - 1)) <= value
                       : value == sample->cells[i]);
        seen |= 1U << cell_index(cell_of(cell), sample->cols);
    }
    require(seen == (1U << sample->size) - 1);
}

static void check_steps(const Sample *sample, const cJSON *steps) {
    static const char *const KINDS[] = {"flatten", "sort", "remainder", "median", "count"};
    const size_t count = sample->answer < 0 ? 3 : COUNT_OF(KINDS);
    require(length_of(steps) == count);
    for (size_t i = 0; i < count; i++) {
        require(says(item_of(steps, i), "kind", KINDS[i]) &&
                string_at(item_of(steps, i), "detail"));
    }
    check_listing(sample, item_of(steps, 0), false);
    check_listing(sample, item_of(steps, 1), true);
    for (uint32_t i = 0; i < sample->size; i++) {
        const int64_t value = integer_of(item_of(member(item_of(steps, 1), "values"), i));
        const int64_t left = integer_of(item_of(member(item_of(steps, 2), "remainders"), i));
        require(left >= 0 && left < sample->x && (value - left) % sample->x == 0);
    }
    if (sample->answer < 0) {
        check_cells_disagree(sample, member(item_of(steps, 2), "cells"));
        return;
    }
    const int target = nearest_best(sample, -REACH);
    require(integer_at(item_of(steps, 3), "target") == target);
    require(value_in(sample, member(item_of(steps, 3), "cells")->child) == target);
    check_moves(sample, member(item_of(steps, 4), "moves"), target);
    require(integer_at(item_of(steps, 4), "answer") == sample->answer);
}

START_TEST(steps_lead_to_the_answer) {
    for (uint32_t seed = 0; seed < 500; seed++) {
        const Sample sample = sample_draw(seed);
        cJSON *reply =
            post("uni-value", OPERATION_SOLVE, "{%s,\"include\":[\"steps\"]}", sample.members.text);
        check_steps(&sample, member(reply, "steps"));
        cJSON_Delete(reply);
    }
}
END_TEST

static void check_target(const Sample *sample, int target) {
    cJSON *reply =
        post("uni-value", OPERATION_CHECK, "{%s,\"target\":%d}", sample->members.text, target);
    const int steps = steps_to(sample, target);
    const bool best = steps >= 0 && steps == sample->answer;
    require(says(reply, "verdict", best ? "optimal" : steps < 0 ? "infeasible" : "suboptimal"));
    require(cJSON_IsTrue(member(reply, "correct")) == best);
    require(length_of(member(reply, "mistakes")) == 0);
    require(cJSON_GetArraySize(reply) == (steps < 0 ? 6 : 5));
    if (steps < 0) {
        require(length_of(member(reply, "witness")) == 1);
        require((value_in(sample, member(reply, "witness")->child) - target) % sample->x != 0);
    } else if (sample->answer != abs(target)) {
        require(!mentions(string_at(reply, "detail"), sample->answer));
    }
    cJSON_Delete(reply);
}

static void expect_verdict(const Sample *sample, Phrase submission, bool correct) {
    cJSON *reply =
        post("uni-value", OPERATION_CHECK, "{%s,%s}", sample->members.text, submission.text);
    require(says(reply, "verdict", correct ? "optimal" : "wrong_answer"));
    cJSON_Delete(reply);
}

START_TEST(check_accepts_every_best_target_and_nothing_else) {
    for (uint32_t seed = 0; seed < 200; seed++) {
        const Sample sample = sample_draw(seed);
        for (int target = -REACH; target <= REACH; target++) {
            check_target(&sample, target);
        }
        const bool possible = sample.answer >= 0;
        const Phrase best = possible ? phrase("%d", nearest_best(&sample, REACH)) : phrase("null");
        for (int answer = sample.answer - 1; answer <= sample.answer + 1; answer++) {
            expect_verdict(&sample, phrase("\"answer\":%d", answer), answer == sample.answer);
            expect_verdict(&sample, phrase("\"answer\":%d,\"target\":%s", answer, best.text),
                           answer == sample.answer);
        }
        expect_verdict(&sample, phrase("\"target\":null"), !possible);
        expect_verdict(&sample, phrase("\"answer\":-1,\"target\":null"), !possible);
    }
}
END_TEST

static void expect_hint(const Sample *sample, Phrase attempt, const char *action, bool is_done) {
    cJSON *reply = post("uni-value", OPERATION_HINT, "{%s%s}", sample->members.text, attempt.text);
    require(says(reply, "action", sample->answer < 0 ? "impossible" : action));
    require(cJSON_IsTrue(member(reply, "done")) == is_done);
    require(string_at(reply, "detail"));
    require(cJSON_HasObjectItem(reply, "witness") == (sample->answer < 0));
    if (sample->answer < 0) {
        check_cells_disagree(sample, member(reply, "witness"));
    }
    cJSON_Delete(reply);
}

/* The reason that a hint gives for moving the target must hold. */
static void check_reason(const Sample *sample, int target, int best) {
    cJSON *reply =
        post("uni-value", OPERATION_HINT, "{%s,\"target\":%d}", sample->members.text, target);
    const char *detail = string_at(reply, "detail");
    uint32_t beyond = 0;
    uint32_t in_reach = 0;
    for (uint32_t i = 0; i < sample->size; i++) {
        beyond += best > target ? sample->cells[i] > target : sample->cells[i] < target;
        in_reach += (sample->cells[i] - target) % sample->x == 0;
    }
    require(strstr(detail, best > target ? "greater" : "less"));
    require(strstr(detail, "More than half")
                ? 2 * beyond > sample->size
                : strstr(detail, "No cell can reach") && in_reach == 0);
    cJSON_Delete(reply);
}

START_TEST(hints_point_to_the_nearest_best_target) {
    for (uint32_t seed = 0; seed < 200; seed++) {
        const Sample sample = sample_draw(seed);
        expect_hint(&sample, phrase("%s", ""), "choose", false);
        expect_hint(&sample, phrase(",\"target\":null"), "choose", sample.answer < 0);
        for (int target = -REACH; target <= REACH; target++) {
            const int best = sample.answer < 0 ? target : nearest_best(&sample, target);
            const char *way = best > target ? "raise" : "lower";
            const bool is_done = sample.answer >= 0 && best == target;
            expect_hint(&sample, phrase(",\"target\":%d", target), is_done ? "done" : way, is_done);
            if (best != target) {
                check_reason(&sample, target, best);
            }
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, solve_gives_moves_a_proof_and_all_choices);
    tcase_add_test(tests, steps_lead_to_the_answer);
    tcase_add_test(tests, check_accepts_every_best_target_and_nothing_else);
    tcase_add_test(tests, hints_point_to_the_nearest_best_target);
}

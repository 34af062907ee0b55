/* check and hint: the two operations on a learner's work. */
#include <inttypes.h>

#include "api/base/number.h"
#include "api/operations/handlers.h"
#include "api/reply/json.h"
#include "solvers/base/common.h"

static Names VERDICT_NAMES = {
    [VERDICT_OPTIMAL] = "optimal",
    [VERDICT_INFEASIBLE] = "infeasible",
    [VERDICT_SUBOPTIMAL] = "suboptimal",
    [VERDICT_WRONG_ANSWER] = "wrong_answer",
};

static bool put_mistakes_that_give(Call *call, const void *instance, int64_t claimed) {
    const Exercise *exercise = call->problem->exercise;
    for (size_t i = 0; i < exercise->mistake_count; i++) {
        const Mistake *mistake = &exercise->mistakes[i];
        int64_t result = NO_RESULT;
        if (!mistake->run(call->context, instance, &result)) {
            return false;
        }
        if (result == claimed) {
            put_open(call->out, NULL, '{');
            put_string(call->out, "id", mistake->id);
            put_string(call->out, "detail", mistake->remark);
            put_close(call->out, '}');
        }
    }
    return true;
}

static Phrase explain_wrong_number(const Field *solution, const char *name, int64_t claimed) {
    if (!solution) {
        return phrase("%" PRId64
                      " is not the answer. Submit your %s too, to learn where it goes wrong.",
                      claimed, name);
    }
    if (field_is_null(solution)) {
        return phrase("You are right that no %s works, but the statement asks for another number "
                      "than %" PRId64 " in that case.",
                      name, claimed);
    }
    return phrase("Your %s is right, but %" PRId64 " is not the number that it gives. Count again.",
                  name, claimed);
}

/* A string may have white space round it, as a program's output has. */
static bool read_answer(Call *call, const Field *field, int64_t *answer) {
    const char *text = cJSON_GetStringValue(field->value);
    if (text) {
        const Span number = span_trim((Span){text, text + strlen(text)});
        if (number_parse_typed(number.at, span_size(number), answer) == NUMBER_WHOLE) {
            return true;
        }
    }
    return field_integer(call, field, -INTEGER_MAX, INTEGER_MAX, answer);
}

bool operation_check(Call *call, const Instance *instance) {
    const char *solution_name = problem_solution_field(call->problem)->name;
    const Field *solution = field_find(call, solution_name);
    const Field *answer = field_find(call, "answer");
    int64_t claimed = 0;
    if (!solution && !answer) {
        return field_require(call, "answer", phrase("answer, %s or both", solution_name).text);
    }
    Judgement judgement = {.verdict = VERDICT_OPTIMAL, .detail = {"Correct: that is optimal."}};
    Mark scratch = context_mark(call->context);
    if ((answer && !read_answer(call, answer, &claimed)) ||
        !call->problem->judge(call, instance->data, solution, &judgement)) {
        return false;
    }
    context_rewind(call->context, scratch);

    const bool wrong_number = answer && claimed != judgement.answer;
    if (wrong_number && judgement.verdict == VERDICT_OPTIMAL) {
        judgement.verdict = VERDICT_WRONG_ANSWER;
        judgement.detail = explain_wrong_number(solution, solution_name, claimed);
    }
    Buffer *out = call->out;
    call->reply->is_incorrect = judgement.verdict != VERDICT_OPTIMAL;
    put_raw(out, "correct", call->reply->is_incorrect ? "false" : "true");
    put_string(out, "verdict", VERDICT_NAMES[judgement.verdict]);
    put_string(out, "detail", judgement.detail.text);
    if (judgement.verdict == VERDICT_INFEASIBLE) {
        put_cells(out, "witness", judgement.witness, judgement.witness_count);
    }
    if (*judgement.spare.text) {
        put_raw(out, "spare", judgement.spare.text);
    }
    put_open(out, "mistakes", '[');
    bool finished = !wrong_number || put_mistakes_that_give(call, instance->data, claimed);
    put_close(out, ']');
    return finished;
}

bool operation_hint(Call *call, const Instance *instance) {
    const Problem *problem = call->problem;
    return problem->hint(call, instance->data,
                         field_find(call, problem_solution_field(problem)->name));
}

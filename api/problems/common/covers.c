#include "api/problems/common/covers.h"

#include "api/problems/common/cover_steps.h"
#include "api/reply/json.h"
#include "solvers/cover/spare.h"
#include "solvers/cover/verify.h"

static bool put_choices(Call *call, const Bigraph *graph) {
    const CoverProblem *problem = call->problem->cover;
    Choices choices;
    bool proven = false;
    if (!cover_choices(call->context, graph, &choices) ||
        !cover_verify_choices(call->context, graph, &choices, &proven) ||
        !call_require_proof(call, proven)) {
        return false;
    }
    put_open(call->out, "choices", '{');
    problem->put_set(call->out, "always", graph, choices.always);
    problem->put_set(call->out, "sometimes", graph, choices.sometimes);
    put_close(call->out, '}');
    return true;
}

bool covers_solve(Call *call, const void *instance, unsigned include) {
    const CoverProblem *problem = call->problem->cover;
    SolvedCover solved;
    if (!problem->solve_and_verify(call, instance, &solved)) {
        return false;
    }
    put_int(call->out, "answer", solved.answer);
    problem->put_solution(call->out, &solved, include);
    return (!includes(include, PART_CHOICES) || put_choices(call, solved.graph)) &&
           (!includes(include, PART_STEPS) || put_cover_steps(call, solved.graph));
}

bool covers_answer(Call *call, const void *instance, int64_t *answer) {
    SolvedCover solved;
    if (!call->problem->cover->solve_and_verify(call, instance, &solved)) {
        return false;
    }
    *answer = solved.answer;
    return true;
}

bool covers_draw(Call *call, const void *instance) {
    const CoverProblem *problem = call->problem->cover;
    SolvedCover solved;
    if (!problem->solve_and_verify(call, instance, &solved)) {
        return false;
    }
    problem->draw(call->out, instance, &solved);
    return true;
}

/* Looks for an element without which the attempt is still a cover. */
static bool find_spare(Call *call, const void *instance, const Bigraph *graph,
                       const Attempt *attempt, Phrase *cover) {
    const CoverProblem *problem = call->problem->cover;
    CoverElement idle = {0};
    Vertex spare = NO_VERTEX;
    const uint8_t *set = problem->to_vertices(call, instance, graph, attempt, &idle);
    if (!set || (!*idle.name.text && !cover_find_spare(call->context, graph, set, &spare))) {
        return false;
    }
    *cover = spare == NO_VERTEX ? idle.cover : problem->element(graph, spare).cover;
    return true;
}

bool covers_judge(Call *call, const void *instance, const Field *field, Judgement *judgement) {
    const CoverProblem *problem = call->problem->cover;
    Attempt attempt;
    SolvedCover best;
    if (!problem->read_attempt(call, instance, field, &attempt) ||
        !problem->solve_and_verify(call, instance, &best) ||
        (field && !problem->find_flaw(call, instance, &attempt, judgement))) {
        return false;
    }
    judgement->answer = best.answer;
    if (judgement->witness_count > 0) {
        judgement->verdict = VERDICT_INFEASIBLE;
    } else if (attempt.size > best.answer) {
        judgement->verdict = VERDICT_SUBOPTIMAL;
        if (!find_spare(call, instance, best.graph, &attempt, &judgement->spare)) {
            return false;
        }
        judgement->detail =
            phrase("%s", *judgement->spare.text ? problem->has_spare : problem->too_large);
    }
    return true;
}

/* Writes a hint to add or to remove the element. Only a conflict has a rival. */
static void put_move(Buffer *out, const CoverProblem *problem, HintKind kind,
                     const CoverElement *element, const CoverElement *rival) {
    const bool adds = kind != HINT_REMOVE_USELESS && kind != HINT_REMOVE_CONFLICT;
    const Phrase reason =
        rival ? phrase("it could be right, but no smallest %s has both it and %s",
                       problem->solution, rival->name.text)
        : kind == HINT_REMOVE_USELESS ? phrase("no smallest %s has it", problem->solution)
        : kind == HINT_ADD_FORCED     ? phrase("every smallest %s has it", problem->solution)
                                      : phrase("it leads on to a smallest %s", problem->solution);
    put_hint(out, adds ? "add" : "remove", false,
             phrase("%s %s: %s.", adds ? problem->take : problem->take_back, element->name.text,
                    reason.text)
                 .text);
    put_raw(out, "move", element->cover.text);
    if (rival) {
        put_raw(out, "rival", rival->cover.text);
    }
}

static bool put_next_move(Call *call, const Bigraph *graph, const uint8_t *attempt) {
    const CoverProblem *problem = call->problem->cover;
    Hint hint;
    bool proven = false;
    if (!cover_hint(call->context, graph, attempt, &hint) ||
        !cover_verify_hint(call->context, graph, attempt, &hint, &proven) ||
        !call_require_proof(call, proven)) {
        return false;
    }
    if (hint.kind == HINT_DONE) {
        put_hint(call->out, "done", true,
                 phrase("You have a smallest %s.", problem->solution).text);
        return true;
    }
    const CoverElement element = problem->element(graph, hint.vertex);
    if (hint.kind == HINT_REMOVE_CONFLICT) {
        const CoverElement rival = problem->element(graph, hint.rival);
        put_move(call->out, problem, hint.kind, &element, &rival);
    } else {
        put_move(call->out, problem, hint.kind, &element, NULL);
    }
    return true;
}

bool covers_hint(Call *call, const void *instance, const Field *field) {
    const CoverProblem *problem = call->problem->cover;
    Attempt attempt;
    SolvedCover solved;
    if (!problem->read_attempt(call, instance, field, &attempt) ||
        !problem->solve_and_verify(call, instance, &solved)) {
        return false;
    }
    CoverElement idle = {0};
    const uint8_t *set = problem->to_vertices(call, instance, solved.graph, &attempt, &idle);
    if (set && *idle.name.text) {
        put_move(call->out, problem, HINT_REMOVE_USELESS, &idle, NULL);
        return true;
    }
    return set && put_next_move(call, solved.graph, set);
}

bool refuse_repeat(Call *call, const Place *place, const char *name) {
    return call_fail(call, FAULT_INVALID_VALUE, place,
                     phrase("%s is %s, but that is listed already, and may come only once",
                            place_label(place).text, name));
}

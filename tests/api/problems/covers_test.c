/* solve, check and hint for the cover problems, in every form of input, against brute force. */
#include "solvers/base/prng.h"
#include "tests/support/puzzle.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

static void for_each_puzzle(int form, uint32_t count, uint32_t max_side,
                            void (*check)(const Puzzle *puzzle, Prng *prng)) {
    for (uint32_t seed = 0; seed < count; seed++) {
        Puzzle puzzle;
        puzzle_draw(&puzzle, (Form)form, max_side, seed);
        check(&puzzle, &(Prng){~seed});
        puzzle_free(&puzzle);
    }
}

static Set everything(const Puzzle *puzzle) {
    return set_of(puzzle->model.vertex_count) - 1;
}

static Set lefts(const Puzzle *puzzle) {
    Set set = 0;
    for (uint32_t vertex = 0; vertex < puzzle->model.vertex_count; vertex++) {
        set |= puzzle->model.is_left[vertex] ? set_of(vertex) : 0;
    }
    return set;
}

/* The cells of adjacent-ones that are 0, and so cannot be flipped. */
static Set zeros(const Puzzle *puzzle) {
    Set set = 0;
    for (uint32_t i = 0; puzzle->form == FORM_ADJACENT_ONES && i < puzzle->model.vertex_count;
         i++) {
        set |= puzzle->marks[i] ? 0 : set_of(i);
    }
    return set;
}

/* A list of disjoint edges, as many as the answer. */
static void check_matching(const Puzzle *puzzle, const cJSON *edges) {
    Set used = 0;
    for (const cJSON *edge = edges->child; edge; edge = edge->next) {
        used |= puzzle_read_edge(puzzle, edge);
    }
    require(length_of(edges) == puzzle->optima.size && set_size(used) == 2 * puzzle->optima.size);
}

static void check_solve(const Puzzle *puzzle, Prng *prng) {
    (void)prng;
    const Optima *optima = &puzzle->optima;
    cJSON *reply = post(puzzle->problem, OPERATION_SOLVE,
                        "{%s,\"include\":[\"cover\",\"proof\",\"choices\"]}", puzzle->members);
    require(says(reply, "problem", puzzle->problem));
    require(integer_at(reply, "rows") == puzzle->rows * puzzle->spacing);
    require(integer_at(reply, "cols") == puzzle->cols * puzzle->spacing);
    require(integer_at(reply, "answer") == optima->size);
    require(puzzle_read_set(puzzle, member(reply, "cover")) == optima->canonical);
    check_matching(puzzle, member(member(reply, "proof"),
                                  puzzle->form == FORM_ADJACENT_ONES ? "pairs" : "holes"));
    const cJSON *choices = member(reply, "choices");
    require(puzzle_read_set(puzzle, member(choices, "always")) == optima->in_all);
    require(puzzle_read_set(puzzle, member(choices, "sometimes")) ==
            (optima->in_some & ~optima->in_all));
    cJSON_Delete(reply);
}

/* The matching so far: for each vertex, the two ends of its edge, or nothing. */
typedef Set Matching[32];

static Set *edge_at(Matching matching, Set vertex) {
    require(set_size(vertex) == 1);
    return &matching[__builtin_ctz(vertex)];
}

/* A path is of cells for adjacent-ones, and of holes for line-cover. */
static void replay_path(const Puzzle *puzzle, const cJSON *path, Matching matching) {
    Set edges[32];
    size_t count = 0;
    for (const cJSON *cell = path->child; cell; cell = cell->next) {
        if (puzzle->form != FORM_ADJACENT_ONES) {
            edges[count++] = puzzle_read_cell(puzzle, cell);
        } else if (cell->next) {
            edges[count++] = puzzle_read_cell(puzzle, cell) | puzzle_read_cell(puzzle, cell->next);
        }
    }
    require(count % 2 == 1);
    const Set left = lefts(puzzle);
    require(!*edge_at(matching, edges[0] & left) && !*edge_at(matching, edges[count - 1] & ~left));
    for (size_t i = 1; i < count; i += 2) {
        require(*edge_at(matching, edges[i - 1] & ~left) == edges[i]);
        require(*edge_at(matching, edges[i + 1] & left) == edges[i]);
    }
    for (size_t i = 0; i < count; i += 2) {
        require(puzzle_is_edge(puzzle, edges[i]));
        *edge_at(matching, edges[i] & left) = *edge_at(matching, edges[i] & ~left) = edges[i];
    }
}

static Set with_an_edge(const Model *model) {
    Set set = 0;
    for (size_t i = 0; i < model->edge_count; i++) {
        set |= set_of(model->edges[i].left) | set_of(model->edges[i].right);
    }
    return set;
}

static void check_reach(const Puzzle *puzzle, const cJSON *step, Matching matching) {
    const Model *model = &puzzle->model;
    Set reached = 0;
    for (size_t i = 0; i < model->edge_count; i++) {
        reached |= matching[model->edges[i].left] ? 0 : set_of(model->edges[i].left);
    }
    require(puzzle_read_set(puzzle, member(step, "unmatched")) == reached);
    for (uint32_t round = 0; round < model->vertex_count; round++) {
        for (size_t i = 0; i < model->edge_count; i++) {
            reached |= reached & set_of(model->edges[i].left) ? matching[model->edges[i].right] : 0;
        }
    }
    require(puzzle_read_set(puzzle, member(step, "reached")) == reached);
}

static void check_steps(const Puzzle *puzzle, Prng *prng) {
    (void)prng;
    cJSON *reply =
        post(puzzle->problem, OPERATION_SOLVE, "{%s,\"include\":[\"steps\"]}", puzzle->members);
    require(length_of(member(reply, "steps")) == puzzle->optima.size + 3);
    const cJSON *step = member(reply, "steps")->child;
    const Set vertices = with_an_edge(&puzzle->model);
    require(says(step, "kind", "graph") && string_at(step, "detail"));
    require(puzzle_read_set(puzzle, member(step, "left")) == (vertices & lefts(puzzle)));
    require(puzzle_read_set(puzzle, member(step, "right")) == (vertices & ~lefts(puzzle)));

    Matching matching = {0};
    for (step = step->next; says(step, "kind", "augment"); step = step->next) {
        replay_path(puzzle, member(step, "path"), matching);
    }
    require(says(step, "kind", "reach"));
    check_reach(puzzle, step, matching);

    step = step->next;
    require(says(step, "kind", "cover") && !step->next);
    require(puzzle_read_set(puzzle, member(step, "cover")) == puzzle->optima.canonical);
    check_matching(puzzle, member(step, "matching"));
    for (const cJSON *edge = member(step, "matching")->child; edge; edge = edge->next) {
        Set ends = puzzle_read_edge(puzzle, edge);
        require(*edge_at(matching, ends & lefts(puzzle)) == ends);
    }
    cJSON_Delete(reply);
}

static void check_witness(const Puzzle *puzzle, Set submitted, const cJSON *witness) {
    if (puzzle->form == FORM_ADJACENT_ONES && length_of(witness) == 1) {
        require(puzzle_read_cell(puzzle, witness->child) & submitted & zeros(puzzle));
    } else if (puzzle->form == FORM_ADJACENT_ONES) {
        require(!(puzzle_read_edge(puzzle, witness) & submitted));
    } else {
        require(length_of(witness) == 1 && !(puzzle_read_edge(puzzle, witness->child) & submitted));
    }
}

/* The vertices outside the cover that must come in if the group goes out. */
static Set replacement(const Model *model, Set cover, Set group) {
    Set beside = 0;
    for (size_t i = 0; i < model->edge_count; i++) {
        const Set ends = set_of(model->edges[i].left) | set_of(model->edges[i].right);
        beside |= ends & group ? ends : 0;
    }
    return beside & ~cover;
}

/* Whether some part of the cover can be traded for fewer of its neighbours. */
static bool can_trade(const Model *model, Set cover) {
    for (Set group = cover; group; group = (group - 1) & cover) {
        const Set others = replacement(model, cover, group);
        if (others && set_size(others) < set_size(group) &&
            model_is_cover(model, (cover & ~group) | others)) {
            return true;
        }
    }
    return false;
}

/* What a learner is told to look for must be there. */
static void check_advice(const Puzzle *puzzle, Set cover, const cJSON *reply) {
    const char *detail = string_at(reply, "detail");
    if (cJSON_HasObjectItem(reply, "spare")) {
        require(strstr(detail, "is not needed"));
        require(model_is_cover(&puzzle->model,
                               cover & ~puzzle_read_set(puzzle, member(reply, "spare"))));
    } else {
        require(strstr(detail, "that you could trade for fewer") &&
                can_trade(&puzzle->model, cover));
    }
}

/* `answer` is the text of that member, with its comma, or empty. */
static void check_submission(const Puzzle *puzzle, Set cover, const char *answer, bool is_right) {
    cJSON *reply = post(puzzle->problem, OPERATION_CHECK, "{%s,%s\"cover\":%s}", puzzle->members,
                        answer, puzzle_write_set(puzzle, cover).text);
    const bool works = model_is_cover(&puzzle->model, cover) && !(cover & zeros(puzzle));
    const bool least = works && set_size(cover) == puzzle->optima.size;
    require(says(reply, "verdict",
                 !works     ? "infeasible"
                 : !least   ? "suboptimal"
                 : is_right ? "optimal"
                            : "wrong_answer"));
    require(cJSON_IsTrue(member(reply, "correct")) == (least && is_right));
    require(!is_right || length_of(member(reply, "mistakes")) == 0);
    /* No member is there to give the optimum away, and a sentence names only cells and 1s. */
    require(cJSON_GetArraySize(reply) == (works ? 5 : 6) + (says(reply, "verdict", "suboptimal") &&
                                                            cJSON_HasObjectItem(reply, "spare")));
    require(!works || puzzle->optima.size < 2 ||
            !mentions(string_at(reply, "detail"), puzzle->optima.size));
    if (!works) {
        check_witness(puzzle, cover, member(reply, "witness"));
    } else if (!least) {
        check_advice(puzzle, cover, reply);
    }
    cJSON_Delete(reply);
}

static void check_every_submission(const Puzzle *puzzle, Prng *prng) {
    (void)prng;
    for (Set cover = 0; cover <= everything(puzzle); cover++) {
        check_submission(puzzle, cover, "", true);
    }
}

static void check_near_misses(const Puzzle *puzzle, Prng *prng) {
    const Optima *optima = &puzzle->optima;
    const Phrase right = phrase("\"answer\":%u,", optima->size);
    const Phrase wrong = phrase("\"answer\":%u,", optima->size + 1);
    for (size_t i = 0; i < optima->count; i++) {
        const Set other = optima->covers[i] ^ set_of(prng_below(prng, puzzle->model.vertex_count));
        check_submission(puzzle, optima->covers[i], right.text, true);
        check_submission(puzzle, optima->covers[i], wrong.text, false);
        check_submission(puzzle, other, right.text, true);
        check_submission(puzzle, other, wrong.text, false);
    }
}

/* Covers that have nothing to spare, made by taking vertices away at random while one can. */
static void check_minimal_covers(const Puzzle *puzzle, Prng *prng) {
    const uint32_t count = puzzle->model.vertex_count;
    for (int i = 0; i < 4; i++) {
        Set cover = with_an_edge(&puzzle->model);
        for (uint32_t j = 0; j < 2 * count; j++) {
            const Set fewer = cover & ~set_of(j < count ? prng_below(prng, count) : j - count);
            cover = model_is_cover(&puzzle->model, fewer) ? fewer : cover;
        }
        check_submission(puzzle, cover, "", true);
    }
}

/* Returns the hint's move, or nothing once it says done. */
static Set check_hint(const Puzzle *puzzle, Set attempt) {
    const Optima *optima = &puzzle->optima;
    cJSON *reply = attempt ? post(puzzle->problem, OPERATION_HINT, "{%s,\"cover\":%s}",
                                  puzzle->members, puzzle_write_set(puzzle, attempt).text)
                           : post(puzzle->problem, OPERATION_HINT, "{%s}", puzzle->members);
    const cJSON *given = cJSON_GetObjectItem(reply, "move");
    const Set move = given ? puzzle_read_set(puzzle, given) : 0;
    const char *detail = string_at(reply, "detail");
    if (!optima_extend(optima, attempt)) {
        const Set useless = attempt & ~optima->in_some;
        require(says(reply, "action", "remove") && set_size(move) == 1);
        require(move & (useless ? useless : attempt));
        require((strstr(detail, "could be right") == NULL) == (useless != 0));
        require(cJSON_HasObjectItem(reply, "rival") == !useless);
        if (!useless) {
            const Set rival = puzzle_read_set(puzzle, member(reply, "rival"));
            require(set_size(rival) == 1 && rival & attempt &&
                    !optima_extend(optima, move | rival));
        }
    } else if (set_size(attempt) < optima->size) {
        require(says(reply, "action", "add") && set_size(move) == 1);
        require(!(move & attempt) && optima_extend(optima, attempt | move));
        require((strstr(detail, "every smallest") != NULL) == ((move & optima->in_all) != 0));
    } else {
        require(says(reply, "action", "done") && !given);
    }
    require(cJSON_IsTrue(member(reply, "done")) == !given);
    cJSON_Delete(reply);
    return move;
}

static void follow_hints(const Puzzle *puzzle, Set attempt) {
    uint32_t moves_left = set_size(attempt) + puzzle->optima.size;
    for (Set move = 0; (move = check_hint(puzzle, attempt)); attempt ^= move) {
        require(moves_left-- > 0);
    }
    check_submission(puzzle, attempt, "", true);
}

static void check_hints(const Puzzle *puzzle, Prng *prng) {
    const Optima *optima = &puzzle->optima;
    const Set any = (Set)prng_next(prng);
    follow_hints(puzzle, 0);
    follow_hints(puzzle, any & everything(puzzle));
    follow_hints(puzzle, any & optima->in_some);
    follow_hints(puzzle, any & optima->covers[prng_below(prng, (uint32_t)optima->count)]);
}

static uint32_t largest_side(int form) {
    return form == FORM_ADJACENT_ONES ? 5 : 8;
}

START_TEST(solve_gives_the_canonical_cover_a_proof_and_all_choices) {
    for_each_puzzle(_i, 600, largest_side(_i), check_solve);
}
END_TEST

START_TEST(steps_replay_to_a_maximum_matching_and_the_cover) {
    for_each_puzzle(_i, 400, largest_side(_i), check_steps);
}
END_TEST

START_TEST(check_accepts_every_least_cover_and_nothing_else) {
    for_each_puzzle(_i, 80, _i == FORM_ADJACENT_ONES ? 3 : 4, check_every_submission);
}
END_TEST

START_TEST(check_judges_the_cover_before_the_number) {
    for_each_puzzle(_i, 150, largest_side(_i), check_near_misses);
}
END_TEST

START_TEST(the_advice_on_a_cover_that_is_too_large_can_be_followed) {
    for_each_puzzle(_i, 300, largest_side(_i), check_minimal_covers);
}
END_TEST

START_TEST(hints_stay_with_the_attempt_and_end_within_the_bound) {
    for_each_puzzle(_i, 250, largest_side(_i), check_hints);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, solve_gives_the_canonical_cover_a_proof_and_all_choices, 0,
                        FORM_COUNT);
    tcase_add_loop_test(tests, steps_replay_to_a_maximum_matching_and_the_cover, 0, FORM_COUNT);
    tcase_add_loop_test(tests, check_accepts_every_least_cover_and_nothing_else, 0, FORM_COUNT);
    tcase_add_loop_test(tests, check_judges_the_cover_before_the_number, 0, FORM_COUNT);
    tcase_add_loop_test(tests, the_advice_on_a_cover_that_is_too_large_can_be_followed, 0,
                        FORM_COUNT);
    tcase_add_loop_test(tests, hints_stay_with_the_attempt_and_end_within_the_bound, 0, FORM_COUNT);
}

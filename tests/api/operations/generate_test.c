/* What generate promises of its instances, judged by the naive methods. */
#include "api/operations/handlers.h"
#include "api/problems/adjacent_ones/adjacent_ones.h"
#include "api/problems/line_cover/line_cover.h"
#include "api/problems/uni_value/uni_value.h"
#include "solvers/base/common.h"
#include "tests/support/heap.h"
#include "tests/support/methods.h"
#include "tests/support/reply.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

enum { SEEDS = 40 };

static bool defeats(const Problem *problem, const cJSON *instance, const Mistake *mistake) {
    return naive_result(problem->id, instance, mistake->id) !=
           naive_result(problem->id, instance, NULL);
}

static Cell size_of(const cJSON *instance) {
    const cJSON *grid = member(instance, "grid");
    return (Cell){(uint32_t)length_of(grid), (uint32_t)length_of(grid->child)};
}

/* An array of the instances that a options gives for SEEDS seeds. Nearly all must differ. */
static cJSON *varied_instances(const Problem *problem, Phrase options) {
    cJSON *instances = cJSON_CreateArray();
    size_t repeats = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        cJSON *reply =
            post(problem->id, OPERATION_GENERATE, "{\"seed\":%u,%s}", seed, options.text);
        cJSON *instance = cJSON_DetachItemFromObject(reply, "instance");
        for (const cJSON *earlier = instances->child; earlier; earlier = earlier->next) {
            repeats += (size_t)cJSON_Compare(earlier, instance, true);
        }
        cJSON_AddItemToArray(instances, instance);
        cJSON_Delete(reply);
    }
    name_case("%s with %s, on seeds from 0", problem->id, options.text);
    require(repeats <= 1);
    return instances;
}

START_TEST(difficulty_means_something) {
    const Problem *problem = problem_at((size_t)_i);
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const SideRange sides = problem->exercise->sides[difficulty];
        cJSON *instances = varied_instances(
            problem, phrase("\"difficulty\":\"%s\"", DIFFICULTY_NAMES[difficulty]));
        for (const cJSON *instance = instances->child; instance; instance = instance->next) {
            const Cell size = size_of(instance);
            const int64_t answer = naive_result(problem->id, instance, NULL);
            const Mistake *naive = problem->exercise->naive;
            require(min_u32(size.row, size.col) >= sides.low);
            require(max_u32(size.row, size.col) <= sides.high);
            require(difficulty != EASY || size.row * size.col <= 36);
            require(answer != 0 && answer != 1 && (!naive || defeats(problem, instance, naive)));
            require(difficulty != HARD || defeats(problem, instance, problem->exercise->greedy));
        }
        cJSON_Delete(instances);
    }
}
END_TEST

START_TEST(every_mistake_can_be_defeated_at_every_difficulty) {
    const Problem *problem = problem_at((size_t)_i);
    for (size_t i = 0; i < DIFFICULTY_COUNT * problem->exercise->mistake_count; i++) {
        const Mistake *mistake = &problem->exercise->mistakes[i / DIFFICULTY_COUNT];
        cJSON *instances =
            varied_instances(problem, phrase("\"defeats\":\"%s\",\"difficulty\":\"%s\"",
                                             mistake->id, DIFFICULTY_NAMES[i % DIFFICULTY_COUNT]));
        for (const cJSON *instance = instances->child; instance; instance = instance->next) {
            require(defeats(problem, instance, mistake));
        }
        cJSON_Delete(instances);
    }
}
END_TEST

/* Whether the options was met. If not, it must have been refused for a bounded amount of work. */
static bool met_or_refused(const Problem *problem, const Mistake *mistake, Phrase options) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    context.work_left = 100000000;
    const Phrase body = phrase("{\"defeats\":\"%s\",%s}", mistake->id, options.text);
    name_case("%s with %s", problem->id, body.text);
    Answer answer = exchange_in(
        &context,
        (Ask){.problem = problem->id, .operation = OPERATION_GENERATE, .body = body.text});
    cJSON *reply = cJSON_Parse(answer.body);
    if (answer.status == 200) {
        require(defeats(problem, member(reply, "instance"), mistake));
    } else {
        require(says(reply, "code", "cannot_generate") && says(reply, "pointer", "/defeats"));
    }
    cJSON_Delete(reply);
    answer_free(&answer);
    return answer.status == 200;
}

START_TEST(a_family_defeats_the_method_or_says_that_it_cannot) {
    const Problem *problem = problem_at((size_t)_i);
    const Exercise *exercise = problem->exercise;
    for (size_t family = 0; family < exercise->family_count; family++) {
        size_t met = 0;
        for (size_t i = 0; i < exercise->mistake_count; i++) {
            met += met_or_refused(problem, &exercise->mistakes[i],
                                  phrase("\"seed\":1,\"difficulty\":\"easy\",\"family\":\"%s\"",
                                         exercise->families[family].id));
        }
        /* With no two 1s adjacent, every method of adjacent-ones rightly gives 0. */
        const char *id = exercise->families[family].id;
        const bool has_no_edges = problem == &ADJACENT_ONES &&
                                  (strcmp(id, "empty") == 0 || strcmp(id, "chessboard") == 0);
        require((met == 0) == has_no_edges);
    }
    require(!met_or_refused(problem, exercise->greedy, phrase("\"rows\":1,\"cols\":1")));
}
END_TEST

START_TEST(thin_grids_defeat_what_they_can) {
    static const Cell SIZES[] = {{3, 4000}, {5000, 3}, {4, 3000}};
    const Exercise *exercise = LINE_COVER.exercise;
    for (size_t i = 0; i < COUNT_OF(SIZES) * exercise->mistake_count; i++) {
        const Cell size = SIZES[i % COUNT_OF(SIZES)];
        require(
            met_or_refused(&LINE_COVER, &exercise->mistakes[i / COUNT_OF(SIZES)],
                           phrase("\"seed\":%zu,\"rows\":%u,\"cols\":%u", i, size.row, size.col)));
    }
}
END_TEST

static size_t count_impossible(Phrase options) {
    cJSON *instances = varied_instances(&UNI_VALUE, options);
    size_t count = 0;
    for (const cJSON *instance = instances->child; instance; instance = instance->next) {
        count += naive_result(UNI_VALUE.id, instance, NULL) == -1;
    }
    cJSON_Delete(instances);
    return count;
}

START_TEST(some_uni_value_instances_are_impossible) {
    const size_t count = count_impossible(phrase("\"difficulty\":\"medium\""));
    require(count > 0 && count < SEEDS / 2);
    require(count_impossible(phrase("\"family\":\"impossible\"")) == SEEDS);
}
END_TEST

START_TEST(every_family_comes_in_any_size_and_can_be_solved) {
    static const Cell SIZES[] = {{1, 1}, {2, 9}, {9, 2}, {120, 150}};
    const Problem *problem = problem_at((size_t)_i);
    for (size_t i = 0; i < COUNT_OF(SIZES) * problem->exercise->family_count; i++) {
        const Family *family = &problem->exercise->families[i / COUNT_OF(SIZES)];
        const uint32_t rows = family->rows ? family->rows : SIZES[i % COUNT_OF(SIZES)].row;
        const uint32_t cols = family->cols ? family->cols : SIZES[i % COUNT_OF(SIZES)].col;
        cJSON *reply =
            post(problem->id, OPERATION_GENERATE,
                 "{\"seed\":1,\"family\":\"%s\",\"rows\":%u,\"cols\":%u}", family->id, rows, cols);
        char *instance = cJSON_PrintUnformatted(member(reply, "instance"));
        cJSON *solved = post(problem->id, OPERATION_SOLVE, "%s", instance);
        require(integer_at(solved, "rows") == rows && integer_at(solved, "cols") == cols);
        cJSON_Delete(solved);
        cJSON_free(instance);
        cJSON_Delete(reply);
    }
}
END_TEST

static void expect_same(const cJSON *expected, Ask ask) {
    ask.operation = OPERATION_GENERATE;
    cJSON *reply = exchange_json(ask);
    require(cJSON_Compare(reply, expected, true));
    cJSON_Delete(reply);
}

START_TEST(a_seed_gives_its_instance_however_it_is_sent) {
    const char *id = problem_at((size_t)_i)->id;
    cJSON *seven = post(id, OPERATION_GENERATE, "{\"seed\":7}");
    require(says(seven, "seed", "7") && integer_at(seven, "generator") == 1);
    require(cJSON_GetArraySize(seven) == 4);
    expect_same(seven, (Ask){.problem = id, .body = "{\"seed\":\"7\",\"generator\":1}"});
    expect_same(seven, (Ask){.problem = id, .body = "{\"seed\":7.0,\"difficulty\":\"medium\"}"});
    expect_same(seven, (Ask){.problem = id, .query = "seed=7&family=random"});
    cJSON_Delete(seven);

    cJSON *drawn = post(id, OPERATION_GENERATE, "%s", "");
    cJSON *another = post(id, OPERATION_GENERATE, "{}");
    require(!says(another, "seed", string_at(drawn, "seed")));
    const Phrase again = phrase("{\"seed\":%s}", string_at(drawn, "seed"));
    expect_same(drawn, (Ask){.problem = id, .body = again.text});
    cJSON_Delete(drawn);
    cJSON_Delete(another);
}
END_TEST

void add_tests(TCase *tests) {
    const int problems = (int)problem_count();
    tcase_add_loop_test(tests, difficulty_means_something, 0, problems);
    tcase_add_loop_test(tests, every_mistake_can_be_defeated_at_every_difficulty, 0, problems);
    tcase_add_loop_test(tests, a_family_defeats_the_method_or_says_that_it_cannot, 0, problems);
    tcase_add_test(tests, thin_grids_defeat_what_they_can);
    tcase_add_test(tests, some_uni_value_instances_are_impossible);
    tcase_add_loop_test(tests, every_family_comes_in_any_size_and_can_be_solved, 0, problems);
    tcase_add_loop_test(tests, a_seed_gives_its_instance_however_it_is_sent, 0, problems);
}

/* What a suite promises, under the default limits and under random ones. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/problems/problems.h"
#include "exercises/line_cover/exercise.h"
#include "exercises/suite.h"
#include "exercises/uni_value/exercise.h"
#include "exercises/uni_value/mistakes.h"
#include "exercises/uni_value/plan.h"
#include "solvers/base/common.h"
#include "solvers/line_cover/line_cover.h"
#include "solvers/uni_value/uni_value.h"
#include "tests/support/heap.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

static const Exercise *exercise_at(int index) {
    return problem_at((size_t)index)->exercise;
}

static bool has_integers(const Exercise *exercise) {
    return exercise == &UNI_VALUE_EXERCISE;
}

/* A whole suite in memory, which its context owns. */
typedef struct {
    Heap heap;
    Context context;
    const Exercise *exercise;
    SuiteLimits limits;
    SuiteTest tests[SUITE_MAX_TESTS];
    size_t count;
} Loaded;

static Loaded *load(const Exercise *exercise, const char *seed, SuiteLimits limits, size_t count) {
    name_case("seed %s, %zu tests, at most %u×%u and %u cells from %" PRId64 " to %" PRId64
              ", x up to %" PRId64,
              seed, count, limits.max_rows, limits.max_cols, limits.max_cells,
              limits.own[UNI_VALUE_MIN_VALUE], limits.own[UNI_VALUE_MAX_VALUE],
              limits.own[UNI_VALUE_MAX_X]);
    Loaded *loaded = malloc(sizeof *loaded);
    require(loaded && suite_limits_complete(&limits) == LIMITS_VALID);
    *loaded = (Loaded){.heap = heap_make(), .exercise = exercise, .limits = limits};
    loaded->context = context_make(&loaded->heap.allocator);
    const TestSuite *suite = suite_open(&loaded->context, exercise, seed, &limits, count);
    require(suite);
    loaded->count = suite_count(suite);
    require(loaded->count >= 1 && loaded->count <= count);
    for (size_t i = 0; i < loaded->count; i++) {
        require(suite_test(&loaded->context, suite, i, &loaded->tests[i]));
    }
    return loaded;
}

static void unload(Loaded *loaded) {
    context_rewind(&loaded->context, 0);
    free(loaded);
}

static size_t size_of(const SuiteTest *test) {
    return (size_t)test->rows * test->cols;
}

static const BitGrid *bits_of(const Exercise *exercise, const SuiteTest *test) {
    return exercise == &LINE_COVER_EXERCISE ? &((const LineCoverInstance *)test->instance)->grid
                                            : test->instance;
}

static bool are_equal(const Exercise *exercise, const SuiteTest *a, const SuiteTest *b) {
    if (a->rows != b->rows || a->cols != b->cols) {
        return false;
    }
    if (!has_integers(exercise)) {
        return memcmp(bits_of(exercise, a)->cells, bits_of(exercise, b)->cells, size_of(a)) == 0;
    }
    const UniValueInstance *first = a->instance;
    const UniValueInstance *second = b->instance;
    return first->x == second->x &&
           memcmp(first->grid.cells, second->grid.cells, size_of(a) * sizeof(int64_t)) == 0;
}

static int64_t result_of(Loaded *loaded, Method *method, const SuiteTest *test) {
    int64_t result = NO_RESULT;
    require(method(&loaded->context, test->instance, &result));
    return result;
}

static void check_order(const Loaded *loaded) {
    require(loaded->tests[0].sample);
    for (size_t i = 0; i < loaded->count; i++) {
        const SuiteTest *test = &loaded->tests[i];
        require(strtoul(test->name, NULL, 10) == i + 1 &&
                strlen(test->name) < sizeof test->name - 1);
        require(test->name[strspn(test->name, "0123456789abcdefghijklmnopqrstuvwxyz-")] == '\0');
        require(i == 0 || test[-1].sample || (!test->sample && size_of(test - 1) <= size_of(test)));
        for (size_t j = 0; j < i; j++) {
            require(!are_equal(loaded->exercise, test, &loaded->tests[j]));
        }
    }
}

/* The tightest limits that the tests keep. */
static SuiteLimits limits_met(Loaded *loaded) {
    const bool has_values = has_integers(loaded->exercise);
    SuiteLimits met = {.own[UNI_VALUE_MIN_VALUE] = has_values ? INT64_MAX : 0,
                       .own[UNI_VALUE_MAX_VALUE] = has_values ? INT64_MIN : 0};
    for (const SuiteTest *test = loaded->tests; test < loaded->tests + loaded->count; test++) {
        const int64_t answer = result_of(loaded, loaded->exercise->answer, test);
        require(answer >= -1 && answer <= INTEGER_MAX && size_of(test) >= 1);
        require(!strstr(test->name, "impossible") || answer == -1);
        met.max_rows = max_u32(met.max_rows, test->rows);
        met.max_cols = max_u32(met.max_cols, test->cols);
        met.max_cells = max_u32(met.max_cells, test->rows * test->cols);
        if (has_values) {
            const UniValueInstance *instance = test->instance;
            require(instance->x >= 1 && instance->grid.rows == test->rows &&
                    instance->grid.cols == test->cols);
            met.own[UNI_VALUE_MAX_X] = max_i64(met.own[UNI_VALUE_MAX_X], instance->x);
            for (size_t i = 0; i < size_of(test); i++) {
                met.own[UNI_VALUE_MIN_VALUE] =
                    min_i64(met.own[UNI_VALUE_MIN_VALUE], instance->grid.cells[i]);
                met.own[UNI_VALUE_MAX_VALUE] =
                    max_i64(met.own[UNI_VALUE_MAX_VALUE], instance->grid.cells[i]);
            }
        } else {
            const BitGrid *grid = bits_of(loaded->exercise, test);
            require(grid->rows == test->rows && grid->cols == test->cols);
            for (size_t i = 0; i < size_of(test); i++) {
                require(grid->cells[i] <= 1);
            }
        }
    }
    return met;
}

static void check_limits_are_met_exactly(Loaded *loaded) {
    const SuiteLimits *limits = &loaded->limits;
    const SuiteLimits met = limits_met(loaded);
    uint32_t most_cells = 0;
    for (uint32_t rows = 1; rows <= min_u32(limits->max_rows, limits->max_cells); rows++) {
        most_cells =
            max_u32(most_cells, rows * min_u32(limits->max_cols, limits->max_cells / rows));
    }
    require(met.max_rows == min_u32(limits->max_rows, limits->max_cells));
    require(met.max_cols == min_u32(limits->max_cols, limits->max_cells));
    require(met.max_cells == most_cells);
    require(met.own[UNI_VALUE_MIN_VALUE] == limits->own[UNI_VALUE_MIN_VALUE] &&
            met.own[UNI_VALUE_MAX_VALUE] == limits->own[UNI_VALUE_MAX_VALUE]);
    require(met.own[UNI_VALUE_MAX_X] == limits->own[UNI_VALUE_MAX_X]);
}

static int64_t draw_value(Prng *prng) {
    static const int64_t SIZES[] = {
        0, 1, 2, 3, 5, 9, 100, 10000, INT32_MAX, INT64_C(1) << 40, INTEGER_MAX - 1, INTEGER_MAX};
    const int64_t size = SIZES[prng_below(prng, COUNT_OF(SIZES))];
    return prng_chance(prng, 40) ? -size : size;
}

static SuiteLimits draw_limits(Prng *prng, const Exercise *exercise) {
    static const uint32_t SIDES[] = {1, 2, 3, 7, 12, 45, 130, 100000};
    static const uint32_t CELLS[] = {1, 2, 5, 30, 101, 1000, 6000};
    SuiteLimits limits = {.level = LEVEL_CONTEST};
    limits.max_rows = prng_between(prng, 1, SIDES[prng_below(prng, COUNT_OF(SIDES))]);
    limits.max_cols = prng_between(prng, 1, SIDES[prng_below(prng, COUNT_OF(SIDES))]);
    limits.max_cells = CELLS[prng_below(prng, COUNT_OF(CELLS))];
    if (has_integers(exercise)) {
        const int64_t a = draw_value(prng);
        const int64_t b = prng_chance(prng, 20) ? min_i64(a + prng_below(prng, 4), INTEGER_MAX)
                                                : draw_value(prng);
        limits.own[UNI_VALUE_MIN_VALUE] = min_i64(a, b);
        limits.own[UNI_VALUE_MAX_VALUE] = max_i64(a, b);
        limits.own[UNI_VALUE_MAX_X] = max_i64(llabs(draw_value(prng)), 1);
    }
    return limits;
}

START_TEST(any_limits_are_met_exactly_and_never_passed) {
    const Exercise *exercise = exercise_at(_i);
    for (uint64_t n = 0; n < (has_integers(exercise) ? 1500 : 60); n++) {
        Prng prng = {n};
        char seed[24];
        snprintf(seed, sizeof seed, "%" PRIu64, n);
        Loaded *loaded =
            load(exercise, seed, draw_limits(&prng, exercise), n % 2 ? 20 : SUITE_MAX_TESTS);
        check_order(loaded);
        check_limits_are_met_exactly(loaded);
        unload(loaded);
    }
}
END_TEST

START_TEST(the_default_suite_has_every_shape) {
    Loaded *loaded = load(exercise_at(_i), "shapes", exercise_at(_i)->suite->defaults, 20);
    check_order(loaded);
    check_limits_are_met_exactly(loaded);
    bool single = false, wide = false, tall = false, zero = false;
    for (const SuiteTest *test = loaded->tests; test < loaded->tests + loaded->count; test++) {
        single |= size_of(test) == 1;
        wide |= test->rows > 1 && test->cols > test->rows;
        tall |= test->cols > 1 && test->rows > test->cols;
        zero |= size_of(test) > 1 && result_of(loaded, loaded->exercise->answer, test) == 0;
    }
    require(loaded->count == 20 && single && wide && tall && zero);
    unload(loaded);
}
END_TEST

static size_t count_shared(const Loaded *a, const Loaded *b) {
    size_t shared = 0;
    for (size_t i = 0; i < a->count; i++) {
        for (size_t j = 0; j < b->count; j++) {
            shared += are_equal(a->exercise, &a->tests[i], &b->tests[j]);
        }
    }
    return shared;
}

START_TEST(a_seed_gives_its_tests_and_a_smaller_count_a_subset) {
    const Exercise *exercise = exercise_at(_i);
    SuiteLimits limits = exercise->suite->defaults;
    limits.max_cells = 4000;
    Loaded *whole = load(exercise, "a", limits, SUITE_MAX_TESTS);
    static const size_t COUNTS[] = {1, 2, 7, 20, SUITE_MAX_TESTS};
    for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
        Loaded *part = load(exercise, "a", limits, COUNTS[i]);
        check_order(part);
        require(part->count == (COUNTS[i] < whole->count ? COUNTS[i] : whole->count));
        require(count_shared(part, whole) == part->count);
        unload(part);
    }
    Loaded *other = load(exercise, "b", limits, SUITE_MAX_TESTS);
    require(count_shared(other, whole) + 10 <= whole->count);
    unload(other);
    unload(whole);
}
END_TEST

/* Under the default limits, a lower level's suite is the start of the whole, names and all. */
START_TEST(a_level_has_the_tests_that_it_includes) {
    const Exercise *exercise = exercise_at(_i);
    SuiteLimits limits = exercise->suite->defaults;
    require(limits.level == LEVEL_CONTEST && exercise->suite->recipe_count <= SUITE_MAX_TESTS);
    Loaded *whole = load(exercise, "levels", limits, SUITE_MAX_TESTS);
    size_t fewer = 0;
    for (limits.level = LEVEL_CORRECT; limits.level < LEVEL_CONTEST; limits.level++) {
        Loaded *part = load(exercise, "levels", limits, SUITE_MAX_TESTS);
        require(part->count > fewer && part->count < whole->count);
        for (size_t i = 0; i < whole->count; i++) {
            const SuiteTest *test = &whole->tests[i];
            require((test->level <= limits.level) == (i < part->count));
            require(i >= part->count || (are_equal(exercise, test, &part->tests[i]) &&
                                         strcmp(test->name, part->tests[i].name) == 0));
        }
        fewer = part->count;
        unload(part);
    }
    unload(whole);
}
END_TEST

START_TEST(the_lowest_level_is_small_under_any_limits) {
    const Exercise *exercise = exercise_at(_i);
    for (uint64_t n = 0; n < 20; n++) {
        SuiteLimits limits = draw_limits(&(Prng){n}, exercise);
        limits.level = LEVEL_CORRECT;
        limits.max_cells *= 1000;
        Loaded *loaded = load(exercise, "small", limits, SUITE_MAX_TESTS);
        const size_t cell_bytes = has_integers(exercise) ? sizeof "-9007199254740991" : sizeof "1";
        require(size_of(&loaded->tests[loaded->count - 1]) * cell_bytes < 50000);
        unload(loaded);
    }
}
END_TEST

static bool defeats(Loaded *loaded, const Mistake *mistake) {
    for (const SuiteTest *test = loaded->tests; test < loaded->tests + loaded->count; test++) {
        if (result_of(loaded, mistake->run, test) !=
            result_of(loaded, loaded->exercise->answer, test)) {
            return true;
        }
    }
    return false;
}

START_TEST(limits_that_allow_overflow_or_negative_cells_get_them) {
    static const struct {
        int64_t min_value, max_value, max_x;
        size_t mistake;
    } CASES[] = {
        {1, 1000000000, 10000, OVERFLOW_32},
        {1, 4400000, 1, OVERFLOW_32},
        {-INTEGER_MAX, INTEGER_MAX, INTEGER_MAX, OVERFLOW_32},
        {-INTEGER_MAX, INTEGER_MAX, INTEGER_MAX, SIGNED_REMAINDER},
        {-10000, 10000, 10000, SIGNED_REMAINDER},
        {-1, 10000, 10000, SIGNED_REMAINDER},
        {-10000, 1, 10000, SIGNED_REMAINDER},
        {-1, 1, 5, SIGNED_REMAINDER},
        {-2, 2, 2, SIGNED_REMAINDER},
        {-3, 50, 9, SIGNED_REMAINDER},
        {-50, 2, 9, SIGNED_REMAINDER},
    };
    for (size_t i = 0; i < 20 * COUNT_OF(CASES); i++) {
        const size_t row = i % COUNT_OF(CASES);
        const SuiteLimits limits = {.level = LEVEL_CONTEST,
                                    .max_cells = 1000,
                                    .own[UNI_VALUE_MIN_VALUE] = CASES[row].min_value,
                                    .own[UNI_VALUE_MAX_VALUE] = CASES[row].max_value,
                                    .own[UNI_VALUE_MAX_X] = CASES[row].max_x};
        char seed[24];
        snprintf(seed, sizeof seed, "%zu", i);
        Loaded *loaded = load(&UNI_VALUE_EXERCISE, seed, limits, 10);
        require(defeats(loaded, &UNI_VALUE_MISTAKES[CASES[row].mistake]));
        unload(loaded);
    }
}
END_TEST

START_TEST(open_limits_follow_from_the_others) {
    SuiteLimits sides = {.max_rows = 4096, .max_cols = 4096};
    require(suite_limits_complete(&sides) == LIMITS_VALID && sides.max_cells == SUITE_MAX_CELLS);
    SuiteLimits cells = {.max_rows = 3, .max_cells = 50};
    require(suite_limits_complete(&cells) == LIMITS_VALID && cells.max_rows == 3 &&
            cells.max_cols == 50);
    require(suite_limits_complete(&(SuiteLimits){.max_rows = 1 << 16, .max_cols = 1 << 16}) ==
            LIMITS_TOO_MANY_CELLS);
}
END_TEST

/* Takes every test in turn and frees it, as a caller does. */
static bool walk(Context *context, const Exercise *exercise, uint32_t max_cells, size_t count) {
    SuiteLimits limits = exercise->suite->defaults;
    limits.max_cells = max_cells;
    require(suite_limits_complete(&limits) == LIMITS_VALID);
    const TestSuite *suite = suite_open(context, exercise, "walk", &limits, count);
    bool finished = suite != NULL;
    for (size_t i = 0; finished && i < suite_count(suite); i++) {
        const Mark scratch = context_mark(context);
        SuiteTest test;
        finished = suite_test(context, suite, i, &test);
        require(!finished || test.instance);
        context_rewind(context, scratch);
    }
    require(finished == (context->halt == HALT_NONE));
    context_rewind(context, 0);
    return finished;
}

START_TEST(memory_holds_one_instance) {
    enum { CELLS = 90000 };
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    require(walk(&context, exercise_at(_i), CELLS, SUITE_MAX_TESTS));
    name_case("a peak of %zu bytes", heap.peak_bytes);
    require(heap.peak_bytes <
            CELLS * (has_integers(exercise_at(_i)) ? sizeof(int64_t) : 1) + 40000);
}
END_TEST

START_TEST(a_halt_anywhere_ends_it) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    require(walk(&context, exercise_at(_i), 20000, 20));
    const uint64_t work = UINT64_MAX - context.work_left;
    for (size_t request = 1, requests = heap.requests; request <= requests; request += 3) {
        name_case("allocation %zu of %zu", request, requests);
        heap = heap_make();
        heap.fail_at = request;
        context = context_make(&heap.allocator);
        require(!walk(&context, exercise_at(_i), 20000, 20) && heap.bytes == 0);
    }
    for (uint64_t allowed = 0; allowed < work; allowed += work / 23) {
        name_case("%" PRIu64 " units of work", allowed);
        heap = heap_make();
        context = context_make(&heap.allocator);
        context.work_left = allowed;
        require(!walk(&context, exercise_at(_i), 20000, 20) && context.halt == HALT_WORK_LIMIT);
    }
}
END_TEST

void add_tests(TCase *tests) {
    const int problems = (int)problem_count();
    tcase_add_loop_test(tests, a_level_has_the_tests_that_it_includes, 0, problems);
    tcase_add_loop_test(tests, the_lowest_level_is_small_under_any_limits, 0, problems);
    tcase_add_loop_test(tests, any_limits_are_met_exactly_and_never_passed, 0, problems);
    tcase_add_loop_test(tests, the_default_suite_has_every_shape, 0, problems);
    tcase_add_loop_test(tests, a_seed_gives_its_tests_and_a_smaller_count_a_subset, 0, problems);
    tcase_add_test(tests, limits_that_allow_overflow_or_negative_cells_get_them);
    tcase_add_test(tests, open_limits_follow_from_the_others);
    tcase_add_loop_test(tests, memory_holds_one_instance, 0, problems);
    tcase_add_loop_test(tests, a_halt_anywhere_ends_it, 0, problems);
}

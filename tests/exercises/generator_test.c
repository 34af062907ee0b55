/* The generator's numeric options, and the traps that the families and suites start from. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "exercises/adjacent_ones/exercise.h"
#include "exercises/adjacent_ones/frozen_fills.h"
#include "exercises/adjacent_ones/scan_orders.h"
#include "exercises/generator.h"
#include "exercises/line_cover/exercise.h"
#include "exercises/line_cover/frozen_fills.h"
#include "exercises/line_cover/scan_orders.h"
#include "exercises/uni_value/exercise.h"
#include "solvers/base/common.h"
#include "solvers/uni_value/uni_value.h"
#include "tests/support/heap.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

static const Family *family_named(const Exercise *exercise, const char *id) {
    for (size_t i = 0; i < exercise->family_count; i++) {
        if (strcmp(exercise->families[i].id, id) == 0) {
            return &exercise->families[i];
        }
    }
    fail_case(__FILE__, __LINE__, id);
}

static Option given(int64_t value) {
    return (Option){.given = true, .value = value};
}

static const void *generate(Context *context, const Exercise *exercise,
                            const GeneratorOptions *options) {
    Generated generated;
    require(generator_run(context, exercise, options, &generated) && generated.instance);
    return generated.instance;
}

START_TEST(density_is_exact) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    for (int64_t percent = 0; percent <= 100; percent += 5) {
        name_case("density %" PRId64, percent);
        GeneratorOptions options = {
            .seed = "d", .rows = 8, .cols = 25, .numbers[OPTION_DENSITY] = given(percent)};
        options.family = &ADJACENT_ONES_EXERCISE.families[0];
        const BitGrid *ones = generate(&context, &ADJACENT_ONES_EXERCISE, &options);
        options.family = &LINE_COVER_EXERCISE.families[0];
        const LineCoverInstance *floor = generate(&context, &LINE_COVER_EXERCISE, &options);
        int64_t counts[2] = {0, 0};
        for (size_t i = 0; i < 200; i++) {
            counts[0] += ones->cells[i];
            counts[1] += floor->grid.cells[i] == floor->hole;
        }
        require(counts[0] == 2 * percent && counts[1] == 2 * percent);
        context_rewind(&context, 0);
    }
}
END_TEST

static Option draw_option(Prng *prng, bool is_signed) {
    static const int64_t SIZES[] = {
        1, 2, 3, 7, 100, 10000, INT64_C(1) << 40, INTEGER_MAX - 1, INTEGER_MAX};
    const int64_t size = SIZES[prng_below(prng, COUNT_OF(SIZES))];
    const int64_t value = is_signed && prng_chance(prng, 40) ? 1 - size - (size > 1) : size;
    return (Option){.given = prng_chance(prng, 60), .value = value};
}

START_TEST(every_family_keeps_to_x_and_the_bounds) {
    const Exercise *exercise = &UNI_VALUE_EXERCISE;
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    size_t conflicts = 0;
    enum { CASES = 1500 };
    for (uint64_t n = 0; n < CASES; n++) {
        Prng prng = {n};
        GeneratorOptions options = {.seed = "v",
                                    .family = &exercise->families[n % exercise->family_count]};
        const Option x = options.numbers[OPTION_X] = draw_option(&prng, false);
        const Option min = options.numbers[OPTION_MIN_VALUE] = draw_option(&prng, true);
        const Option max = options.numbers[OPTION_MAX_VALUE] = draw_option(&prng, true);
        name_case("case %" PRIu64 ", of %s", n, options.family->id);
        const Conflict conflict = generator_find_conflict(exercise, &options);
        if (conflict.reason) {
            require(options.numbers[conflict.option].given);
            conflicts++;
            continue;
        }
        const UniValueInstance *instance = generate(&context, exercise, &options);
        require(x.given ? instance->x == x.value : instance->x >= 1);
        for (size_t i = 0; i < int_grid_size(&instance->grid); i++) {
            require(instance->grid.cells[i] >= (min.given ? min.value : -INTEGER_MAX));
            require(instance->grid.cells[i] <= (max.given ? max.value : INTEGER_MAX));
        }
        int64_t answer = NO_RESULT;
        require(exercise->answer(&context, instance, &answer) && answer != NO_RESULT);
        require(options.family == &exercise->families[0] ||
                (answer == -1) == (strstr(options.family->id, "impossible") != NULL));
        context_rewind(&context, 0);
    }
    require(conflicts > 0 && conflicts < CASES / 2);
}
END_TEST

START_TEST(wide_bounds_give_many_values) {
    static const char *const IDS[] = {"random", "varied"};
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    const GeneratorOptions options = {.seed = "w",
                                      .rows = 250,
                                      .cols = 400,
                                      .family = family_named(&UNI_VALUE_EXERCISE, IDS[_i]),
                                      .numbers = {[OPTION_X] = given(1),
                                                  [OPTION_MIN_VALUE] = given(1),
                                                  [OPTION_MAX_VALUE] = given(10000)}};
    const UniValueInstance *instance = generate(&context, &UNI_VALUE_EXERCISE, &options);
    bool seen[10001] = {false};
    size_t distinct = 0;
    for (size_t i = 0; i < int_grid_size(&instance->grid); i++) {
        distinct += !seen[instance->grid.cells[i]];
        seen[instance->grid.cells[i]] = true;
    }
    require(distinct > 8000);
    context_rewind(&context, 0);
}
END_TEST

static const struct {
    const Exercise *exercise;
    const char *family;
    Option numbers[OPTION_COUNT];
    OptionId at_fault;
} CONFLICTS[] = {
    {&ADJACENT_ONES_EXERCISE, "full", {[OPTION_DENSITY] = {true, 50}}, OPTION_DENSITY},
    {&LINE_COVER_EXERCISE, "snake", {[OPTION_DENSITY] = {true, 0}}, OPTION_DENSITY},
    {&UNI_VALUE_EXERCISE,
     "random",
     {[OPTION_MIN_VALUE] = {true, 2}, [OPTION_MAX_VALUE] = {true, 1}},
     OPTION_MIN_VALUE},
    {&UNI_VALUE_EXERCISE, "impossible-row", {[OPTION_X] = {true, 1}}, OPTION_X},
    {&UNI_VALUE_EXERCISE,
     "impossible",
     {[OPTION_MIN_VALUE] = {true, 4}, [OPTION_MAX_VALUE] = {true, 4}},
     OPTION_MIN_VALUE},
    {&UNI_VALUE_EXERCISE, "negative", {[OPTION_MIN_VALUE] = {true, 0}}, OPTION_MIN_VALUE},
    {&UNI_VALUE_EXERCISE, "wide", {[OPTION_MAX_VALUE] = {true, 10000}}, OPTION_MAX_VALUE},
};

START_TEST(a_conflict_names_its_option) {
    GeneratorOptions options = {.family =
                                    family_named(CONFLICTS[_i].exercise, CONFLICTS[_i].family)};
    memcpy(options.numbers, CONFLICTS[_i].numbers, sizeof options.numbers);
    const Conflict conflict = generator_find_conflict(CONFLICTS[_i].exercise, &options);
    require(conflict.reason && conflict.option == CONFLICTS[_i].at_fault);
}
END_TEST

static const struct {
    const Exercise *exercise;
    TrapGoal goal;
} TRAPS[] = {
    {&ADJACENT_ONES_EXERCISE,
     {&ADJACENT_ONES_ORDERS, SIMPLE_GREEDY, &ONES_TRAPS[ONES_SIMPLE_TRAP]}},
    {&ADJACENT_ONES_EXERCISE, {&ADJACENT_ONES_ORDERS, LEAF_GREEDY, &ONES_TRAPS[ONES_LEAF_TRAP]}},
    {&ADJACENT_ONES_EXERCISE,
     {&ADJACENT_ONES_ORDERS, FAULTY_SEARCH, &ONES_TRAPS[ONES_SEARCH_TRAP]}},
    {&LINE_COVER_EXERCISE, {&LINE_COVER_ORDERS, SIMPLE_GREEDY, &HOLES_TRAPS[HOLES_SIMPLE_TRAP]}},
    {&LINE_COVER_EXERCISE, {&LINE_COVER_ORDERS, LEAF_GREEDY, &HOLES_TRAPS[HOLES_LEAF_TRAP]}},
    {&LINE_COVER_EXERCISE, {&LINE_COVER_ORDERS, FAULTY_SEARCH, &HOLES_TRAPS[HOLES_SEARCH_TRAP]}},
};

/* A heuristic that was simply broken would fail on a trap too, so all must be right on a 2×2 block.
 */
START_TEST(a_trap_search_defeats_most_heuristics_in_most_orders) {
    const TrapGoal *goal = &TRAPS[_i].goal;
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Prng prng = {1};
    Candidate candidate = {.context = &context,
                           .prng = &prng,
                           .rows = picture_rows(goal->start),
                           .cols = picture_cols(goal->start)};
    require(shape_allocate(&candidate));
    shape_block(&candidate, (Cell){0, 0}, 2, 2);
    HeuristicTally tally = trap_tally(&candidate, goal, UINT32_MAX);
    require(tally.run > 0 && tally.right == tally.run);

    memset(candidate.marks, 0, candidate_size(&candidate));
    trap_search(&candidate, goal);
    tally = trap_tally(&candidate, goal, UINT32_MAX);
    name_case("%u of %u are right", tally.right, tally.run);
    require(4 * tally.right <= tally.run);

    SmallGraph graph;
    goal->orders->build(&candidate, goal->orders->count - 1, &graph);
    const void *instance = TRAPS[_i].exercise == &LINE_COVER_EXERCISE
                               ? (const void *)holes_instance(&candidate)
                               : ones_instance(&candidate);
    int64_t answer = 0;
    require(TRAPS[_i].exercise->answer(&context, instance, &answer) &&
            answer == small_graph_answer(&graph));
    context_rewind(&context, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, density_is_exact);
    tcase_add_test(tests, every_family_keeps_to_x_and_the_bounds);
    tcase_add_loop_test(tests, wide_bounds_give_many_values, 0, 2);
    add_table_test(tests, a_conflict_names_its_option, CONFLICTS);
    add_table_test(tests, a_trap_search_defeats_most_heuristics_in_most_orders, TRAPS);
}

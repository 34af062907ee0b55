/* Shrinking against probes that stand for wrong programs, with no process to start. */
#include "cli/judge/shrink.h"

#include <stdlib.h>

#include "cli/common/execute.h"
#include "cli/common/files.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

enum { MAX_COLS = 50 };

static const InputRanges HOLES = {.cell_values = {0, 1}, .plainest_cell = 1};
static const InputRanges VALUES = {.parameter = "X",
                                   .parameter_values = {1, 10000},
                                   .cell_values = {1, 10000},
                                   .plainest_cell = 1};
static const InputRanges SIGNED_VALUES = {
    .parameter = "X", .parameter_values = {1, 10000}, .cell_values = {-10000, 10000}};

typedef bool Bug(const Input *input);

static bool has_a_hole_above_a_hole(const Input *input) {
    for (size_t i = input->cols; i < input_size(input); i++) {
        if (input->cells[i] == 0 && input->cells[i - input->cols] == 0) {
            return true;
        }
    }
    return false;
}

static bool is_wide_with_a_hole_in_its_last_corner(const Input *input) {
    return input->cols > input->rows + 2 && input->cells[input_size(input) - 1] == 0;
}

static bool is_possible(const Input *input) {
    for (size_t i = 0; i < input_size(input); i++) {
        if ((input->cells[i] - input->cells[0]) % input->parameter != 0) {
            return false;
        }
    }
    return true;
}

static bool is_possible_with_unequal_ends_and_a_long_step(const Input *input) {
    return is_possible(input) && input->parameter > 1 &&
           input->cells[0] != input->cells[input_size(input) - 1];
}

static bool has_half_a_step_left_over(const Input *input) {
    return is_possible(input) && 2 * llabs(input->cells[0] % input->parameter) == input->parameter;
}

static bool has_a_negative_cell_first(const Input *input) {
    return input->cells[0] < -2;
}

typedef struct {
    Probe probe;
    Bug *bug;
    const InputRanges *ranges;
    size_t runs, max_runs;
} Counter;

static ProbeResult count_run(Probe *self, const Input *input) {
    Counter *counter = (Counter *)self;
    const ValueRange cells = counter->ranges->cell_values;
    require(input->rows >= 1 && input->cols >= 1 && input->cols <= MAX_COLS);
    require(!input->has_parameter || input->parameter >= 1);
    for (size_t i = 0; i < input_size(input); i++) {
        require(input->cells[i] >= cells.low && input->cells[i] <= cells.high);
    }
    require(counter->runs <= counter->max_runs);
    return counter->runs++ == counter->max_runs ? PROBE_GIVES_UP
           : counter->bug(input)                ? PROBE_FAILS
                                                : PROBE_PASSES;
}

/* Draws until the bug shows. A grid with a parameter is possible, in the sense of uni-value. */
static Input draw_failing_input(Prng *prng, const InputRanges *ranges, Bug *bug) {
    static int64_t cells[30 * MAX_COLS];
    Input input = {.has_parameter = ranges->parameter != NULL, .cells = cells};
    const ValueRange range = ranges->cell_values;
    do {
        input.rows = 1 + (uint32_t)(prng_next(prng) % 30);
        input.cols = 1 + (uint32_t)(prng_next(prng) % MAX_COLS);
        input.parameter = input.has_parameter ? 1 + (int64_t)(prng_next(prng) % 100) : 0;
        const int64_t step = max_i64(input.parameter, 1);
        const int64_t base = range.low + (int64_t)(prng_next(prng) % (uint64_t)step);
        const uint64_t levels = (uint64_t)((range.high - base) / step + 1);
        for (size_t i = 0; i < input_size(&input); i++) {
            cells[i] = base + step * (int64_t)(prng_next(prng) % levels);
        }
    } while (!bug(&input));
    return input;
}

static const struct {
    const InputRanges *ranges;
    Bug *bug;
    const char *smallest;
} BUGS[] = {
    {&HOLES, has_a_hole_above_a_hole, "2 1\n0\n0\n"},
    {&HOLES, is_wide_with_a_hole_in_its_last_corner, "1 4\n1 1 1 0\n"},
    {&VALUES, has_half_a_step_left_over, "1 1 2\n1\n"},
    {&SIGNED_VALUES, has_a_negative_cell_first, "1 1 1\n-3\n"},
};

/* Java takes about a tenth of a second to start, and shrinking has ten seconds. */
enum { AFFORDABLE_RUNS = 100 };

static Input shrink_drawn_input(uint64_t seed, const InputRanges *ranges, Bug *bug) {
    name_case("seed %d", (int)seed);
    Input input = draw_failing_input(&(Prng){seed}, ranges, bug);
    Counter counter = {{count_run}, bug, ranges, .max_runs = AFFORDABLE_RUNS};
    require(shrink(heap_context(), &input, ranges, MAX_COLS, &counter.probe));
    return input;
}

START_TEST(any_failing_input_shrinks_to_the_smallest_in_few_runs) {
    Buffer text = {.context = heap_context()};
    for (uint64_t seed = 0; seed < 50; seed++) {
        const Input input = shrink_drawn_input(seed, BUGS[_i].ranges, BUGS[_i].bug);
        input_write(&text, &input);
        name_case("seed %d, which gave\n%.*s", (int)seed, (int)text.size, text.data);
        require(span_equals(contents(&text), span_of(BUGS[_i].smallest)));
        context_rewind(heap_context(), 0);
    }
    buffer_free(&text);
}
END_TEST

START_TEST(a_possible_grid_stays_possible_while_its_step_shrinks) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        const Input input =
            shrink_drawn_input(seed, &VALUES, is_possible_with_unequal_ends_and_a_long_step);
        require(input.rows == 1 && input.cols == 2 && input.parameter == 2);
        require(input.cells[0] + input.cells[1] == 1 + 3);
        context_rewind(heap_context(), 0);
    }
}
END_TEST

START_TEST(giving_up_at_any_run_leaves_an_input_that_fails) {
    Bug *bug = is_possible_with_unequal_ends_and_a_long_step;
    Counter counter = {{count_run}, bug, &VALUES, .max_runs = 0};
    for (bool is_minimal = false; !is_minimal; counter.max_runs++) {
        name_case("%zu runs", counter.max_runs);
        Input input = draw_failing_input(&(Prng){1}, &VALUES, bug);
        counter.runs = 0;
        is_minimal = shrink(heap_context(), &input, &VALUES, MAX_COLS, &counter.probe);
        require(bug(&input) && is_minimal == (counter.runs <= counter.max_runs));
        context_rewind(heap_context(), 0);
    }
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, any_failing_input_shrinks_to_the_smallest_in_few_runs, BUGS);
    tcase_add_test(tests, a_possible_grid_stays_possible_while_its_step_shrinks);
    tcase_add_test(tests, giving_up_at_any_run_leaves_an_input_that_fails);
}

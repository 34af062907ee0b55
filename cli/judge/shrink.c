/* Shrinking is a greedy descent. Each pass proposes variants of the best input so far, from bold
 * changes to slight ones, and keeps any that still fails. The passes repeat until none succeeds.
 * A variant counts only if it is simpler by is_simpler, so the descent ends.
 *
 * Where there is a parameter, a failure often depends on the cells' remainders modulo it: change
 * one remainder in uni-value, and the answer is -1. So most changes to cells go in steps of the
 * parameter, and the parameter itself shrinks together with the cells. */
#include "cli/judge/shrink.h"

#include <math.h>
#include <stdlib.h>

#include "solvers/base/common.h"

enum { REMEMBERED = 1 << 14, FEW_VALUES = 8 };

typedef struct {
    Input best, variant;
    const InputRanges *ranges;
    Probe *probe;
    uint64_t *tried; /* Hashes of variants, so that a later round need not run them again. */
    bool has_improved, has_given_up;
} Shrinker;

/* The inputs have one size. */
static bool has_plainer_cells(const Input *a, const Input *b, int64_t plainest) {
    double change = 0;
    for (size_t i = 0; i < input_size(a); i++) {
        change += (double)(llabs(a->cells[i] - plainest) - llabs(b->cells[i] - plainest));
    }
    return change < 0;
}

static bool is_simpler(const Input *a, const Input *b, int64_t plainest) {
    if (input_size(a) != input_size(b)) {
        return input_size(a) < input_size(b);
    }
    if (a->rows != b->rows) {
        return a->rows < b->rows;
    }
    if (a->parameter != b->parameter) {
        return a->parameter < b->parameter;
    }
    return has_plainer_cells(a, b, plainest);
}

static bool is_within(int64_t value, ValueRange range) {
    return value >= range.low && value <= range.high;
}

static bool is_allowed(const Input *input, const InputRanges *ranges) {
    for (size_t i = 0; i < input_size(input); i++) {
        if (!is_within(input->cells[i], ranges->cell_values)) {
            return false;
        }
    }
    return !input->has_parameter || is_within(input->parameter, ranges->parameter_values);
}

static uint64_t mix(uint64_t hash, int64_t value) {
    return prng_next(&(Prng){hash ^ (uint64_t)value});
}

static bool is_new(Shrinker *shrinker, const Input *input) {
    uint64_t hash = mix(mix(0, input->rows), input->parameter);
    for (size_t i = 0; i < input_size(input); i++) {
        hash = mix(hash, input->cells[i]);
    }
    uint64_t *slot = &shrinker->tried[hash % REMEMBERED];
    const bool was_tried = *slot == hash;
    *slot = hash;
    return !was_tried;
}

/* Starts a variant as a copy of the best. */
static Input *propose(Shrinker *shrinker) {
    int64_t *cells = shrinker->variant.cells;
    shrinker->variant = shrinker->best;
    shrinker->variant.cells =
        memcpy(cells, shrinker->best.cells, input_size(&shrinker->best) * sizeof *cells);
    return &shrinker->variant;
}

/* Makes the variant the best, if it is simpler and still fails. */
static bool attempt(Shrinker *shrinker) {
    const Input variant = shrinker->variant;
    if (shrinker->has_given_up ||
        !is_simpler(&variant, &shrinker->best, shrinker->ranges->plainest_cell) ||
        !is_allowed(&variant, shrinker->ranges) || !is_new(shrinker, &variant)) {
        return false;
    }
    const ProbeResult result = shrinker->probe->run(shrinker->probe, &variant);
    shrinker->has_given_up = result == PROBE_GIVES_UP;
    if (result == PROBE_FAILS) {
        shrinker->variant = shrinker->best;
        shrinker->best = variant;
        shrinker->has_improved = true;
    }
    return result == PROBE_FAILS;
}

/* The largest power of two that is at most `limit`, or 0 if there is none. */
static size_t first_stride(size_t limit) {
    return limit ? (size_t)1 << (63 - __builtin_clzll(limit)) : 0;
}

typedef enum { ROWS, COLS } Axis;

static size_t line_count(const Input *input, Axis axis) {
    return axis == ROWS ? input->rows : input->cols;
}

static void remove_lines(Input *input, Axis axis, size_t start, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < input_size(input); i++) {
        const size_t line = axis == ROWS ? i / input->cols : i % input->cols;
        if (line < start || line >= start + count) {
            input->cells[kept++] = input->cells[i];
        }
    }
    *(axis == ROWS ? &input->rows : &input->cols) -= (uint32_t)count;
}

static void drop_lines(Shrinker *shrinker) {
    const Input *best = &shrinker->best;
    for (size_t stride = first_stride(max_u32(best->rows, best->cols)); stride; stride /= 2) {
        for (Axis axis = ROWS; axis <= COLS; axis++) {
            for (size_t start = 0; start + stride <= line_count(best, axis) &&
                                   stride < line_count(best, axis) && !shrinker->has_given_up;) {
                remove_lines(propose(shrinker), axis, start, stride);
                start += attempt(shrinker) ? 0 : stride;
            }
        }
    }
}

/* If the shape plays no part, this lets the cells go one at a time. */
static bool join_rows(Shrinker *shrinker, uint32_t max_cols) {
    Input *variant = propose(shrinker);
    variant->cols = (uint32_t)input_size(variant);
    variant->rows = 1;
    return variant->cols <= max_cols && attempt(shrinker);
}

static int64_t step_of(const Input *input) {
    return input->has_parameter ? input->parameter : 1;
}

static int64_t least_cell(const Input *input) {
    int64_t least = input->cells[0];
    for (size_t i = 1; i < input_size(input); i++) {
        least = min_i64(least, input->cells[i]);
    }
    return least;
}

static void add_to_cells(Input *input, int64_t amount) {
    for (size_t i = 0; i < input_size(input); i++) {
        input->cells[i] += amount;
    }
}

/* Each cell keeps its quotient, and its remainder is scaled: 0 stays 0, and a half stays a half. */
static bool rescale(Shrinker *shrinker, int64_t step) {
    Input *variant = propose(shrinker);
    const int64_t old_step = variant->parameter;
    for (int64_t *cell = variant->cells; cell < variant->cells + input_size(variant); cell++) {
        const int64_t remainder = (*cell % old_step + old_step) % old_step;
        const double scaled = ceil((double)remainder * (double)step / (double)old_step);
        *cell = (*cell - remainder) / old_step * step + min_i64((int64_t)scaled, step - 1);
    }
    if (least_cell(variant) < shrinker->ranges->cell_values.low) {
        add_to_cells(variant, step);
    }
    variant->parameter = step;
    return attempt(shrinker);
}

static bool try_parameter(Shrinker *shrinker, int64_t parameter) {
    if (parameter < 1 || parameter >= shrinker->best.parameter) {
        return false;
    }
    if (rescale(shrinker, parameter)) {
        return true;
    }
    propose(shrinker)->parameter = parameter;
    return attempt(shrinker);
}

static void lower_parameter(Shrinker *shrinker) {
    for (int64_t small = 1; small <= FEW_VALUES; small++) {
        try_parameter(shrinker, small);
    }
    for (size_t stride = first_stride((size_t)shrinker->best.parameter); stride; stride /= 2) {
        try_parameter(shrinker, shrinker->best.parameter - (int64_t)stride);
    }
}

/* Moves all cells down together, which keeps their differences. */
static void lower_all_cells(Shrinker *shrinker) {
    const int64_t room = least_cell(&shrinker->best) - shrinker->ranges->plainest_cell;
    add_to_cells(propose(shrinker), -room);
    if (!attempt(shrinker)) {
        add_to_cells(propose(shrinker), room % step_of(&shrinker->best) - room);
        attempt(shrinker);
    }
}

/* Halves the number of steps from the least cell up to each other one. */
static bool squeeze_cells(Shrinker *shrinker) {
    Input *variant = propose(shrinker);
    const int64_t least = least_cell(variant);
    const int64_t step = step_of(variant);
    for (size_t i = 0; i < input_size(variant); i++) {
        variant->cells[i] -= (variant->cells[i] - least) / step / 2 * step;
    }
    return attempt(shrinker);
}

/* Makes whole runs of cells as plain as their remainders allow. */
static void clear_cells(Shrinker *shrinker) {
    const int64_t plainest = shrinker->ranges->plainest_cell;
    const int64_t step = step_of(&shrinker->best);
    const size_t size = input_size(&shrinker->best);
    for (size_t stride = first_stride(size); stride; stride /= 2) {
        for (size_t start = 0; start < size && !shrinker->has_given_up; start += stride) {
            Input *variant = NULL; /* Most runs of a sparse grid are plain, and need no copy. */
            for (size_t i = start; i < start + stride && i < size; i++) {
                const int64_t cleared = plainest + (shrinker->best.cells[i] - plainest) % step;
                if (cleared != shrinker->best.cells[i]) {
                    variant = variant ? variant : propose(shrinker);
                    variant->cells[i] = cleared;
                }
            }
            if (variant) {
                attempt(shrinker);
            }
        }
    }
}

static int64_t distance_of(const Shrinker *shrinker, size_t index) {
    return llabs(shrinker->best.cells[index] - shrinker->ranges->plainest_cell);
}

/* Brings a cell to that distance from the plainest value: first with its equals, and then alone. */
static void try_distance(Shrinker *shrinker, size_t index, int64_t distance) {
    if (distance < 0 || distance >= distance_of(shrinker, index)) {
        return;
    }
    const int64_t plainest = shrinker->ranges->plainest_cell;
    const int64_t old = shrinker->best.cells[index];
    const int64_t value = old < plainest ? plainest - distance : plainest + distance;
    Input *variant = propose(shrinker);
    for (size_t i = 0; i < input_size(variant); i++) {
        variant->cells[i] = variant->cells[i] == old ? value : variant->cells[i];
    }
    if (!attempt(shrinker)) {
        propose(shrinker)->cells[index] = value;
        attempt(shrinker);
    }
}

static void lower_cell_by_steps(Shrinker *shrinker, size_t index, int64_t step) {
    const size_t steps = (size_t)(distance_of(shrinker, index) / step);
    for (size_t stride = first_stride(steps); stride; stride /= 2) {
        try_distance(shrinker, index, distance_of(shrinker, index) - (int64_t)stride * step);
    }
}

static void lower_each_cell(Shrinker *shrinker) {
    for (size_t i = 0; i < input_size(&shrinker->best) && !shrinker->has_given_up; i++) {
        lower_cell_by_steps(shrinker, i, step_of(&shrinker->best));
        for (int64_t small = 0; small < FEW_VALUES; small++) {
            try_distance(shrinker, i, small);
        }
        lower_cell_by_steps(shrinker, i, 1);
    }
}

bool shrink(Context *context, Input *input, const InputRanges *ranges, uint32_t max_cols,
            Probe *probe) {
    Shrinker shrinker = {
        .best = *input,
        .variant = {.cells = context_alloc(context, input_size(input), sizeof *input->cells)},
        .ranges = ranges,
        .probe = probe,
        .tried = context_zalloc(context, REMEMBERED, sizeof(uint64_t)),
        .has_improved = true};
    if (!shrinker.variant.cells || !shrinker.tried) {
        return false;
    }
    while (shrinker.has_improved && !shrinker.has_given_up) {
        shrinker.has_improved = false;
        drop_lines(&shrinker);
        if (join_rows(&shrinker, max_cols)) {
            continue;
        }
        lower_parameter(&shrinker);
        lower_all_cells(&shrinker);
        while (squeeze_cells(&shrinker)) {
        }
        clear_cells(&shrinker);
        /* This takes the most runs for the least gain, so it waits until nothing else helps. */
        if (!shrinker.has_improved) {
            lower_each_cell(&shrinker);
        }
    }
    *input = shrinker.best;
    return !shrinker.has_given_up;
}

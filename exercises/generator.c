#include "exercises/generator.h"

#include <assert.h>
#include <string.h>

#include "solvers/base/common.h"

const OptionRule OPTION_RULES[OPTION_COUNT] = {
    [OPTION_X] = {.name = "x", .low = 1, .high = INTEGER_MAX},
    [OPTION_MIN_VALUE] = {.name = "min_value", .low = -INTEGER_MAX, .high = INTEGER_MAX},
    [OPTION_MAX_VALUE] = {.name = "max_value", .low = -INTEGER_MAX, .high = INTEGER_MAX},
    [OPTION_DENSITY] = {.name = "density", .low = 0, .high = 100},
};

/* The search stops after about this many cells, but within these numbers of candidates. */
enum { SEARCH_CELLS = 2000000, MIN_CANDIDATES = 16, MAX_CANDIDATES = 4000 };

static bool has_default_family(const Exercise *exercise, const GeneratorOptions *options) {
    return options->family == &exercise->families[0];
}

const Mistake *generator_must_defeat(const Exercise *exercise, const GeneratorOptions *options) {
    if (options->defeats) {
        return options->defeats;
    }
    return options->difficulty == HARD && has_default_family(exercise, options) ? exercise->greedy
                                                                                : NULL;
}

Conflict generator_find_conflict(const Exercise *exercise, const GeneratorOptions *options) {
    return exercise->find_conflict(options->family, options->numbers);
}

/* Draws a side that the client did not give. `other` is the other side, or 0 if that is not given
 * either. Beside a side of 1 it draws a longer one, so that the grid has enough cells. */
static uint32_t draw_side(Prng *prng, SideRange range, uint32_t other) {
    uint32_t stretch = other == 1 ? 2 : 1;
    uint32_t side = prng_between(prng, range.low * stretch, range.high * stretch);
    return other ? min_u32(side, GENERATOR_MAX_CELLS / other) : side;
}

static Candidate draw_size(const Exercise *exercise, const GeneratorOptions *options, Prng *prng) {
    Candidate candidate = {
        .prng = prng,
        .difficulty = options->difficulty,
        .family = options->family,
        .to_defeat = generator_must_defeat(exercise, options),
        .rows = options->rows ? options->rows : options->family->rows,
        .cols = options->cols ? options->cols : options->family->cols,
    };
    memcpy(candidate.options, options->numbers, sizeof candidate.options);
    if (!candidate.rows) {
        candidate.rows = draw_side(prng, exercise->sides[options->difficulty], candidate.cols);
    }
    if (!candidate.cols) {
        candidate.cols = draw_side(prng, exercise->sides[options->difficulty], candidate.rows);
    }
    return candidate;
}

/* What a candidate must meet. The options may leave no room for the higher levels (a full grid
 * defeats no greedy method, and a 1×1 grid is always trivial), so the search lowers them. */
typedef enum { ACCEPT_ANY, ACCEPT_NOT_TRIVIAL, ACCEPT_INSTRUCTIVE } AcceptanceLevel;

static bool defeats(Context *context, const Mistake *mistake, const void *instance,
                    int64_t answer) {
    int64_t result = NO_RESULT;
    return !mistake || (mistake->run(context, instance, &result) && result != answer);
}

static bool is_acceptable(Context *context, const Exercise *exercise,
                          const GeneratorOptions *options, const void *instance,
                          AcceptanceLevel level) {
    const Mistake *required = generator_must_defeat(exercise, options);
    int64_t answer = 0;
    if (!exercise->answer(context, instance, &answer) ||
        (level >= ACCEPT_NOT_TRIVIAL && (answer == 0 || answer == 1)) ||
        !defeats(context, required, instance, answer)) {
        return false;
    }
    if (level < ACCEPT_INSTRUCTIVE) {
        return true;
    }
    const Mistake *naive = has_default_family(exercise, options) ? exercise->naive : NULL;
    const Mistake *greedy = options->difficulty == HARD ? exercise->greedy : NULL;
    return defeats(context, naive, instance, answer) &&
           (greedy == required || defeats(context, greedy, instance, answer));
}

bool generator_run(Context *context, const Exercise *exercise, const GeneratorOptions *options,
                   Generated *generated) {
    assert(!generator_find_conflict(exercise, options).reason);
    Prng prng = prng_from_text(options->seed);
    uint32_t max_tries = MIN_CANDIDATES;
    *generated = (Generated){0};
    for (uint32_t tried = 0; tried < max_tries; tried++) {
        Candidate candidate = draw_size(exercise, options, &prng);
        if (tried == 0) {
            uint32_t affordable = SEARCH_CELLS / (candidate.rows * candidate.cols);
            max_tries = max_u32(MIN_CANDIDATES, min_u32(affordable, MAX_CANDIDATES));
        }
        AcceptanceLevel level = tried < max_tries / 2       ? ACCEPT_INSTRUCTIVE
                                : tried < max_tries / 4 * 3 ? ACCEPT_NOT_TRIVIAL
                                                            : ACCEPT_ANY;
        candidate.context = context;
        candidate.may_construct = level == ACCEPT_ANY;
        Mark before = context_mark(context);
        const void *instance = exercise->make(&candidate);
        if (instance && is_acceptable(context, exercise, options, instance, level)) {
            *generated =
                (Generated){.instance = instance, .rows = candidate.rows, .cols = candidate.cols};
            return true;
        }
        if (!context_spend(context, (uint64_t)candidate.rows * candidate.cols)) {
            return false;
        }
        context_rewind(context, before);
    }
    return true;
}

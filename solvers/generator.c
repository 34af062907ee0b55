#include "solvers/generator.h"

/* The search stops after about this many cells, but within these numbers of candidates. */
enum { SEARCH_CELLS = 2000000, MIN_CANDIDATES = 16, MAX_CANDIDATES = 4000 };

static bool has_default_family(const Exercise *exercise, const Wish *wish) {
    return wish->family == &exercise->families[0];
}

const Mistake *generator_must_defeat(const Exercise *exercise, const Wish *wish) {
    if (wish->defeats) {
        return wish->defeats;
    }
    return wish->difficulty == HARD && has_default_family(exercise, wish) ? exercise->greedy : NULL;
}

/* A side that is left open, given the other, or 0 if that is open too. Beside a side of 1 it is
 * drawn longer, so that there are still cells enough. */
static uint32_t draw_side(Prng *prng, SideRange range, uint32_t other) {
    uint32_t stretch = other == 1 ? 2 : 1;
    uint32_t side = prng_between(prng, range.low * stretch, range.high * stretch);
    return other ? min_u32(side, GENERATOR_MAX_CELLS / other) : side;
}

static Draft draw_size(const Exercise *exercise, const Wish *wish, Prng *prng) {
    Draft draft = {
        .prng = prng,
        .difficulty = wish->difficulty,
        .family = wish->family,
        .aim = generator_must_defeat(exercise, wish),
        .rows = wish->rows ? wish->rows : wish->family->rows,
        .cols = wish->cols ? wish->cols : wish->family->cols,
    };
    if (!draft.rows) {
        draft.rows = draw_side(prng, exercise->sides[wish->difficulty], draft.cols);
    }
    if (!draft.cols) {
        draft.cols = draw_side(prng, exercise->sides[wish->difficulty], draft.rows);
    }
    return draft;
}

/* What a candidate is held to. The wish may leave no room for the higher standards (a full grid
 * defeats no greedy method, and a 1×1 grid is always trivial), so the search lowers them. */
typedef enum { STANDARD_REQUIRED, STANDARD_NOT_TRIVIAL, STANDARD_INSTRUCTIVE } Standard;

static bool defeats(Context *context, const Mistake *mistake, const void *instance,
                    int64_t answer) {
    int64_t result = NO_RESULT;
    return !mistake || (mistake->run(context, instance, &result) && result != answer);
}

static bool fits(Context *context, const Exercise *exercise, const Wish *wish, const void *instance,
                 Standard standard) {
    const Mistake *required = generator_must_defeat(exercise, wish);
    int64_t answer = 0;
    if (!exercise->answer(context, instance, &answer) ||
        (standard >= STANDARD_NOT_TRIVIAL && (answer == 0 || answer == 1)) ||
        !defeats(context, required, instance, answer)) {
        return false;
    }
    if (standard < STANDARD_INSTRUCTIVE) {
        return true;
    }
    const Mistake *naive = has_default_family(exercise, wish) ? exercise->naive : NULL;
    const Mistake *greedy = wish->difficulty == HARD ? exercise->greedy : NULL;
    return defeats(context, naive, instance, answer) &&
           (greedy == required || defeats(context, greedy, instance, answer));
}

bool generator_run(Context *context, const Exercise *exercise, const Wish *wish,
                   Generated *generated) {
    Prng prng = prng_from_text(wish->seed);
    uint32_t candidates = MIN_CANDIDATES;
    *generated = (Generated){0};
    for (uint32_t tried = 0; tried < candidates; tried++) {
        Draft draft = draw_size(exercise, wish, &prng);
        if (tried == 0) {
            uint32_t affordable = SEARCH_CELLS / (draft.rows * draft.cols);
            candidates = max_u32(MIN_CANDIDATES, min_u32(affordable, MAX_CANDIDATES));
        }
        Standard standard = tried < candidates / 2       ? STANDARD_INSTRUCTIVE
                            : tried < candidates / 4 * 3 ? STANDARD_NOT_TRIVIAL
                                                         : STANDARD_REQUIRED;
        draft.last_resort = standard == STANDARD_REQUIRED;
        Mark before = context_mark(context);
        const void *instance = exercise->make(context, &draft);
        if (instance && fits(context, exercise, wish, instance, standard)) {
            *generated = (Generated){.instance = instance, .rows = draft.rows, .cols = draft.cols};
            return true;
        }
        if (!context_spend(context, (uint64_t)draft.rows * draft.cols)) {
            return false;
        }
        context_rewind(context, before);
    }
    return true;
}

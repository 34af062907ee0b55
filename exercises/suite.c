/* Only a test's cells tell whether it repeats a stronger one, so suite_open builds every test that
 * it chooses. It keeps the small ones, which may have cost a search. Of a large one it keeps the
 * hash and the random state, and suite_test builds it again. */
#include "exercises/suite.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { MAX_KEPT_CELLS = 256 };

typedef struct {
    const Recipe *recipe;
    GridSize size;
    Level level;
    Prng prng;
    uint64_t hash;
    const void *kept; /* The instance, or NULL. */
} Chosen;

struct TestSuite {
    const SuitePlan *plan;
    SuiteLimits limits;
    size_t count;
    Chosen tests[SUITE_MAX_TESTS];
};

static uint32_t cell_count(const Chosen *test) {
    return test->size.rows * test->size.cols;
}

static Level level_of(const SuitePlan *plan, const Chosen *test) {
    Level level = LEVEL_CORRECT;
    while (level < test->recipe->level && cell_count(test) > plan->easy_cells[level]) {
        level++;
    }
    return level;
}

static uint64_t mix(uint64_t hash, uint64_t word) {
    Prng mixer = {hash ^ word};
    return prng_next(&mixer);
}

static uint64_t hash_of(const Candidate *candidate) {
    const uint8_t *bytes = candidate->marks ? candidate->marks : (const uint8_t *)candidate->values;
    const size_t size = candidate_size(candidate) * (candidate->marks ? 1 : sizeof(int64_t));
    uint64_t hash =
        mix(mix(mix(0, candidate->rows), candidate->cols), (uint64_t)candidate->scale.x);
    size_t done = 0;
    for (uint64_t word = 0; size - done >= sizeof word; done += sizeof word) {
        if (!context_step(candidate->context, done / sizeof word)) {
            return 0;
        }
        memcpy(&word, bytes + done, sizeof word);
        hash = mix(hash, word);
    }
    for (; done < size; done++) {
        hash = mix(hash, bytes[done]);
    }
    return hash;
}

/* `hash` may be NULL. */
static const void *build(Context *context, const TestSuite *suite, const Chosen *test,
                         uint64_t *hash) {
    Prng prng = test->prng;
    Candidate candidate = {
        .context = context, .prng = &prng, .rows = test->size.rows, .cols = test->size.cols};
    const void *instance = suite->plan->build(&candidate, test->recipe, &suite->limits);
    if (instance && hash) {
        *hash = hash_of(&candidate);
    }
    return context->halt ? NULL : instance;
}

static bool is_repeat(const TestSuite *suite, const Chosen *test) {
    for (size_t i = 0; i < suite->count; i++) {
        if (suite->tests[i].hash == test->hash) {
            return true;
        }
    }
    return false;
}

static bool comes_before(const Chosen *a, const Chosen *b) {
    if (a->recipe->sample || b->recipe->sample) {
        return !b->recipe->sample;
    }
    return cell_count(a) != cell_count(b) ? cell_count(a) < cell_count(b) : a->level < b->level;
}

static void insert_in_order(TestSuite *suite, const Chosen *test) {
    size_t place = suite->count++;
    for (; place > 0 && comes_before(test, &suite->tests[place - 1]); place--) {
        suite->tests[place] = suite->tests[place - 1];
    }
    suite->tests[place] = *test;
}

const TestSuite *suite_open(Context *context, const Exercise *exercise, const char *seed,
                            const SuiteLimits *limits, size_t count) {
    assert(count >= 1 && count <= SUITE_MAX_TESTS);
    assert(limits->max_cells >= 1 && limits->max_cells <= SUITE_MAX_CELLS);
    const SuitePlan *plan = exercise->suite;
    TestSuite *suite = context_alloc(context, 1, sizeof *suite);
    if (!suite) {
        return NULL;
    }
    *suite = (TestSuite){.plan = plan, .limits = *limits};
    Prng seeds = prng_from_text(seed);
    for (size_t i = 0; i < plan->recipe_count && suite->count < count; i++) {
        Chosen test = {.recipe = &plan->recipes[i],
                       .size = suite_limits_fit(limits, plan->recipes[i].size),
                       .prng = {prng_next(&seeds)}};
        test.level = level_of(plan, &test);
        if (test.level > limits->level) {
            continue;
        }
        const Mark before = context_mark(context);
        const void *instance = build(context, suite, &test, &test.hash);
        if (context->halt) {
            return NULL;
        }
        if (instance && !is_repeat(suite, &test)) {
            test.kept = cell_count(&test) <= MAX_KEPT_CELLS ? instance : NULL;
            insert_in_order(suite, &test);
        }
        if (!test.kept) {
            context_rewind(context, before);
        }
    }
    assert(suite->count > 0);
    return suite;
}

size_t suite_count(const TestSuite *suite) {
    return suite->count;
}

bool suite_test(Context *context, const TestSuite *suite, size_t index, SuiteTest *test) {
    assert(index < suite->count);
    const Chosen *chosen = &suite->tests[index];
    *test = (SuiteTest){
        .purpose = chosen->recipe->purpose,
        .sample = chosen->recipe->sample,
        .level = chosen->level,
        .rows = chosen->size.rows,
        .cols = chosen->size.cols,
        .instance = chosen->kept ? chosen->kept : build(context, suite, chosen, NULL),
    };
    snprintf(test->name, sizeof test->name, "%02u-%s", (unsigned)index + 1, chosen->recipe->slug);
    return context_spend(context, 1);
}

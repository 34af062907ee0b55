/* tests: a suite of inputs and verified outputs, for a judge that runs learners' programs. */
#include <inttypes.h>

#include "api/operations/handlers.h"
#include "api/operations/seed.h"
#include "api/reply/json.h"
#include "exercises/suite.h"
#include "solvers/base/common.h"

void tests_add_fields(Schema *schema, const Problem *problem) {
    const SuitePlan *plan = problem->exercise->suite;
    schema_add(schema, (FieldSpec){.name = "level"});
    for (size_t i = 0; i < plan->own_limit_count; i++) {
        schema_add(schema, (FieldSpec){.name = plan->own_limits[i].name});
    }
}

/* These three leave the value alone if the request has no such field. */
static bool read_optional(Call *call, const char *name, int64_t low, int64_t high, int64_t *value) {
    const Field *field = field_find(call, name);
    return !field || field_integer(call, field, low, high, value);
}

static bool read_size(Call *call, const char *name, uint32_t *size) {
    int64_t value = *size;
    const bool is_valid = read_optional(call, name, 1, SUITE_MAX_CELLS, &value);
    *size = (uint32_t)value;
    return is_valid;
}

static bool read_level(Call *call, Level *level) {
    const Field *field = field_find(call, "level");
    size_t index = *level;
    const bool is_valid =
        !field || read_choice(call, field->value, &field->place, LEVEL_NAMES, &index);
    *level = (Level)index;
    return is_valid;
}

/* Blames the first of two fields that the request has. */
static bool refuse_limits(Call *call, const char *first, const char *second, Phrase detail) {
    const Field *field = field_find(call, field_find(call, first) ? first : second);
    return call_fail(call, FAULT_INVALID_VALUE, &field->place, detail);
}

static bool read_own_limits(Call *call, const SuitePlan *plan, int64_t *values) {
    for (size_t i = 0; i < plan->own_limit_count; i++) {
        const OwnLimit *limit = &plan->own_limits[i];
        if (!read_optional(call, limit->name, limit->least, INTEGER_MAX, &values[i])) {
            return false;
        }
    }
    for (size_t i = 0; i + 1 < plan->own_limit_count; i++) {
        const OwnLimit *limit = &plan->own_limits[i];
        if (limit->is_floor_of_next && values[i] > values[i + 1]) {
            return refuse_limits(call, limit[0].name, limit[1].name,
                                 phrase("%s is %" PRId64
                                        ", but it must not be above %s, which is %" PRId64,
                                        limit[0].name, values[i], limit[1].name, values[i + 1]));
        }
    }
    return true;
}

static bool read_limits(Call *call, SuiteLimits *limits) {
    const SuitePlan *plan = call->problem->exercise->suite;
    *limits = plan->defaults;
    if (!read_level(call, &limits->level) || !read_size(call, "max_rows", &limits->max_rows) ||
        !read_size(call, "max_cols", &limits->max_cols) ||
        !read_size(call, "max_cells", &limits->max_cells) ||
        !read_own_limits(call, plan, limits->own)) {
        return false;
    }
    if (suite_limits_complete(limits) == LIMITS_TOO_MANY_CELLS) {
        return refuse_limits(call, "max_rows", "max_cols",
                             phrase("max_rows × max_cols is above the %d cells that a test may "
                                    "have; lower them, or give max_cells too",
                                    SUITE_MAX_CELLS));
    }
    const GridSize largest = suite_limits_fit(limits, (TestSize){ANY_SIDE, ANY_SIDE, SIZE_LARGEST});
    const size_t cells = (size_t)largest.rows * largest.cols;
    const size_t allowed = call->request->limits->max_cells;
    return cells <= allowed
               ? call_admit_cells(call, NULL, cells, "cell")
               : call_fail(
                     call, FAULT_TOO_MANY_CELLS, NULL,
                     phrase("a test would have %zu cells, but --max-cells allows %zu; ask for no "
                            "more than that with max_cells",
                            cells, allowed));
}

void put_suite_limits(Buffer *out, const SuitePlan *plan, const SuiteLimits *limits) {
    put_open(out, "limits", '{');
    put_int(out, "max_rows", limits->max_rows);
    put_int(out, "max_cols", limits->max_cols);
    put_int(out, "max_cells", limits->max_cells);
    for (size_t i = 0; i < plan->own_limit_count; i++) {
        put_int(out, plan->own_limits[i].name, limits->own[i]);
    }
    put_close(out, '}');
}

static bool put_test(Call *call, const TestSuite *suite, size_t index) {
    Buffer *out = call->out;
    const Mark scratch = context_mark(call->context);
    SuiteTest test;
    int64_t answer = 0;
    if (!suite_test(call->context, suite, index, &test) ||
        !call->problem->answer(call, test.instance, &answer)) {
        return false;
    }
    put_open(out, NULL, '{');
    put_string(out, "name", test.name);
    put_raw(out, "sample", test.sample ? "true" : "false");
    put_string(out, "level", LEVEL_NAMES[test.level]);
    put_string(out, "purpose", test.purpose);
    put_raw(out, "input", "\"");
    call->problem->write_input(out, test.instance);
    buffer_puts(out, "\"");
    put_raw(out, "output", phrase("\"%" PRId64 "\\n\"", answer).text);
    put_close(out, '}');
    context_rewind(call->context, scratch);
    return !call->context->halt;
}

bool operation_tests(Call *call, const Instance *instance) {
    (void)instance;
    const Exercise *exercise = call->problem->exercise;
    Phrase seed;
    SuiteLimits limits;
    int64_t count = SUITE_MAX_TESTS;
    if (!read_seed(call, &seed) || !read_optional(call, "count", 1, INTEGER_MAX, &count) ||
        !read_limits(call, &limits)) {
        return false;
    }
    call->memory_advice = "lower count or max_cells";
    const TestSuite *suite = suite_open(call->context, exercise, seed.text, &limits,
                                        count < SUITE_MAX_TESTS ? (size_t)count : SUITE_MAX_TESTS);
    if (!suite) {
        return false;
    }
    put_string(call->out, "seed", seed.text);
    put_string(call->out, "level", LEVEL_NAMES[limits.level]);
    put_suite_limits(call->out, exercise->suite, &limits);
    put_open(call->out, "tests", '[');
    for (size_t i = 0; i < suite_count(suite); i++) {
        if (!put_test(call, suite, i)) {
            return false;
        }
    }
    put_close(call->out, ']');
    return true;
}

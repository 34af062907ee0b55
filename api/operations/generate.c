#include <assert.h>
#include <inttypes.h>

#include "api/operations/handlers.h"
#include "api/operations/seed.h"
#include "api/reply/json.h"
#include "exercises/generator.h"
#include "solvers/base/common.h"

Names DIFFICULTY_NAMES = {[EASY] = "easy", [MEDIUM] = "medium", [HARD] = "hard", NULL};

enum { MAX_IDS = 32 };

/* Leaves *index alone if the request has no such field. */
static bool read_optional_choice(Call *call, const char *name, Names choices, size_t *index) {
    const Field *field = field_find(call, name);
    return !field || read_choice(call, field->value, &field->place, choices, index);
}

static bool read_names(Call *call, GeneratorOptions *options) {
    const Exercise *exercise = call->problem->exercise;
    const char *families[MAX_IDS] = {NULL};
    const char *mistakes[MAX_IDS] = {NULL};
    assert(exercise->family_count < MAX_IDS && exercise->mistake_count < MAX_IDS);
    for (size_t i = 0; i < exercise->family_count; i++) {
        families[i] = exercise->families[i].id;
    }
    for (size_t i = 0; i < exercise->mistake_count; i++) {
        mistakes[i] = exercise->mistakes[i].id;
    }
    size_t difficulty = MEDIUM;
    size_t family = 0;
    size_t mistake = MAX_IDS;
    if (!read_optional_choice(call, "difficulty", DIFFICULTY_NAMES, &difficulty) ||
        !read_optional_choice(call, "family", families, &family) ||
        !read_optional_choice(call, "defeats", mistakes, &mistake)) {
        return false;
    }
    options->difficulty = (Difficulty)difficulty;
    options->family = &exercise->families[family];
    options->defeats = mistake < MAX_IDS ? &exercise->mistakes[mistake] : NULL;
    return true;
}

/* `fixed` is what the family requires of the side, or 0. */
static bool read_side(Call *call, const char *name, uint32_t most, uint32_t fixed, uint32_t *side) {
    const Field *field = field_find(call, name);
    int64_t value = 0;
    const bool is_large = field && value_is_integer(field->value, &value) && value > most;
    if (field && !is_large && !field_integer(call, field, 1, most, &value)) {
        return false;
    }
    if (is_large) {
        return refuse_integer(call, value, &field->place,
                              phrase("rows × cols may be at most %d", GENERATOR_MAX_CELLS).text);
    }
    *side = (uint32_t)value;
    return !field || !fixed || *side == fixed ||
           call_fail(call, FAULT_CANNOT_GENERATE, &field->place,
                     phrase("%s is %u, but in this family it is always %u", name, *side, fixed));
}

void generate_add_fields(Schema *schema, const Problem *problem) {
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (problem->exercise->takes[id]) {
            schema_add(schema, (FieldSpec){.name = OPTION_RULES[id].name});
        }
    }
}

static bool read_numbers(Call *call, GeneratorOptions *options) {
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const OptionRule *rule = &OPTION_RULES[id];
        const Field *field = field_find(call, rule->name);
        Option *option = &options->numbers[id];
        option->given = field != NULL;
        if (field && !field_integer(call, field, rule->low, rule->high, &option->value)) {
            return false;
        }
    }
    const Conflict conflict = generator_find_conflict(call->problem->exercise, options);
    if (!conflict.reason) {
        return true;
    }
    const Field *field = field_find(call, OPTION_RULES[conflict.option].name);
    return call_fail(call, FAULT_CANNOT_GENERATE, &field->place,
                     phrase("%s is %" PRId64 ", but %s", field->place.name,
                            options->numbers[conflict.option].value, conflict.reason));
}

static bool read_options(Call *call, GeneratorOptions *options) {
    const Field *version = field_find(call, "generator");
    int64_t number = 0;
    return (!version || field_integer(call, version, 1, GENERATOR_VERSION, &number)) &&
           read_names(call, options) && read_numbers(call, options) &&
           read_side(call, "rows", GENERATOR_MAX_CELLS, options->family->rows, &options->rows) &&
           read_side(call, "cols", GENERATOR_MAX_CELLS / max_u32(options->rows, 1),
                     options->family->cols, &options->cols) &&
           call_admit_cells(call, NULL,
                            (size_t)max_u32(options->rows, 1) * max_u32(options->cols, 1), "cell");
}

bool operation_generate(Call *call, const Instance *instance) {
    (void)instance;
    const Exercise *exercise = call->problem->exercise;
    Phrase seed;
    GeneratorOptions options = {.seed = seed.text};
    Generated generated;
    if (!read_seed(call, &seed) || !read_options(call, &options) ||
        !generator_run(call->context, exercise, &options, &generated)) {
        return false;
    }
    if (!generated.instance) {
        const Field *cause = field_find(call, options.defeats ? "defeats" : "difficulty");
        return call_fail(call, FAULT_CANNOT_GENERATE, &cause->place,
                         phrase("no instance of this size and family was found that defeats %s%s; "
                                "ask for another size or family",
                                generator_must_defeat(exercise, &options)->id,
                                options.defeats ? "" : ", as a hard one must"));
    }
    if (!call_admit_cells(call, NULL, (size_t)generated.rows * generated.cols, "cell")) {
        return false;
    }
    put_string(call->out, "seed", seed.text);
    put_int(call->out, "generator", GENERATOR_VERSION);
    put_open(call->out, "instance", '{');
    call->problem->write(call->out, generated.instance);
    put_close(call->out, '}');
    return true;
}

#include "api/operations/catalogue.h"

#include "api/operations/handlers.h"
#include "api/reply/json.h"
#include "exercises/generator.h"
#include "exercises/suite.h"

static void put_strings(Buffer *out, const char *key, Names strings) {
    put_open(out, key, '[');
    for (; *strings; strings++) {
        put_string(out, NULL, *strings);
    }
    put_close(out, ']');
}

static void put_heading(Buffer *out, const Problem *problem) {
    put_string(out, "id", problem->id);
    put_string(out, "title", problem->entry->title);
    put_string(out, "summary", problem->entry->summary);
}

static void put_limits(Buffer *out, const Entry *entry, const ApiLimits *limits) {
    put_open(out, "limits", '{');
    put_strings(out, "rules", entry->rules);
    put_int(out, "max_cells", (int64_t)limits->max_cells);
    put_int(out, "max_cells_for_steps", MAX_CELLS_FOR_STEPS);
    put_int(out, "max_generated_cells", GENERATOR_MAX_CELLS);
    put_close(out, '}');
}

static void put_teaching(Buffer *out, const Entry *entry) {
    put_open(out, "examples", '[');
    for (const Example *example = entry->examples; example->instance; example++) {
        put_open(out, NULL, '{');
        put_raw(out, "instance", example->instance);
        put_int(out, "answer", example->answer);
        put_string(out, "explanation", example->explanation);
        put_close(out, '}');
    }
    put_close(out, ']');
    put_string(out, "idea", entry->idea);
    put_string(out, "why", entry->why);
    put_open(out, "approaches", '[');
    for (const Approach *approach = entry->approaches; approach->name; approach++) {
        put_open(out, NULL, '{');
        put_string(out, "name", approach->name);
        put_string(out, "detail", approach->method);
        put_string(out, "cost", approach->cost);
        put_close(out, '}');
    }
    put_close(out, ']');
    put_strings(out, "edge_cases", entry->edge_cases);
}

static void put_definition(Buffer *out, const char *id, const char *detail) {
    put_open(out, NULL, '{');
    put_string(out, "id", id);
    put_string(out, "detail", detail);
    put_close(out, '}');
}

static void put_exercise(Buffer *out, const Exercise *exercise) {
    put_open(out, "mistakes", '[');
    for (size_t i = 0; i < exercise->mistake_count; i++) {
        put_definition(out, exercise->mistakes[i].id, exercise->mistakes[i].method);
    }
    put_close(out, ']');
    put_open(out, "families", '[');
    for (size_t i = 0; i < exercise->family_count; i++) {
        put_definition(out, exercise->families[i].id, exercise->families[i].shape);
    }
    put_close(out, ']');
    put_open(out, "difficulties", '[');
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        SideRange sides = exercise->sides[difficulty];
        Phrase size = phrase("From %u to %u rows and columns", sides.low, sides.high);
        Phrase detail =
            difficulty == HARD && exercise->greedy
                ? phrase("%s. %s is wrong on it: always in the %s family, and in others "
                         "where their shape allows.",
                         size.text, exercise->greedy->id, exercise->families[0].id)
                : phrase("%s.", size.text);
        put_definition(out, DIFFICULTY_NAMES[difficulty], detail.text);
    }
    put_close(out, ']');
}

static void put_judging(Buffer *out, const Problem *problem) {
    const SuitePlan *plan = problem->exercise->suite;
    SuiteLimits limits = plan->defaults;
    suite_limits_complete(&limits);
    put_open(out, "tests", '{');
    put_string(out, "input_format", problem->entry->input_format);
    put_string(out, "output_format", OUTPUT_FORMAT);
    put_suite_limits(out, plan, &limits);
    put_int(out, "max_count", SUITE_MAX_TESTS);
    put_close(out, '}');
}

void catalogue_write(const Problem *problem, const ApiLimits *limits, Buffer *out) {
    put_open(out, NULL, '{');
    if (problem) {
        put_heading(out, problem);
        put_string(out, "statement", problem->entry->statement);
        put_limits(out, problem->entry, limits);
        put_teaching(out, problem->entry);
        put_exercise(out, problem->exercise);
        put_judging(out, problem);
    } else {
        put_open(out, "problems", '[');
        for (size_t i = 0; problem_at(i); i++) {
            put_open(out, NULL, '{');
            put_heading(out, problem_at(i));
            put_close(out, '}');
        }
        put_close(out, ']');
        put_strings(out, "needs_key", limits->needs_key);
    }
    put_close(out, '}');
    buffer_puts(out, "\n");
}

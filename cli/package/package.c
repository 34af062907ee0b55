#include "cli/package/package.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "api/operations/operations.h"
#include "cli/common/execute.h"
#include "cli/common/report.h"
#include "cli/package/folder.h"
#include "cli/package/statement.h"
#include "cli/package/submissions.h"
#include "exercises/programs.h"
#include "exercises/suite.h"

/* One limit for all languages. docs/packages.md says how it was chosen. */
enum { TIME_LIMIT_S = 2 };

static const cJSON *member(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

/* The limits under which the suite was made. */
static SuiteLimits read_limits(const SuitePlan *plan, const cJSON *suite) {
    const cJSON *given = member(suite, "limits");
    SuiteLimits limits = {.max_rows = (uint32_t)member(given, "max_rows")->valuedouble,
                          .max_cols = (uint32_t)member(given, "max_cols")->valuedouble,
                          .max_cells = (uint32_t)member(given, "max_cells")->valuedouble};
    for (size_t i = 0; i < plan->own_limit_count; i++) {
        limits.own[i] = (int64_t)member(given, plan->own_limits[i].name)->valuedouble;
    }
    while (strcmp(LEVEL_NAMES[limits.level], member_text(suite, "level")) != 0) {
        limits.level++;
    }
    return limits;
}

static bool is_sample(const cJSON *test) {
    return cJSON_IsTrue(member(test, "sample"));
}

/* A judge knows a problem by it, so it is the same for the same tests. */
static Phrase make_uuid(const cJSON *suite) {
    Prng prng = prng_from_text(member_text(suite, "problem"));
    for (const cJSON *test = member(suite, "tests")->child; test; test = test->next) {
        prng.state = prng_next(&prng) ^ prng_from_text(member_text(test, "input")).state;
    }
    const uint64_t high = prng_next(&prng);
    const uint64_t low = prng_next(&prng);
    return phrase("%08x-%04x-8%03x-8%03x-%012" PRIx64, (uint32_t)high, (uint16_t)(high >> 32),
                  (unsigned)(high >> 52), (unsigned)(low >> 52), low << 16 >> 16);
}

static void write_settings(Folder *folder, const Problem *problem, const cJSON *suite) {
    Buffer text = {.context = heap_context()};

    /* The seed may hold any character, so it stays out of the files that a judge parses. */
    buffer_printf(&text, "Made by gridsolve " GRIDSOLVE_VERSION " at level %s from the seed: %s\n",
                  member_text(suite, "level"), member_text(suite, "seed"));
    folder_flush(folder, "README.txt", &text);

    /* DOMjudge and Hydro take the time limit from here. */
    buffer_printf(&text, "timelimit = %d\n", TIME_LIMIT_S);
    folder_flush(folder, "domjudge-problem.ini", &text);

    /* Kattis derives its time limit from the slowest accepted program. With its usual multiplier
     * of 5 and margin of 2, Kuhn's method would no longer be clearly too slow for `contest`. */
    buffer_printf(&text,
                  "problem_format_version: legacy\nuuid: %s\nname: %s\nsource: gridsolve\n"
                  "license: cc by\nrights_owner: The gridsolve authors\n"
                  "limits:\n  time_multiplier: 2\n  time_safety_margin: 1.5\n  memory: 1024\n",
                  make_uuid(suite).text, problem->entry->title);
    folder_flush(folder, "problem.yaml", &text);
}

/* Kattis reads only the LaTeX. Of the others, DOMjudge reads the text and Hydro the Markdown. */
static void write_statements(Folder *folder, const Problem *problem, const SuiteLimits *limits,
                             const cJSON *tests) {
    Buffer text = {.context = heap_context()};
    statement_write_latex(&text, problem, limits);
    folder_flush(folder, "problem_statement/problem.en.tex", &text);

    statement_write_markdown(&text, problem, limits);
    int number = 0;
    for (const cJSON *test = tests->child; test && is_sample(test); test = test->next) {
        statement_add_sample(&text, ++number, member_text(test, "input"),
                             member_text(test, "output"));
    }
    folder_write(folder, "problem_statement/problem.txt", text.data, text.size);
    folder_flush(folder, "problem_statement/problem.md", &text);
}

static void define_range(Buffer *out, const char *name, ValueRange range) {
    buffer_printf(out, "#define MIN_%s (%" PRId64 "LL)\n#define MAX_%s (%" PRId64 "LL)\n", name,
                  range.low, name, range.high);
}

/* The input validator, and the header that tells it what a test may hold. */
static void write_validator(Folder *folder, const SuitePlan *plan, const SuiteLimits *limits) {
    const Asset *source = programs_find("c/validate.c");
    folder_write(folder, "input_validators/validate/validate.c", source->bytes, source->size);

    const InputRanges ranges = plan->ranges(limits);
    Buffer text = {.context = heap_context()};
    buffer_printf(&text, "#define MAX_ROWS %uLL\n#define MAX_COLS %uLL\n#define MAX_CELLS %uLL\n",
                  limits->max_rows, limits->max_cols, limits->max_cells);
    define_range(&text, "VALUE", ranges.cell_values);
    if (ranges.parameter) {
        define_range(&text, "PARAMETER", ranges.parameter_values);
    }
    folder_flush(folder, "input_validators/validate/test_limits.h", &text);
}

static void write_test(Folder *folder, const cJSON *test) {
    const Phrase stem =
        phrase("data/%s/%s", is_sample(test) ? "sample" : "secret", member_text(test, "name"));
    const char *input = member_text(test, "input");
    const char *output = member_text(test, "output");
    folder_write(folder, phrase("%s.in", stem.text).text, input, strlen(input));
    folder_write(folder, phrase("%s.ans", stem.text).text, output, strlen(output));

    Buffer text = {.context = heap_context()};
    buffer_printf(&text, "%s\n", member_text(test, "purpose"));
    folder_flush(folder, phrase("%s.desc", stem.text).text, &text);
}

static void write_package(Folder *folder, const Problem *problem, const cJSON *suite) {
    const cJSON *tests = member(suite, "tests");
    const int count = cJSON_GetArraySize(tests);
    if (is_sample(cJSON_GetArrayItem(tests, count - 1))) {
        folder->error =
            phrase("a package needs a test that is no sample; raise --count or the limits");
        return;
    }
    const SuiteLimits limits = read_limits(problem->exercise->suite, suite);
    folder_open(folder);
    for (const cJSON *test = tests->child; test; test = test->next) {
        write_test(folder, test);
    }
    write_statements(folder, problem, &limits, tests);
    write_validator(folder, problem->exercise->suite, &limits);
    submissions_write(folder, problem, &limits, (size_t)count);
    /* Last, since it is by problem.yaml that a judge takes a folder for a package. */
    write_settings(folder, problem, suite);
    folder_close(folder);
}

static void warn_of_a_bad_name(const char *folder) {
    char path[PATH_MAX];
    const char *name = realpath(folder, path) ? basename(path) : "";
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")]) {
        report(EXIT_SUCCESS, phrase("warning: Kattis refuses the folder's name \"%s\"; it takes "
                                    "only the letters a to z and digits",
                                    name));
    }
}

int package_main(int argc, char **argv) {
    Arguments arguments;
    Phrase error;
    if (!arguments_read(&arguments, argc, argv, &error)) {
        return report(EXIT_USAGE, error);
    }
    if (arguments.wants_help) {
        arguments_print_help();
        return EXIT_SUCCESS;
    }
    if (arguments.wants_text || arguments.wants_json) {
        return report(EXIT_USAGE,
                      phrase("package prints nothing, so it takes no --text or --json"));
    }
    if (!arguments.path) {
        return report(EXIT_USAGE, phrase("package needs a folder to write to, after the problem"));
    }
    Folder folder = {.path = arguments.path};
    if (!folder_is_free(&folder)) {
        return report(EXIT_USAGE, folder.error);
    }
    cJSON *suite = execute_to_tree(&OPERATIONS[OPERATION_TESTS], &arguments, span_of(""), &error);
    if (!suite) {
        return report(EXIT_USAGE, error);
    }
    write_package(&folder, arguments.problem, suite);
    cJSON_Delete(suite);
    if (*folder.error.text) {
        return report(EXIT_USAGE, folder.error);
    }
    warn_of_a_bad_name(folder.path);
    return EXIT_SUCCESS;
}

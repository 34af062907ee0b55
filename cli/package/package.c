#include "cli/package/package.h"

#include <inttypes.h>
#include <stdlib.h>

#include "api/operations/operations.h"
#include "cli/common/execute.h"
#include "cli/common/report.h"
#include "cli/package/folder.h"
#include "cli/package/statement.h"
#include "exercises/suite.h"
#include "server/http/assets.h"
#include "solvers/base/common.h"

/* The files of exercises/programs/, by their names there. */
extern const Asset PACKAGE_FILES[];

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
    while (strcmp(LEVEL_NAMES[limits.level], member(suite, "level")->valuestring) != 0) {
        limits.level++;
    }
    return limits;
}

/* Writes the text as a file, and empties it. */
static void flush(Folder *folder, const char *name, Buffer *text) {
    if (text->context->halt) {
        folder->error = phrase("there is not enough memory");
    }
    folder_write(folder, name, text->data, text->size);
    text->size = 0;
}

/* A judge knows a problem by it, so it is the same for the same tests. */
static Phrase make_uuid(const cJSON *suite) {
    Prng prng = prng_from_text(member(suite, "problem")->valuestring);
    for (const cJSON *test = member(suite, "tests")->child; test; test = test->next) {
        prng.state = prng_next(&prng) ^ prng_from_text(member(test, "input")->valuestring).state;
    }
    const uint64_t high = prng_next(&prng);
    const uint64_t low = prng_next(&prng);
    return phrase("%08x-%04x-8%03x-8%03x-%012" PRIx64, (uint32_t)high, (uint16_t)(high >> 32),
                  (unsigned)(high >> 52), (unsigned)(low >> 52), low << 16 >> 16);
}

static void define_range(Buffer *out, const char *name, ValueRange range) {
    buffer_printf(out, "#define MIN_%s (%" PRId64 "LL)\n#define MAX_%s (%" PRId64 "LL)\n", name,
                  range.low, name, range.high);
}

/* The header that tells the input validator what a test may hold. */
static void define_limits(Buffer *out, const SuitePlan *plan, const SuiteLimits *limits) {
    const InputRanges ranges = plan->ranges(limits);
    buffer_printf(out, "#define MAX_ROWS %uLL\n#define MAX_COLS %uLL\n#define MAX_CELLS %uLL\n",
                  limits->max_rows, limits->max_cols, limits->max_cells);
    define_range(out, "VALUE", ranges.cell_values);
    if (ranges.parameter) {
        define_range(out, "PARAMETER", ranges.parameter_values);
    }
}

static void write_texts(Folder *folder, const Problem *problem, const cJSON *suite) {
    const SuitePlan *plan = problem->exercise->suite;
    const SuiteLimits limits = read_limits(plan, suite);
    Buffer text = {.context = heap_context()};
    buffer_printf(&text,
                  "# Made by gridsolve " GRIDSOLVE_VERSION " from the seed: %s\n"
                  "problem_format_version: legacy\nuuid: %s\nname: %s\nsource: gridsolve\n"
                  "license: permission\nrights_owner: The gridsolve authors\n",
                  member(suite, "seed")->valuestring, make_uuid(suite).text, problem->entry->title);
    flush(folder, "problem.yaml", &text);

    statement_write(&text, problem, &limits);
    flush(folder, "problem_statement/problem.en.tex", &text);

    define_limits(&text, plan, &limits);
    flush(folder, "input_validators/validate/test_limits.h", &text);
    buffer_free(&text);
}

static void write_tests(Folder *folder, const cJSON *suite) {
    static const struct {
        const char *member, *extension;
    } PARTS[] = {{"input", "in"}, {"output", "ans"}, {"purpose", "desc"}};
    for (const cJSON *test = member(suite, "tests")->child; test; test = test->next) {
        const char *group = cJSON_IsTrue(member(test, "sample")) ? "sample" : "secret";
        for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
            const char *text = member(test, PARTS[i].member)->valuestring;
            const Phrase name = phrase("data/%s/%s.%s", group, member(test, "name")->valuestring,
                                       PARTS[i].extension);
            folder_write(folder, name.text, text, strlen(text));
        }
    }
}

/* Copies each file whose name starts with `from`, under a name that starts with `to` instead. */
static void copy_files(Folder *folder, const char *from, const char *to) {
    for (const Asset *file = PACKAGE_FILES; file->name; file++) {
        if (strncmp(file->name, from, strlen(from)) == 0) {
            folder_write(folder, phrase("%s%s", to, file->name + strlen(from)).text, file->bytes,
                         file->size);
        }
    }
}

/* The wrong and slow programs are known to fail as their folders say only on such a suite. Under
 * other limits a slow one may be fast enough, and a wrong one right. */
static bool is_standard(const Problem *problem, const cJSON *suite) {
    enum { FEWEST_TESTS = 20 };
    const SuitePlan *plan = problem->exercise->suite;
    const SuiteLimits limits = read_limits(plan, suite);
    SuiteLimits usual = plan->defaults;
    suite_limits_complete(&usual);
    return cJSON_GetArraySize(member(suite, "tests")) >= FEWEST_TESTS &&
           limits.level == usual.level && limits.max_rows == usual.max_rows &&
           limits.max_cols == usual.max_cols && limits.max_cells == usual.max_cells &&
           memcmp(limits.own, usual.own, sizeof usual.own) == 0;
}

static void write_submissions(Folder *folder, const Problem *problem, const cJSON *suite) {
    static const char *const VERDICTS[] = {"accepted", "wrong_answer", "time_limit_exceeded"};
    for (size_t i = 0; i < COUNT_OF(VERDICTS); i++) {
        const char *parent = i == 0 || is_standard(problem, suite) ? "submissions" : "unjudged";
        copy_files(folder, phrase("%s/%s/", problem->id, VERDICTS[i]).text,
                   phrase("%s/%s/", parent, VERDICTS[i]).text);
    }
}

static void write_package(Folder *folder, const Problem *problem, const cJSON *suite) {
    write_texts(folder, problem, suite);
    write_tests(folder, suite);
    copy_files(folder, "validate.c", "input_validators/validate/validate.c");
    write_submissions(folder, problem, suite);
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
    if (!arguments.path) {
        return report(EXIT_USAGE, phrase("package needs a folder to write to, after the problem"));
    }
    Folder folder = {.path = arguments.path};
    if (!folder_is_free(&folder)) {
        return report(EXIT_USAGE, folder.error);
    }
    const char *nothing = "";
    ApiReply reply = execute(&OPERATIONS[OPERATION_TESTS], &arguments, (Span){nothing, nothing});
    if (reply.fault.code) {
        return report(EXIT_USAGE, reply.fault.detail);
    }
    cJSON *suite = cJSON_ParseWithLength(reply.body.data, reply.body.size);
    buffer_free(&reply.body);
    if (!suite) {
        return report(EXIT_USAGE, phrase("there is not enough memory"));
    }
    const cJSON *tests = member(suite, "tests");
    if (cJSON_IsTrue(member(cJSON_GetArrayItem(tests, cJSON_GetArraySize(tests) - 1), "sample"))) {
        folder.error =
            phrase("a package needs a test that is no sample; raise --count or the limits");
    }
    write_package(&folder, arguments.problem, suite);
    cJSON_Delete(suite);
    return *folder.error.text ? report(EXIT_USAGE, folder.error) : EXIT_SUCCESS;
}

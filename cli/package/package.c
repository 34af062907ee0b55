#include "cli/package/package.h"

#include <ctype.h>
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

static void write_texts(Folder *folder, const Problem *problem, const cJSON *suite) {
    const cJSON *limits = member(suite, "limits");
    Buffer text = {.context = heap_context()};
    buffer_printf(&text,
                  "# Made by gridsolve " GRIDSOLVE_VERSION " from the seed: %s\n"
                  "problem_format_version: legacy\nuuid: %s\nname: %s\nsource: gridsolve\n"
                  "license: permission\nrights_owner: The gridsolve authors\n",
                  member(suite, "seed")->valuestring, make_uuid(suite).text, problem->entry->title);
    flush(folder, "problem.yaml", &text);

    statement_write(&text, problem, limits);
    flush(folder, "problem_statement/problem.en.tex", &text);

    for (const cJSON *limit = limits->child; limit; limit = limit->next) {
        Phrase name = phrase("%s", limit->string);
        for (char *at = name.text; *at; at++) {
            *at = (char)toupper((unsigned char)*at);
        }
        buffer_printf(&text, "#define %s (%.0fLL)\n", name.text, limit->valuedouble);
    }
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

static bool has_limit(const cJSON *suite, const char *name, int64_t value) {
    const cJSON *limit = member(member(suite, "limits"), name);
    return !limit || limit->valuedouble == (double)value;
}

/* The wrong and slow programs are known to fail as their folders say only on such a suite. Under
 * other limits a slow one may be fast enough, and a wrong one right. */
static bool is_standard(const Problem *problem, const cJSON *suite) {
    SuiteLimits usual = problem->exercise->suite->defaults;
    suite_limits_complete(&usual);
    return cJSON_GetArraySize(member(suite, "tests")) >= SUITE_MAX_TESTS / 2 &&
           has_limit(suite, "max_rows", usual.max_rows) &&
           has_limit(suite, "max_cols", usual.max_cols) &&
           has_limit(suite, "max_cells", usual.max_cells) &&
           has_limit(suite, "min_value", usual.min_value) &&
           has_limit(suite, "max_value", usual.max_value) && has_limit(suite, "max_x", usual.max_x);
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

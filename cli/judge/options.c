#include "cli/judge/options.h"

#include <inttypes.h>
#include <stdio.h>

#include "api/base/number.h"
#include "api/problems/problems.h"
#include "cli/judge/trial.h"
#include "solvers/base/common.h"

/* Removes the field, and returns its value or NULL. The last of several counts. */
static const char *take_field(Arguments *arguments, const char *name) {
    const char *value = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < arguments->field_count; i++) {
        if (strcmp(arguments->fields[i].name, name) == 0) {
            value = arguments->fields[i].value;
        } else {
            arguments->fields[kept++] = arguments->fields[i];
        }
    }
    arguments->field_count = kept;
    return value;
}

static bool refuse(const char *flag, const char *value, Phrase rule, Phrase *error) {
    *error = phrase("%s is \"%s\", but it must be %s", flag, excerpt(value, strlen(value)).text,
                    rule.text);
    return false;
}

static bool read_level(JudgeOptions *options, Phrase *error) {
    const char *name = take_field(&options->arguments, "level");
    Phrase names = {""};
    for (options->level = 0; options->level < LEVEL_COUNT; options->level++) {
        if (name ? strcmp(name, LEVEL_NAMES[options->level]) == 0
                 : options->level == LEVEL_TEXTBOOK) {
            return true;
        }
        phrase_list(&names, LEVEL_NAMES[options->level]);
    }
    return refuse("--level", name, phrase("one of: %s", names.text), error);
}

/* Leaves *limit alone if there is no text. */
static bool read_limit(const char *flag, const char *text, int64_t *limit, Phrase *error) {
    enum { MOST = 1000000 };
    return !text ||
           (number_parse(text, strlen(text), limit) == NUMBER_WHOLE && *limit >= 1 &&
            *limit <= MOST) ||
           refuse(flag, text, phrase("an integer from 1 to %d", MOST), error);
}

/* A command may be in any language, so it gets the most that any of ours does. */
static bool read_limits(JudgeOptions *options, Phrase *error) {
    int64_t time_ms = 0;
    int64_t memory_mib = 0;
    for (const Language *language = LANGUAGES; language < LANGUAGES + LANGUAGE_COUNT; language++) {
        if (!options->language || language == options->language) {
            time_ms = max_i64(time_ms, language->time_limit_ms);
            memory_mib = max_i64(memory_mib, language->memory_limit_mib);
        }
    }
    const char *time = take_field(&options->arguments, "time_limit_ms");
    const char *memory = take_field(&options->arguments, "memory_limit_mib");
    const bool is_valid = read_limit("--time-limit-ms", time, &time_ms, error) &&
                          read_limit("--memory-limit-mib", memory, &memory_mib, error);
    options->limits = trial_limits((uint64_t)time_ms, (uint64_t)memory_mib);
    return is_valid;
}

static bool read_program(JudgeOptions *options, Phrase *error) {
    const char *path = options->arguments.path;
    if (!path == !options->command) {
        *error = phrase("judge needs either a FILE or -- COMMAND after the problem%s",
                        path ? ", but not both" : "");
        return false;
    }
    if (options->command) {
        return true;
    }
    Phrase extensions = {""};
    for (LanguageId id = 0; id < LANGUAGE_COUNT; id++) {
        phrase_list(&extensions, LANGUAGES[id].extensions[0]);
    }
    *error = phrase("the name of %s must end in one of %s; for any other program, give the command "
                    "that runs it, as in: gridsolve judge %s -- ./a.out",
                    path, extensions.text, options->arguments.problem->id);
    options->language = language_of_path(path);
    return options->language != NULL;
}

bool options_read(JudgeOptions *options, int argc, char **argv, Phrase *error) {
    int own_count = 0;
    while (own_count < argc && strcmp(argv[own_count], "--") != 0) {
        own_count++;
    }
    *options = (JudgeOptions){.command = own_count + 1 < argc ? argv + own_count + 1 : NULL};
    return arguments_read(&options->arguments, own_count, argv, error) &&
           (options->arguments.wants_help ||
            (read_program(options, error) && read_level(options, error) &&
             read_limits(options, error)));
}

void options_print_help(void) {
    printf("Usage: gridsolve judge PROBLEM FILE [OPTION]...\n"
           "       gridsolve judge PROBLEM [OPTION]... -- COMMAND [ARGUMENT]...\n\n"
           "Runs your solution on a problem's tests, level by level, and shrinks the first\n"
           "wrong answer or crash to a small grid. It is no sandbox: the program runs on this\n"
           "machine with your rights, so judge only code that you trust.\n\n"
           "If FILE names Solution or the problem's function, and does not read stdin, it is\n"
           "called as on LeetCode. Any other FILE, and COMMAND, is a whole program, which\n"
           "reads a test from stdin and prints the answer.\n\n"
           "  --level LEVEL         The level to pass; textbook by default.\n"
           "                          correct   small tests, for any right method\n"
           "                          textbook  larger ones, for the usual method\n"
           "                          contest   the hardest, for a fast method\n"
           "  --seed SEED           Repeats an earlier run's tests. Without it, they are new.\n"
           "  --json                Prints the result as JSON.\n"
           "  --time-limit-ms N     CPU time for each test.\n"
           "  --memory-limit-mib N  Resident memory.\n\n"
           "The other flags of gridsolve tests, such as --max-rows, work here too.\n\n"
           "The exit status is 0 if the level was passed and no answer at any level was\n"
           "wrong, 1 if not or if FILE does not compile, and 2 for bad arguments or a missing\n"
           "compiler.\n\nProblems and their functions:\n");
    for (size_t i = 0; problem_at(i); i++) {
        printf("  %-15s %s\n", problem_at(i)->id, language_function(problem_at(i)->id));
    }
    printf("\nLanguages and their limits; COMMAND gets the highest:\n");
    for (const Language *language = LANGUAGES; language < LANGUAGES + LANGUAGE_COUNT; language++) {
        printf("  %-11s %-6s %5" PRIu32 " ms  %" PRIu32 " MiB\n", language->name,
               language->extensions[0], language->time_limit_ms, language->memory_limit_mib);
    }
}

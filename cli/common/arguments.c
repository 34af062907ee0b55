#include "cli/common/arguments.h"

#include <stdio.h>

#include "api/operations/operations.h"

/* --max-rows=5 and --max_rows=5 are both the field max_rows. */
static bool add_field(Arguments *arguments, char *flag, Phrase *error) {
    char *equals = strchr(flag, '=');
    if (!equals) {
        const Phrase name = excerpt(flag, strlen(flag));
        *error = phrase("%s needs a value, as in %s=VALUE", name.text, name.text);
        return false;
    }
    if (arguments->field_count == MAX_FLAGS) {
        *error = phrase("there may be %d flags at most", MAX_FLAGS);
        return false;
    }
    *equals = '\0';
    char *name = flag + strlen("--");
    for (char *dash = strchr(name, '-'); dash; dash = strchr(dash, '-')) {
        *dash = '_';
    }
    arguments->fields[arguments->field_count++] = (ApiParameter){.name = name, .value = equals + 1};
    return true;
}

static bool add_word(Arguments *arguments, const char *word, Phrase *error) {
    if (!arguments->problem) {
        Fault fault = {0};
        arguments->problem = problem_find(word, strlen(word), &fault);
        *error = fault.detail;
        return arguments->problem != NULL;
    }
    if (arguments->path) {
        *error = phrase("\"%s\" is one argument too many; give fields as --FIELD=VALUE",
                        excerpt(word, strlen(word)).text);
        return false;
    }
    arguments->path = word;
    return true;
}

bool arguments_read(Arguments *arguments, int argc, char **argv, Phrase *error) {
    *arguments = (Arguments){0};
    for (int i = 2; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            *arguments = (Arguments){.wants_help = true};
            return true;
        }
        if (strcmp(argv[i], "--text") == 0) {
            arguments->wants_text = true;
        } else if (!(strncmp(argv[i], "--", 2) == 0 ? add_field(arguments, argv[i], error)
                                                    : add_word(arguments, argv[i], error))) {
            return false;
        }
    }
    *error = phrase("%s needs a problem, one of: %s", argv[1], problem_list().text);
    return arguments->problem != NULL;
}

static void print_flags(const Operation *operation, const Problem *problem) {
    Call call = {.operation = operation, .problem = problem};
    operation_prepare(&call);
    printf("  %-9s", operation->name);
    for (const FieldSpec *field = call.schema.fields; field->name; field++) {
        if (!spec_is_body_only(field)) {
            printf(" --%s", field->name);
        }
    }
    putchar('\n');
}

void arguments_print_help(void) {
    printf("Usage: gridsolve OPERATION PROBLEM [FILE] [--FIELD=VALUE]... [--text]\n"
           "       gridsolve package PROBLEM FOLDER [--FIELD=VALUE]...\n\n"
           "An operation prints what the server would send. It reads a grid as text, or a JSON\n"
           "object of fields, from FILE or stdin; one that takes no grid reads only a FILE.\n"
           "--text draws the solution. The exit status is 0, or 1 if check finds the submission\n"
           "wrong, or 2 for bad input.\n\n"
           "package writes a Kattis problem package, and takes the fields of tests.\n\n"
           "The problems, their operations, and the fields that can be flags:\n");
    for (size_t i = 0; problem_at(i); i++) {
        printf("\n%s\n", problem_at(i)->id);
        for (OperationId id = 0; id < OPERATION_COUNT; id++) {
            if (OPERATIONS[id].takes_problem) {
                print_flags(&OPERATIONS[id], problem_at(i));
            }
        }
    }
}

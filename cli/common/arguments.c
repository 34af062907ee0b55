#include "cli/common/arguments.h"

#include <stdio.h>

#include "api/operations/operations.h"

static void replace_all(char *text, char old, char new) {
    for (char *at = strchr(text, old); at; at = strchr(at + 1, old)) {
        *at = new;
    }
}

static bool is_flag(const char *argument) {
    return strncmp(argument, "--", 2) == 0;
}

/* Reads --max-rows=5, --max_rows=5 or --max-rows 5 as the field max_rows. In the last form, it
 * moves *index on to the value. */
static bool add_field(Arguments *arguments, int argc, char **argv, int *index, Phrase *error) {
    char *flag = argv[*index];
    char *equals = strchr(flag, '=');
    if (!equals && (*index + 1 == argc || is_flag(argv[*index + 1]))) {
        const Phrase name = excerpt(flag, strlen(flag));
        *error = phrase("%s needs a value, as in %s=VALUE", name.text, name.text);
        return false;
    }
    if (arguments->field_count == MAX_FLAGS) {
        *error = phrase("there may be %d flags at most", MAX_FLAGS);
        return false;
    }
    if (equals) {
        *equals = '\0';
    }
    char *name = flag + strlen("--");
    replace_all(name, '-', '_');
    arguments->fields[arguments->field_count++] =
        (ApiParameter){.name = name, .value = equals ? equals + 1 : argv[++*index]};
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
    bool takes_flags = true;
    for (int i = 2; i < argc; i++) {
        const char *argument = strcmp(argv[i], "-h") == 0 ? "--help" : argv[i];
        if (!takes_flags || !is_flag(argument)) {
            if (!add_word(arguments, argv[i], error)) {
                return false;
            }
        } else if (strcmp(argument, "--") == 0) {
            takes_flags = false;
        } else if (strcmp(argument, "--help") == 0) {
            *arguments = (Arguments){.wants_help = true};
            return true;
        } else if (strcmp(argument, "--text") == 0 || strcmp(argument, "--json") == 0) {
            arguments->wants_text = strcmp(argument, "--text") == 0;
            arguments->wants_json = !arguments->wants_text;
        } else if (!add_field(arguments, argc, argv, &i, error)) {
            return false;
        }
    }
    *error = phrase("%s needs a problem, one of: %s", argv[1], problem_list().text);
    return arguments->problem != NULL;
}

const char *arguments_find(const Arguments *arguments, const char *name) {
    for (size_t i = 0; i < arguments->field_count; i++) {
        if (strcmp(arguments->fields[i].name, name) == 0) {
            return arguments->fields[i].value;
        }
    }
    return NULL;
}

static void print_flags(const Operation *operation, const Problem *problem) {
    Call call = {.operation = operation, .problem = problem};
    operation_prepare(&call);
    printf("  %-9s", operation->name);
    for (const FieldSpec *field = call.schema.fields; field->name; field++) {
        if (!spec_is_body_only(field)) {
            Phrase flag = phrase("%s", field->name);
            replace_all(flag.text, '_', '-');
            printf(" --%s", flag.text);
        }
    }
    putchar('\n');
}

void arguments_print_help(void) {
    printf("Usage: gridsolve OPERATION PROBLEM [FILE] [--FIELD VALUE]... [--text]\n"
           "       gridsolve package PROBLEM FOLDER [--FIELD VALUE]...\n\n"
           "An operation prints the JSON that the server would send, or plain text with --text.\n"
           "It reads a grid as text, or a JSON object of fields, from FILE or stdin. An operation\n"
           "that takes no grid leaves stdin alone. The exit status is 0, or 1 if check finds the\n"
           "submission wrong, or 2 for bad input.\n\n"
           "package writes a Kattis problem package, and takes the fields of tests.\n\n"
           "--max-rows 5, --max-rows=5 and --max_rows=5 are the same. Nothing after -- is a flag.\n"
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

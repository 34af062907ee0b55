/* The arguments of a command that needs no server: PROBLEM [PATH] [--FIELD VALUE]... [--text]. */
#pragma once

#include "api/base/request.h"

enum { MAX_FLAGS = 64 };

typedef struct {
    const Problem *problem;
    const char *path; /* NULL if there is none. */
    ApiParameter fields[MAX_FLAGS];
    size_t field_count;
    bool wants_text, wants_json; /* With neither flag, each command has its own default. */
    bool wants_help;
} Arguments;

/* Reads what follows the command. The fields point into `argv`, which is changed for them. False,
 * with one line in *error, for a bad argument. After --help, nothing else is set. */
bool arguments_read(Arguments *arguments, int argc, char **argv, Phrase *error);

/* The value of the field, or NULL if no flag gives it. */
const char *arguments_find(const Arguments *arguments, const char *name);

/* On stdout. */
void arguments_print_help(void);

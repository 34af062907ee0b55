/* The arguments of `gridsolve judge`. */
#pragma once

#include "cli/common/arguments.h"
#include "cli/run/run.h"
#include "exercises/languages.h"

typedef struct {
    Arguments arguments;      /* The fields that remain in it are for `tests`. */
    const Language *language; /* Of arguments.path. NULL if there is a command instead. */
    char *const *command;
    Level level; /* The one to pass. */
    RunLimits limits;
} JudgeOptions;

/* False, with one line in *error, for a bad argument. After --help, nothing else is set. */
bool options_read(JudgeOptions *options, int argc, char **argv, Phrase *error);

/* On stdout. */
void options_print_help(void);

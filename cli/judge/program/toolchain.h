/* How each language is compiled and run. */
#pragma once

#include "api/base/phrase.h"
#include "api/base/span.h"
#include "exercises/languages.h"

/* A command is words with a space between them, to be run in the folder that has the source. */
typedef struct {
    Phrase file_name;
    Phrase compile, run;
    /* Then `compile` only checks the syntax. It does that best without a driver round the code. */
    bool is_interpreted;
    /* A slower build that reports where it crashes. Empty if the usual one does. */
    Phrase debug_compile, debug_run;
    const char *debian_package;
} Toolchain;

/* `whole_program` is the source, or NULL if a driver is the program. */
Toolchain toolchain_for(const Language *language, const Span *whole_program, uint64_t memory_mib);

/* What has to be known of a learner's source before it can be compiled. */
#pragma once

#include "api/base/phrase.h"
#include "api/base/span.h"
#include "exercises/languages.h"

/* Whether the code needs a driver: it names `Solution` or the function, and does not read stdin.
 * Comments do not count. */
bool source_is_function(const Language *language, Span code, const char *function);

/* Java ties both a file's name and the command that runs it to the classes inside. */
typedef struct {
    Phrase file_name;
    Phrase main_class; /* With its package. */
} JavaNames;

JavaNames source_java_names(Span code);

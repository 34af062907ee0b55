/* The real program as a child process. It dies with the thread that started it. */
#pragma once

#include <stdio.h>
#include <sys/types.h>

#include "api/base/phrase.h"

typedef struct {
    pid_t pid;
    FILE *errors;      /* Its standard error, after the first line. */
    Phrase first_line; /* Empty if it ended without one. */
    unsigned port;     /* 0 unless that line says where it listens. */
} Child;

/* What child_start runs: the program as it was built, unless a test says otherwise. */
extern const char *child_program;

/* `words` are separated by spaces: first any VARIABLE=value, which are all the settings that it
 * inherits, then the arguments. Its standard output is `output_fd`. */
Child child_start(const char *words, int output_fd);

/* Returns its exit status, or minus the signal that killed it. The rest of its standard error, such
 * as a sanitizer's report, is passed on to ours. */
int child_wait(Child *child);

/* A field of /proc/PID/status, such as "VmRSS", which is in KiB. */
size_t child_status(const Child *child, const char *field);
size_t child_descriptors(const Child *child);

/* The value of a series, such as "gridsolve_ready", in the text of /metrics, or -1. */
double metric_in(const char *text, const char *series);

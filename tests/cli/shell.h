/* Runs the program through a shell, as its users do. */
#pragma once

#include <stddef.h>

typedef struct {
    int status;
    const char *out, *err; /* They last until the next run. */
} Run;

/* A checked fixture: the test works in a new folder, and "gridsolve" is the program. */
void shell_set_up(void);
void shell_tear_down(void);

void write_file(const char *path, const char *text);

/* Fails the test, and shows the text, unless each of the parts between "…" is in it, in order. */
void assert_like(const char *text, const char *pattern);

/* Requires status 2, nothing on stdout, and one line like the pattern on stderr. */
void assert_refused(Run run, const char *pattern);

__attribute__((format(printf, 1, 2))) Run shell(const char *format, ...);

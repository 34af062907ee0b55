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

__attribute__((format(printf, 1, 2))) Run shell(const char *format, ...);

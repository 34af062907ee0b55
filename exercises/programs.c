#include "exercises/programs.h"

#include <string.h>

/* The build writes this table; see cmake/programs.cmake. */
extern const Asset PROGRAMS[];

const Asset *programs_find(const char *name) {
    for (const Asset *file = PROGRAMS; file->name; file++) {
        if (strcmp(file->name, name) == 0) {
            return file;
        }
    }
    return NULL;
}

const Asset *programs_next(const char *prefix, const Asset *previous) {
    for (const Asset *file = previous ? previous + 1 : PROGRAMS; file->name; file++) {
        if (strncmp(file->name, prefix, strlen(prefix)) == 0) {
            return file;
        }
    }
    return NULL;
}

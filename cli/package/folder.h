/* The folder that a package is written to. After a failure it ignores what follows, so a writer
 * need only look at `error` once, at the end. */
#pragma once

#include <stdio.h>

#include "api/base/phrase.h"

typedef struct {
    const char *path;
    Phrase error; /* Empty while all is well. */
} Folder;

/* Whether the path is an empty folder, or nothing yet. */
bool folder_is_free(Folder *folder);

/* Writes a new file, and makes the folders that lead to it. */
void folder_write(Folder *folder, const char *name, const void *bytes, size_t size);

/* The folder that a package is written to, whole or not at all. After a failure it ignores what
 * follows, so a writer need only look at `error` once, at the end. */
#pragma once

#include <signal.h>
#include <stdio.h>

#include "api/base/buffer.h"
#include "api/base/phrase.h"

typedef struct {
    const char *path;
    Phrase error;          /* Empty while all is well. */
    struct MadePath *made; /* The new files and folders, the latest first. */
    sigset_t former_mask;
} Folder;

/* Whether the path is an empty folder, or nothing yet. */
bool folder_is_free(Folder *folder);

/* Holds back signals until folder_close, so that Ctrl-C cannot stop the writer halfway. */
void folder_open(Folder *folder);

/* Writes a new file, and makes the folders that lead to it. */
void folder_write(Folder *folder, const char *name, const void *bytes, size_t size);

/* Writes the text as a new file, and empties it. */
void folder_flush(Folder *folder, const char *name, Buffer *text);

/* Removes all that was made if there is an error. */
void folder_close(Folder *folder);

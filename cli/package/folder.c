#include "cli/package/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/common/report.h"

struct MadePath {
    struct MadePath *earlier;
    char path[];
};

bool folder_is_free(Folder *folder) {
    DIR *entries = opendir(folder->path);
    if (!entries) {
        const bool is_new = errno == ENOENT && *folder->path;
        if (!is_new) {
            folder->error =
                phrase("cannot use \"%s\" as a folder: %s", folder->path, strerror(errno));
        }
        return is_new;
    }
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            folder->error = phrase("%s is not empty; name a new or empty folder", folder->path);
            break;
        }
    }
    closedir(entries);
    return !*folder->error.text;
}

void folder_open(Folder *folder) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &folder->former_mask);
}

static bool remember(Folder *folder, const char *path) {
    const size_t size = strlen(path) + 1;
    struct MadePath *made = malloc(sizeof *made + size);
    if (!made) {
        remove(path);
        errno = ENOMEM;
        return false;
    }
    made->earlier = folder->made;
    memcpy(made->path, path, size);
    folder->made = made;
    return true;
}

/* On failure, `path` is left cut short at the folder that could not be made. */
static bool make_parents(Folder *folder, char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0777) == 0 ? !remember(folder, path) : errno != EEXIST) {
            return false;
        }
        *slash = '/';
    }
    return true;
}

static bool make_file(Folder *folder, const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wxe");
    if (!file) {
        return false;
    }
    const bool is_written = remember(folder, path) && fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && is_written;
}

void folder_write(Folder *folder, const char *name, const void *bytes, size_t size) {
    char *path = NULL;
    if (*folder->error.text) {
        return;
    }
    if (asprintf(&path, "%s/%s", folder->path, name) < 0) {
        folder->error = phrase(NO_MEMORY);
        return;
    }
    if (!make_parents(folder, path) || !make_file(folder, path, bytes, size)) {
        folder->error = phrase("cannot write %s: %s", path, strerror(errno));
    }
    free(path);
}

void folder_flush(Folder *folder, const char *name, Buffer *text) {
    if (text->context->halt) {
        folder->error = phrase(NO_MEMORY);
    }
    folder_write(folder, name, text->data, text->size);
    buffer_free(text);
}

void folder_close(Folder *folder) {
    while (folder->made) {
        struct MadePath *made = folder->made;
        folder->made = made->earlier;
        if (*folder->error.text) {
            remove(made->path);
        }
        free(made);
    }
    sigprocmask(SIG_SETMASK, &folder->former_mask, NULL);
}

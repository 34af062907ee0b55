#include "cli/package/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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

/* A folder that cannot be made shows when its file is opened. */
static void make_parents(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
}

void folder_write(Folder *folder, const char *name, const void *bytes, size_t size) {
    if (*folder->error.text) {
        return;
    }
    char *path = NULL;
    FILE *file = NULL;
    if (asprintf(&path, "%s/%s", folder->path, name) >= 0) {
        make_parents(path);
        file = fopen(path, "wxe");
        free(path);
    }
    const bool is_written = file && fwrite(bytes, 1, size, file) == size;
    if (!file || fclose(file) != 0 || !is_written) {
        folder->error = phrase("cannot write %s/%s: %s", folder->path, name, strerror(errno));
    }
}

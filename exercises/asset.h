/* A file that is compiled into the program. cmake/embed.cmake writes tables of them, each of which
 * ends with an entry that has no name. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; /* A relative path, such as "web/index.html". */
    const char *content_type;
    const char *bytes; /* A NUL follows them, so a text file is also a string. */
    size_t size;
} Asset;

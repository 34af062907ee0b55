/* The files that are compiled into the program. cmake/embed.cmake writes the table. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; /* Its path in the source tree, such as "web/index.html". */
    const char *content_type;
    const unsigned char *bytes;
    size_t size;
} Asset;

/* It ends with an entry that has no name. */
extern const Asset ASSETS[];

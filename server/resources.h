/* What the GET routes serve. None needs a worker or the budget, so all work under any load. */
#pragma once

#include "server/server.h"

extern const char TYPE_JSON[], TYPE_TEXT[];

typedef struct {
    const char *type;
    const void *bytes;
    size_t size;
    enum MHD_ResponseMemoryMode ownership;
} Content;

/* Returns nothing if it sets *fault. */
Content resource_get(Server *server, const Target *target, Fault *fault);

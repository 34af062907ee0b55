/* What the GET routes serve. None needs a worker, and all work while --max-memory is used up. */
#pragma once

#include "server/server.h"

extern const char TYPE_JSON[], TYPE_TEXT[];

typedef struct {
    const char *type;
    const void *bytes;
    size_t size;
    enum MHD_ResponseMemoryMode ownership;
} Content;

/* The bytes last as long as the request. There are none if it sets the request's fault. */
Content resource_get(Server *server, Request *request);

/* A run of bytes that grows at its end. When it cannot grow it halts its context and ignores what
 * follows, so a writer need only look at the context once, at the end. */
#pragma once

#include <string.h>

#include "solvers/base/context.h"

typedef struct {
    char *data;
    size_t size, capacity;
    Context *context; /* NULL for a buffer over the caller's own array, which cannot grow. */
} Buffer;

/* Makes the capacity exactly `capacity`, which is at least the size. Unlike growing, it only
 * returns a refusal and halts nothing, so the caller may ask for less. */
Halt buffer_resize(Buffer *buffer, size_t capacity);

bool buffer_grow(Buffer *buffer, size_t room);

/* The end of the buffer with `room` bytes free after it, or NULL. buffer_commit keeps what was
 * written there. */
static inline char *buffer_reserve(Buffer *buffer, size_t room) {
    bool fits = buffer->capacity - buffer->size >= room || buffer_grow(buffer, room);
    return fits ? buffer->data + buffer->size : NULL;
}

static inline void buffer_commit(Buffer *buffer, const char *end) {
    buffer->size = (size_t)(end - buffer->data);
}

static inline void buffer_append(Buffer *buffer, const char *bytes, size_t size) {
    char *end = size ? buffer_reserve(buffer, size) : NULL;
    if (end) {
        memcpy(end, bytes, size);
        buffer->size += size;
    }
}

static inline void buffer_puts(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

__attribute__((format(printf, 2, 3))) void buffer_printf(Buffer *buffer, const char *format, ...);

/* The bytes are the buffer's own, not the context's: context_rewind leaves them. */
void buffer_free(Buffer *buffer);

/* A command's input and output, each held whole in a buffer. */
#pragma once

#include "api/base/buffer.h"
#include "api/base/phrase.h"
#include "api/base/span.h"

/* Appends the file, or stdin if the path is "-". */
bool read_file(const char *path, Buffer *input, Phrase *error);

/* Writes to stdout. If that fails, or memory ran out for the buffer, it says so on stderr. */
bool print_result(const Buffer *result);

static inline Span contents(const Buffer *buffer) {
    return buffer->data ? (Span){buffer->data, buffer->data + buffer->size} : span_of("");
}

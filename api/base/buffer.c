#include "api/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>

Halt buffer_resize(Buffer *buffer, size_t capacity) {
    Allocator *allocator = buffer->context->allocator;
    void *block = buffer->data;
    const Halt refusal = allocator->resize(allocator, &block, buffer->capacity, capacity);
    if (refusal == HALT_NONE) {
        buffer->data = block;
        buffer->capacity = capacity;
    }
    return refusal;
}

bool buffer_grow(Buffer *buffer, size_t room) {
    enum { FIRST_CAPACITY = 512, DOUBLING_ENDS = 32 << 20 };
    if (!buffer->context || !context_spend(buffer->context, room)) {
        return false;
    }
    /* Spare capacity counts against the memory budget, so a large buffer grows by less. */
    size_t capacity =
        buffer->capacity + buffer->capacity / (buffer->capacity < DOUBLING_ENDS ? 1 : 4);
    size_t needed = buffer->size + room;
    needed = needed < FIRST_CAPACITY ? FIRST_CAPACITY : needed;
    const Halt refusal = buffer_resize(buffer, capacity < needed ? needed : capacity);
    return refusal == HALT_NONE || context_halt(buffer->context, refusal);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t room = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *end = buffer_reserve(buffer, room);
    if (end) {
        va_start(arguments, format);
        buffer->size += (size_t)vsnprintf(end, room, format, arguments);
        va_end(arguments);
    }
}

void buffer_free(Buffer *buffer) {
    if (buffer->data) {
        buffer->size = 0;
        buffer_resize(buffer, 0);
    }
}

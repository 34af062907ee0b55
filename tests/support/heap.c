#include "tests/support/heap.h"

#include <stdlib.h>
#include <string.h>

static Halt resize(Allocator *self, void **block, size_t old_size, size_t new_size) {
    Heap *heap = (Heap *)self;
    if (new_size == 0) {
        free(*block);
        *block = NULL;
        heap->bytes -= old_size;
        return HALT_NONE;
    }
    heap->requests++;
    if (heap->fail_at && (heap->requests == heap->fail_at ||
                          (heap->keep_failing && heap->requests > heap->fail_at))) {
        return HALT_MEMORY_BUSY;
    }
    char *moved = realloc(*block, new_size);
    if (!moved) {
        return HALT_MEMORY_LIMIT;
    }
    /* The server reuses memory, so nothing may count on it being clear. */
    if (new_size > old_size) {
        memset(moved + old_size, 0xA5, new_size - old_size);
    }
    *block = moved;
    heap->bytes += new_size - old_size;
    heap->peak_bytes = heap->bytes > heap->peak_bytes ? heap->bytes : heap->peak_bytes;
    return HALT_NONE;
}

Heap heap_make(void) {
    return (Heap){.allocator = {resize}};
}

#include "solvers/base/context.h"

#include <assert.h>
#include <stdalign.h>
#include <string.h>

struct Allocation {
    Allocation *older;
    size_t size;
    Mark mark;
    alignas(max_align_t) unsigned char bytes[];
};

/* Memory is soon written, so taking it counts as work. That stops a large job with a small
 * allowance before it has begun. */
enum { BYTES_PER_WORK_UNIT = 4 };

Context context_make(Allocator *allocator) {
    return (Context){.allocator = allocator, .work_left = UINT64_MAX};
}

bool context_halt(Context *context, Halt reason) {
    assert(reason != HALT_NONE);
    if (context->halt == HALT_NONE) {
        context->halt = reason;
    }
    return false;
}

bool context_renew(Context *context) {
    if (context->halt || !context->pacer) {
        return context_halt(context, HALT_WORK_LIMIT);
    }
    const Halt reason = context->pacer->await_slice(context->pacer);
    context->work_left = WORK_SLICE;
    return reason == HALT_NONE || context_halt(context, reason);
}

void *context_alloc(Context *context, size_t count, size_t item_size) {
    size_t size = 0;
    if (__builtin_mul_overflow(count, item_size, &size) || size > SIZE_MAX / 2) {
        context_halt(context, HALT_MEMORY_LIMIT);
        return NULL;
    }
    if (!context_spend(context, size / BYTES_PER_WORK_UNIT)) {
        return NULL;
    }
    size += sizeof(Allocation);
    void *block = NULL;
    Halt refusal = context->allocator->resize(context->allocator, &block, 0, size);
    if (refusal != HALT_NONE) {
        context_halt(context, refusal);
        return NULL;
    }
    Allocation *allocation = block;
    allocation->older = context->newest;
    allocation->size = size;
    allocation->mark = context->allocations++;
    context->newest = allocation;
    return allocation->bytes;
}

void *context_alloc_filled(Context *context, size_t count, size_t item_size, uint8_t byte) {
    enum { CHUNK = 1 << 20 };
    unsigned char *bytes = context_alloc(context, count, item_size);
    size_t size = bytes ? count * item_size : 0;
    for (size_t done = 0; done < size; done += CHUNK) {
        if (!context_spend(context, 0)) {
            return NULL;
        }
        memset(bytes + done, byte, size - done < CHUNK ? size - done : CHUNK);
    }
    return bytes;
}

void *context_zalloc(Context *context, size_t count, size_t item_size) {
    return context_alloc_filled(context, count, item_size, 0);
}

static void release(Context *context, Allocation **link) {
    Allocation *allocation = *link;
    void *block = allocation;
    *link = allocation->older;
    context->allocator->resize(context->allocator, &block, allocation->size, 0);
}

void context_free(Context *context, const void *block) {
    for (Allocation **link = &context->newest; *link; link = &(*link)->older) {
        if ((*link)->bytes == block) {
            release(context, link);
            return;
        }
    }
}

Mark context_mark(const Context *context) {
    return context->allocations;
}

void context_rewind(Context *context, Mark mark) {
    assert(mark <= context->allocations);
    while (context->newest && context->newest->mark >= mark) {
        release(context, &context->newest);
    }
}

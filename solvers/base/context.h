/* What every computation runs in: its memory, its stop signal and its allowance of work.
 *
 * A function that takes a context and returns false or NULL has halted, and `halt` says why. A
 * halted context stays halted. The context owns all that was allocated from it, so a function that
 * halts just returns: whoever made the context frees everything with context_rewind.
 */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    HALT_NONE,
    HALT_MEMORY_BUSY,  /* Others hold the memory; it may be there later. */
    HALT_MEMORY_LIMIT, /* It could never fit. */
    HALT_STOPPED,      /* The stop signal was raised. */
    HALT_WORK_LIMIT,   /* The allowance of work ran out, or the pacer would not renew it. */
} Halt;

typedef struct Allocator Allocator;
struct Allocator {
    /* Like realloc, from NULL and 0 to allocate and down to 0 to free. Freeing cannot fail, and
     * any other failure leaves *block as it was. */
    Halt (*resize)(Allocator *self, void **block, size_t old_size, size_t new_size);
};

/* Is asked between slices of work whether to go on, and may keep the thread waiting meanwhile. */
typedef struct Pacer Pacer;
struct Pacer {
    Halt (*await_slice)(Pacer *self);
};

typedef struct Allocation Allocation;

typedef struct {
    Allocator *allocator;
    const atomic_bool *stop; /* Raised by another thread; NULL if there is none. */
    uint64_t work_left;      /* A unit is about one cell, hole or byte looked at. */
    Pacer *pacer; /* Renews `work_left`. Without one, the context halts when that runs out. */
    Halt halt;
    Allocation *newest;
    uint64_t allocations;
} Context;

/* Long loops report their work in pieces of about this size, well under a millisecond each. */
enum { WORK_STRIDE = 1 << 14 };

/* What a pacer grants at a time: up to a few milliseconds. */
enum { WORK_SLICE = 1 << 18 };

/* A context with no stop signal and no limit on work. */
Context context_make(Allocator *allocator);

/* Room for `count` items, which may be none. context_zalloc clears it. */
void *context_alloc(Context *context, size_t count, size_t item_size);
void *context_zalloc(Context *context, size_t count, size_t item_size);

/* The same with every byte set. Unlike memset, it checks the stop signal as it goes. */
void *context_alloc_filled(Context *context, size_t count, size_t item_size, uint8_t byte);

/* Frees one allocation early. NULL is ignored. */
void context_free(Context *context, const void *block);

/* context_rewind frees all that was allocated since the mark was taken; mark 0 is the start. */
typedef uint64_t Mark;
Mark context_mark(const Context *context);
void context_rewind(Context *context, Mark mark);

/* Halts the context, unless it has halted already. Returns false. */
bool context_halt(Context *context, Halt reason);

/* For context_spend, when the allowance has run out. */
bool context_renew(Context *context);

/* Accounts for `work` units, and tells whether to go on. */
static inline bool context_spend(Context *context, uint64_t work) {
    if (context->stop && atomic_load_explicit(context->stop, memory_order_relaxed)) {
        return context_halt(context, HALT_STOPPED);
    }
    if (work > context->work_left) {
        return context_renew(context);
    }
    context->work_left -= work;
    return context->halt == HALT_NONE;
}

/* context_spend for a loop of cheap steps: only every WORK_STRIDE-th step reports. */
static inline bool context_step(Context *context, size_t step) {
    return step % WORK_STRIDE != WORK_STRIDE - 1 || context_spend(context, WORK_STRIDE);
}

/* Where the piece of work that begins at `start` ends, in a loop over `count` items. */
static inline size_t stride_end(size_t start, size_t count) {
    return count - start > WORK_STRIDE ? start + WORK_STRIDE : count;
}

/* The memory that all requests share, --max-memory.
 *
 * The bound is on resident memory, so it must not depend on malloc giving anything back. All but
 * small blocks are mapped pages, charged in full. Freed mappings are kept for reuse, since fresh
 * pages cost more than most solves, and they are unmapped as soon as their room is needed.
 *
 * Any thread may use the budget. An account belongs to one thread at a time.
 */
#pragma once

#include <pthread.h>

#include "solvers/base/context.h"

enum { MAX_SPARES = 64 };

typedef struct {
    void *pages;
    size_t size;
} Spare;

typedef struct {
    size_t limit_bytes;
    size_t overdraft_bytes; /* How far past the limit some accounts may take it. */
    atomic_size_t used_bytes;

    pthread_mutex_t lock;     /* Guards the rest. */
    Spare spares[MAX_SPARES]; /* The oldest first. */
    size_t spare_count;
    atomic_size_t spare_bytes; /* It may be read without the lock. */
    size_t stale_count;        /* How many of them were there at the last budget_trim. */
} Budget;

/* One request's share. It is refused with HALT_MEMORY_LIMIT if it would pass the limit all by
 * itself, and else with HALT_MEMORY_BUSY. */
typedef struct {
    Allocator allocator;
    Budget *budget;
    size_t used_bytes;
    bool may_overdraw; /* For small requests, so that large ones cannot keep them out. */
} Account;

void budget_init(Budget *budget, size_t limit_bytes);
void budget_destroy(Budget *budget);

Account budget_account(Budget *budget);

/* What a block of this size is charged. */
size_t budget_charge(size_t size);

/* Unmaps the spares that nobody has wanted since the last call. */
void budget_trim(Budget *budget);

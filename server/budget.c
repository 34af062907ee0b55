#include "server/budget.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    PAGE = 4 << 10,
    HUGE_PAGE = 2 << 20,
    LARGEST_SPARE = 32 << 20,
    MOST_SPARE_BYTES = 128 << 20,
};

static bool is_mapped(size_t size) {
#ifdef GRIDSOLVE_SANITIZED
    (void)size;
    return false; /* A sanitizer sees the ends of a block only if it comes from malloc. */
#else
    return size > PAGE;
#endif
}

/* Sizes are rounded up to four a doubling, so that a spare is likely to fit another request. */
static size_t charge_for(size_t size) {
    if (size <= PAGE) {
        return size;
    }
    size_t step = PAGE;
    while (step < HUGE_PAGE && step * 8 < size) {
        step *= 2;
    }
    return (size + step - 1) / step * step;
}

static Spare remove_spare(Budget *budget, size_t index) {
    Spare spare = budget->spares[index];
    budget->spare_count--;
    budget->spare_bytes -= spare.size;
    budget->stale_count -= index < budget->stale_count;
    memmove(budget->spares + index, budget->spares + index + 1,
            (budget->spare_count - index) * sizeof spare);
    return spare;
}

static void unmap_oldest_spare(Budget *budget) {
    Spare spare = remove_spare(budget, 0);
    munmap(spare.pages, spare.size);
}

/* Takes a spare of exactly this size. If there is none, makes room for fresh pages. */
static void *take_spare(Budget *budget, size_t size) {
    void *pages = NULL;
    pthread_mutex_lock(&budget->lock);
    for (size_t i = budget->spare_count; i-- > 0 && !pages;) {
        if (budget->spares[i].size == size) {
            pages = remove_spare(budget, i).pages;
        }
    }
    while (budget->spare_count && budget->used_bytes + budget->spare_bytes > budget->limit_bytes) {
        unmap_oldest_spare(budget);
    }
    pthread_mutex_unlock(&budget->lock);
    return pages;
}

/* The block is no longer charged. */
static void release(Budget *budget, void *block, size_t size) {
    if (!is_mapped(size)) {
        free(block);
        return;
    }
    if (size > LARGEST_SPARE) {
        munmap(block, size);
        return;
    }
    pthread_mutex_lock(&budget->lock);
    if (budget->spare_count == MAX_SPARES) {
        unmap_oldest_spare(budget);
    }
    budget->spares[budget->spare_count++] = (Spare){.pages = block, .size = size};
    budget->spare_bytes += size;
    while (budget->spare_count &&
           (budget->spare_bytes > MOST_SPARE_BYTES ||
            budget->used_bytes + budget->spare_bytes > budget->limit_bytes)) {
        unmap_oldest_spare(budget);
    }
    pthread_mutex_unlock(&budget->lock);
}

static void *map_pages(void *old_pages, size_t old_size, size_t size) {
    void *pages =
        old_pages ? mremap(old_pages, old_size, size, MREMAP_MAYMOVE)
                  : mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages != MAP_FAILED && size >= HUGE_PAGE) {
        madvise(pages, size, MADV_HUGEPAGE); /* One fault in place of 512. */
    }
    return pages == MAP_FAILED ? NULL : pages;
}

/* Both sizes are charges. They differ, and at least one of them is mapped. */
static void *reallocate(Budget *budget, void *block, size_t old_size, size_t size) {
    void *moved = is_mapped(size) ? take_spare(budget, size) : malloc(size);
    if (!moved && is_mapped(size)) {
        if (is_mapped(old_size)) {
            return map_pages(block, old_size, size);
        }
        moved = map_pages(NULL, 0, size);
    }
    if (moved && block) {
        memcpy(moved, block, old_size < size ? old_size : size);
        release(budget, block, old_size);
    }
    return moved;
}

static Halt charge(Account *account, size_t bytes) {
    Budget *budget = account->budget;
    if (bytes > budget->limit_bytes - account->used_bytes) {
        return HALT_MEMORY_LIMIT;
    }
    size_t used = budget->used_bytes;
    do {
        if (bytes > budget->limit_bytes - used) {
            return HALT_MEMORY_BUSY;
        }
    } while (!atomic_compare_exchange_weak(&budget->used_bytes, &used, used + bytes));
    account->used_bytes += bytes;
    return HALT_NONE;
}

static void refund(Account *account, size_t bytes) {
    account->used_bytes -= bytes;
    account->budget->used_bytes -= bytes;
}

static Halt resize(Allocator *self, void **block, size_t old_size, size_t new_size) {
    Account *account = (Account *)self;
    const size_t old_charge = charge_for(old_size);
    const size_t new_charge = charge_for(new_size);
    if (new_size == 0) {
        refund(account, old_charge);
        release(account->budget, *block, old_charge);
        *block = NULL;
        return HALT_NONE;
    }
    const size_t growth = new_charge > old_charge ? new_charge - old_charge : 0;
    Halt refusal = charge(account, growth);
    if (refusal != HALT_NONE || (new_charge == old_charge && is_mapped(new_size))) {
        return refusal;
    }
    void *moved = is_mapped(old_size) || is_mapped(new_size)
                      ? reallocate(account->budget, *block, old_charge, new_charge)
                      : realloc(*block, new_size);
    if (!moved) {
        refund(account, growth);
        return HALT_MEMORY_BUSY;
    }
    refund(account, old_charge + growth - new_charge);
    *block = moved;
    return HALT_NONE;
}

void budget_init(Budget *budget, size_t limit_bytes) {
    *budget = (Budget){.limit_bytes = limit_bytes, .lock = PTHREAD_MUTEX_INITIALIZER};
}

void budget_destroy(Budget *budget) {
    while (budget->spare_count) {
        unmap_oldest_spare(budget);
    }
}

Account budget_account(Budget *budget) {
    return (Account){.allocator = {resize}, .budget = budget};
}

void budget_trim(Budget *budget) {
    pthread_mutex_lock(&budget->lock);
    while (budget->stale_count) {
        unmap_oldest_spare(budget);
    }
    budget->stale_count = budget->spare_count;
    pthread_mutex_unlock(&budget->lock);
}

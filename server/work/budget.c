#include "server/work/budget.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    PAGE = 4 << 10,
    HUGE_PAGE = 2 << 20,
    LARGEST_SPARE = 32 << 20,
    MAX_SPARE_BYTES = 128 << 20,
    NO_SPARE = MAX_SPARES,
};

static bool is_mapped(size_t size) {
#ifdef GRIDSOLVE_ADDRESS_SANITIZER
    (void)size;
    return false; /* AddressSanitizer sees the ends of a block only if it comes from malloc. */
#else
    return size > PAGE;
#endif
}

/* Sizes are rounded up to four a doubling, so that a spare is likely to fit another request. */
size_t budget_charge(size_t size) {
    if (size <= PAGE) {
        return size;
    }
    size_t step = PAGE;
    while (step < HUGE_PAGE && step * 8 < size) {
        step *= 2;
    }
    return (size + step - 1) / step * step;
}

static Halt charge(Account *account, size_t bytes) {
    Budget *budget = account->budget;
    if (bytes > budget->limit_bytes - account->used_bytes) {
        return HALT_MEMORY_LIMIT;
    }
    const size_t limit =
        budget->limit_bytes + (account->may_overdraw ? budget->overdraft_bytes : 0);
    size_t used = budget->used_bytes;
    do {
        if (bytes > 0 && used + bytes > limit) {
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

/* These four need the lock. */
static size_t find_spare(const Budget *budget, size_t size) {
    for (size_t i = budget->spare_count; i-- > 0;) {
        if (budget->spares[i].size == size) {
            return i;
        }
    }
    return NO_SPARE;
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

static void unmap_excess_spares(Budget *budget) {
    while (budget->spare_count &&
           (budget->spare_bytes > MAX_SPARE_BYTES ||
            budget->used_bytes + budget->spare_bytes > budget->limit_bytes)) {
        unmap_oldest_spare(budget);
    }
}

static bool has_spare(Budget *budget, size_t size) {
    pthread_mutex_lock(&budget->lock);
    const bool found = find_spare(budget, size) != NO_SPARE;
    pthread_mutex_unlock(&budget->lock);
    return found;
}

/* Maps, or remaps, pages that have been charged. */
static void *map_pages(Budget *budget, void *old_pages, size_t old_size, size_t size) {
    pthread_mutex_lock(&budget->lock);
    const size_t index = old_pages ? NO_SPARE : find_spare(budget, size);
    void *pages = index == NO_SPARE ? NULL : remove_spare(budget, index).pages;
    unmap_excess_spares(budget);
    pthread_mutex_unlock(&budget->lock);
    if (pages) {
        return pages;
    }
    pages = old_pages
                ? mremap(old_pages, old_size, size, MREMAP_MAYMOVE)
                : mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages != MAP_FAILED && size >= HUGE_PAGE) {
        madvise(pages, size, MADV_HUGEPAGE); /* One fault in place of 512. */
    }
    return pages == MAP_FAILED ? NULL : pages;
}

/* A block stays charged until it is unmapped or has become a spare. Otherwise another thread could
 * take its room while it is still resident. */
static void release(Account *account, void *block, size_t size) {
    Budget *budget = account->budget;
    const size_t charged = budget_charge(size);
    if (!is_mapped(size)) {
        free(block);
        refund(account, charged);
    } else if (charged > LARGEST_SPARE) {
        munmap(block, charged);
        refund(account, charged);
    } else {
        pthread_mutex_lock(&budget->lock);
        if (budget->spare_count == MAX_SPARES) {
            unmap_oldest_spare(budget);
        }
        budget->spares[budget->spare_count++] = (Spare){.pages = block, .size = charged};
        budget->spare_bytes += charged;
        refund(account, charged);
        unmap_excess_spares(budget);
        pthread_mutex_unlock(&budget->lock);
    }
}

/* For two sizes that are both mapped, or neither. It needs room only for the difference. */
static Halt resize_in_place(Account *account, void **block, size_t old_size, size_t new_size) {
    const size_t old_charge = budget_charge(old_size);
    const size_t new_charge = budget_charge(new_size);
    const size_t growth = new_charge > old_charge ? new_charge - old_charge : 0;
    Halt refusal = charge(account, growth);
    if (refusal != HALT_NONE || (new_charge == old_charge && is_mapped(new_size))) {
        return refusal;
    }
    void *moved = is_mapped(new_size) ? map_pages(account->budget, *block, old_charge, new_charge)
                                      : realloc(*block, new_size);
    if (!moved) {
        refund(account, growth);
        return HALT_MEMORY_BUSY;
    }
    if (new_charge < old_charge) {
        refund(account, old_charge - new_charge);
    }
    *block = moved;
    return HALT_NONE;
}

/* Copies to a new block, and so needs room for both. */
static Halt move(Account *account, void **block, size_t old_size, size_t new_size) {
    void *moved = NULL;
    Halt refusal = resize_in_place(account, &moved, 0, new_size);
    if (moved) {
        memcpy(moved, *block, old_size < new_size ? old_size : new_size);
        release(account, *block, old_size);
        *block = moved;
    }
    return refusal;
}

static Halt resize(Allocator *self, void **block, size_t old_size, size_t new_size) {
    Account *account = (Account *)self;
    if (new_size == 0) {
        release(account, *block, old_size);
        *block = NULL;
        return HALT_NONE;
    }
    if (*block && is_mapped(old_size) != is_mapped(new_size)) {
        return move(account, block, old_size, new_size);
    }
    /* Copying to a spare is cheaper than faulting fresh pages in. */
    const bool prefers_spare = *block && is_mapped(old_size) &&
                               budget_charge(new_size) > budget_charge(old_size) &&
                               has_spare(account->budget, budget_charge(new_size));
    return prefers_spare && move(account, block, old_size, new_size) == HALT_NONE
               ? HALT_NONE
               : resize_in_place(account, block, old_size, new_size);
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

#include <string.h>
#include <sys/mman.h>

#include "server/work/budget.h"
#include "solvers/base/common.h"
#include "solvers/base/prng.h"
#include "tests/support/suite.h"

enum { KIB = 1 << 10, MIB = 1 << 20, LIMIT = 4 * MIB };

typedef struct {
    void *bytes;
    size_t size;
} Block;

static Budget budget;

/* The linker puts this round munmap, to show what the budget counted at that moment. */
__typeof__(munmap) real_munmap __asm__("__real_munmap"), watched_munmap __asm__("__wrap_munmap");
static atomic_size_t used_at_munmap;

int watched_munmap(void *pages, size_t size) {
    used_at_munmap = budget.used_bytes;
    return real_munmap(pages, size);
}

static Halt resize(Account *account, Block *block, size_t size) {
    Halt halt = account->allocator.resize(&account->allocator, &block->bytes, block->size, size);
    block->size = halt ? block->size : size;
    return halt;
}

START_TEST(busy_and_never_are_told_apart) {
    Account ours = budget_account(&budget);
    Account theirs = budget_account(&budget);
    Block our_block = {0};
    Block their_block = {0};
    ck_assert_int_eq(resize(&theirs, &their_block, 3 * MIB), HALT_NONE);
    ck_assert_int_eq(resize(&ours, &our_block, MIB), HALT_NONE);
    ck_assert_int_eq(resize(&ours, &(Block){0}, 1), HALT_MEMORY_BUSY);
    ck_assert_int_eq(resize(&ours, &our_block, LIMIT), HALT_MEMORY_BUSY);
    ck_assert_int_eq(resize(&ours, &our_block, LIMIT + 1), HALT_MEMORY_LIMIT);
    ck_assert_int_eq(resize(&ours, &(Block){0}, 3 * MIB + 1), HALT_MEMORY_LIMIT);
    ck_assert_int_eq(resize(&ours, &(Block){0}, SIZE_MAX / 2), HALT_MEMORY_LIMIT);
    ck_assert_uint_eq(budget.used_bytes, LIMIT);

    resize(&theirs, &their_block, 0);
    ck_assert_int_eq(resize(&ours, &our_block, LIMIT), HALT_NONE);
    resize(&ours, &our_block, 0);
}
END_TEST

START_TEST(a_block_is_charged_at_most_a_quarter_more) {
    Account account = budget_account(&budget);
    Block block = {0};
    for (size_t size = 1; size <= LIMIT; size += 1 + size / 7) {
        ck_assert_int_eq(resize(&account, &block, size), HALT_NONE);
        ck_assert_uint_ge(budget.used_bytes, size);
        ck_assert_uint_le(budget.used_bytes, size + size / 4 + 4 * KIB);
    }
    resize(&account, &block, 0);
}
END_TEST

/* Under AddressSanitizer every block comes from malloc, and there are no spares. */
#ifndef GRIDSOLVE_ADDRESS_SANITIZER
START_TEST(spares_are_reused_until_their_room_is_needed_or_they_go_stale) {
    Account account = budget_account(&budget);
    Block block = {0};
    resize(&account, &block, MIB);
    const void *first = block.bytes;
    resize(&account, &block, 0);
    ck_assert_uint_eq(budget.spare_bytes, MIB);
    resize(&account, &block, MIB - 100);
    ck_assert(block.bytes == first && budget.spare_bytes == 0);
    resize(&account, &block, 0);

    ck_assert_int_eq(resize(&account, &block, LIMIT), HALT_NONE);
    ck_assert_uint_eq(budget.spare_bytes, 0);
    resize(&account, &block, 0);
    budget_trim(&budget);
    ck_assert_uint_eq(budget.spare_bytes, LIMIT);
    budget_trim(&budget);
    ck_assert_uint_eq(budget.spare_bytes, 0);
}
END_TEST

/* Or another thread could fill its room while it is still resident. */
START_TEST(a_block_is_charged_until_it_is_unmapped) {
    budget_init(&budget, 64 * MIB);
    Account account = budget_account(&budget);
    Block block = {0};
    ck_assert_int_eq(resize(&account, &block, 64 * MIB), HALT_NONE);
    resize(&account, &block, 0);
    ck_assert_uint_eq(used_at_munmap, 64 * MIB);
}
END_TEST

START_TEST(growing_in_place_makes_spares_give_way) {
    Account account = budget_account(&budget);
    Block block = {0};
    Block other = {0};
    resize(&account, &block, MIB);
    resize(&account, &other, 2 * MIB);
    resize(&account, &other, 0);
    ck_assert_int_eq(resize(&account, &block, 3 * MIB), HALT_NONE);
    ck_assert_uint_le(budget.used_bytes + budget.spare_bytes, LIMIT);
    resize(&account, &block, 0);
}
END_TEST
#endif

static bool is_filled_with(const unsigned char *bytes, size_t size, unsigned char mark) {
    return size == 0 || (bytes[0] == mark && memcmp(bytes, bytes + 1, size - 1) == 0);
}

/* Resizes a few blocks at random. Returns its argument if all went well. */
static void *churn(void *argument) {
    Prng *prng = argument;
    Account account = budget_account(&budget);
    Block blocks[8] = {{0}};
    unsigned char marks[COUNT_OF(blocks)] = {0};
    bool is_sound = true;
    for (int round = 0; round < 2000; round++) {
        const size_t i = prng_below(prng, COUNT_OF(blocks));
        const size_t size =
            prng_chance(prng, 25) ? 0 : prng_below(prng, 2U << prng_below(prng, 21));
        const size_t before = blocks[i].size;
        const size_t kept = resize(&account, &blocks[i], size) || before < size ? before : size;
        is_sound &= is_filled_with(blocks[i].bytes, kept, marks[i]) && budget.used_bytes <= LIMIT;
        marks[i] = (unsigned char)prng_next(prng);
        if (blocks[i].size) {
            memset(blocks[i].bytes, marks[i], blocks[i].size);
        }
    }
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        resize(&account, &blocks[i], 0);
    }
    return is_sound && account.used_bytes == 0 ? argument : NULL;
}

START_TEST(threads_keep_their_bytes_and_the_limit) {
    Prng seeds[] = {{1}, {2}, {3}, {4}};
    pthread_t threads[COUNT_OF(seeds)];
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        ck_assert_int_eq(pthread_create(&threads[i], NULL, churn, &seeds[i]), 0);
    }
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        void *result = NULL;
        pthread_join(threads[i], &result);
        ck_assert_msg(result, "the thread with seed %zu found a fault", i + 1);
    }
    ck_assert_uint_le(budget.spare_bytes, LIMIT);
}
END_TEST

static void set_up(void) {
    budget_init(&budget, LIMIT);
}

static void tear_down(void) {
    ck_assert_uint_eq(budget.used_bytes, 0);
    budget_destroy(&budget);
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, busy_and_never_are_told_apart);
    tcase_add_test(tests, a_block_is_charged_at_most_a_quarter_more);
#ifndef GRIDSOLVE_ADDRESS_SANITIZER
    tcase_add_test(tests, spares_are_reused_until_their_room_is_needed_or_they_go_stale);
    tcase_add_test(tests, a_block_is_charged_until_it_is_unmapped);
    tcase_add_test(tests, growing_in_place_makes_spares_give_way);
#endif
    tcase_add_test(tests, threads_keep_their_bytes_and_the_limit);
}

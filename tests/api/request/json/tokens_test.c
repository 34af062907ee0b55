/* Skipping a run of integers is the same as reading its tokens one by one. */
#include "api/base/buffer.h"
#include "api/request/json/tokens.h"
#include "solvers/base/common.h"
#include "solvers/base/prng.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

static const char *const ODDITIES[] = {"00",
                                       "01",
                                       "007",
                                       "1.",
                                       "1.5",
                                       "1e3",
                                       "-1",
                                       "-",
                                       "\"1\"",
                                       "[1]",
                                       "\x01",
                                       "\xb1",
                                       "1234567890123456",
                                       "9007199254740993",
                                       "1 01"};

static void write_run(Prng *prng, Buffer *out) {
    const uint32_t count = prng_between(prng, 1, 100);
    const uint32_t odd = prng_below(prng, 2 * count);
    const uint32_t bound = UINT32_C(1) << prng_between(prng, 1, 20);
    const char *comma = prng_chance(prng, 50) ? "," : ", ";
    for (uint32_t i = 0; i < count; i++) {
        buffer_puts(out, comma);
        if (i == odd) {
            buffer_puts(out, ODDITIES[prng_below(prng, COUNT_OF(ODDITIES))]);
        } else {
            buffer_printf(out, "%u", prng_below(prng, bound));
        }
    }
}

START_TEST(only_short_integers_and_commas_are_skipped) {
    enum { SEEDS = 20000 };
    size_t total = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Prng prng = {seed};
        char text[2000];
        Buffer run = {.data = text, .capacity = sizeof text};
        write_run(&prng, &run);
        name_case("seed %u: %.*s", seed, (int)run.size, text);
        const size_t max_bytes = prng_below(&prng, 600);
        Tokens slow = {.at = text, .end = text + run.size};
        require(tokens_next(&slow) == TOKEN_COMMA);
        Tokens fast = slow;
        const size_t skipped = tokens_skip_integers(&fast, max_bytes);
        require((size_t)(fast.at - slow.at) <= max_bytes);
        size_t commas = 0;
        for (TokenKind kind = TOKEN_COMMA; slow.at < fast.at; commas += kind == TOKEN_COMMA) {
            kind = tokens_next(&slow);
            require(kind == TOKEN_COMMA || kind == TOKEN_SHORT_INTEGER);
        }
        require(slow.at == fast.at && commas == skipped);
        total += skipped;
    }
    ck_assert_uint_gt(total, 10 * SEEDS);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, only_short_integers_and_commas_are_skipped);
}

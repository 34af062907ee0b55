/* A contest's input, ROWS COLS [X] and then the rows, needs no query at any size. */
#include "solvers/prng.h"
#include "tests/support/exchange.h"
#include "tests/support/heap.h"
#include "tests/support/suite.h"

enum { MAX_SIDE = 4, DRAWS = 12 };

static const struct {
    const char *id;
    bool has_x;
} PROBLEMS[] = {{"adjacent-ones", false}, {"line-cover", false}, {"uni-value", true}};

static void expect_same(Ask ask, const Buffer *text, const Buffer *json) {
    ask.body = json->data;
    ask.body_size = json->size;
    Answer expected = exchange(ask);
    ask.body = text->data;
    ask.body_size = text->size;
    ask.content_type = "application/x-www-form-urlencoded";
    Answer answer = exchange(ask);
    ck_assert_msg(expected.status == 200 && strcmp(answer.body, expected.body) == 0,
                  "%.*sgave %s\nnot %s", (int)text->size, text->data, answer.body, expected.body);
    answer_free(&expected);
    answer_free(&answer);
}

/* Small cells make rows that look like sizes, numbered headings and an index. */
static void try_size(size_t problem, uint32_t rows, uint32_t cols, Prng *prng) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Buffer text = {.context = &context};
    Buffer json = {.context = &context};
    const bool has_x = PROBLEMS[problem].has_x;
    const uint32_t x = prng_between(prng, 1, 3);
    buffer_printf(&text, "%u %u%s", rows, cols, has_x ? phrase(" %u", x).text : "");
    buffer_printf(&json, "{%s\"grid\":[", has_x ? phrase("\"x\":%u,", x).text : "");
    for (uint32_t i = 0; i < rows * cols; i++) {
        const uint32_t cell = prng_below(prng, has_x ? 4 : 2);
        buffer_printf(&text, "%s%u", i % cols ? " " : "\n", cell);
        buffer_printf(&json, "%s%u", i % cols ? "," : i ? "],[" : "[", cell);
    }
    buffer_puts(&text, "\n");
    buffer_puts(&json, "]]}");
    const char *id = PROBLEMS[problem].id;
    expect_same((Ask){.problem = id, .query = "include=grid"}, &text, &json);
    expect_same((Ask){.problem = id, .operation = OPERATION_HINT}, &text, &json);
    expect_same((Ask){.problem = id, .operation = OPERATION_CHECK, .query = "answer=1"}, &text,
                &json);
    buffer_free(&text);
    buffer_free(&json);
}

START_TEST(every_small_size_reads_as_its_json) {
    Prng prng = {(uint64_t)_i};
    for (uint32_t i = 0; i < MAX_SIDE * MAX_SIDE * DRAWS; i++) {
        try_size((size_t)_i, 1 + i % MAX_SIDE, 1 + i / MAX_SIDE % MAX_SIDE, &prng);
    }
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, every_small_size_reads_as_its_json, PROBLEMS);
}

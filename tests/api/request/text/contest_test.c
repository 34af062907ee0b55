/* A contest's input, a line of sizes and then rows or pairs, needs no query at any size. */
#include "solvers/base/prng.h"
#include "tests/support/exchange.h"
#include "tests/support/heap.h"
#include "tests/support/suite.h"

enum { MAX_SIDE = 4, DRAWS = 12, LISTS = 40 };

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

/* The first hole is in the last row, which shows whether the list counts from 1. */
START_TEST(a_list_of_pairs_reads_as_its_holes) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Prng prng = {(uint64_t)_i};
    Buffer text = {.context = &context};
    Buffer json = {.context = &context};
    const bool is_square = prng_chance(&prng, 50);
    const uint32_t base = prng_below(&prng, 2);
    const uint32_t rows = prng_between(&prng, 3, 6);
    const uint32_t cols = is_square ? rows : prng_between(&prng, 1, 6);
    const uint32_t count = prng_between(&prng, 1, 5);
    buffer_printf(&text, "%u%s %u\n", rows, is_square ? "" : phrase(" %u", cols).text, count);
    buffer_printf(&json, "{\"rows\":%u,\"cols\":%u,\"holes\":[", rows + base, cols + base);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t row = base + (i ? prng_below(&prng, rows) : rows - 1);
        const uint32_t col = base + prng_below(&prng, cols);
        buffer_printf(&text, "%u %u\n", row, col);
        buffer_printf(&json, "%s[%u,%u]", i ? "," : "", row, col);
    }
    buffer_puts(&json, "]}");
    expect_same((Ask){.problem = "line-cover", .query = "include=grid,cover"}, &text, &json);
    buffer_free(&text);
    buffer_free(&json);
}
END_TEST

static const struct {
    const char *body, *query, *reply;
} FLOORS[] = {
    {"2 2\n1 0\n0 1\n", "include=grid", "\"grid\":[[1,0],[0,1]]"},
    {"2 2\n1 1\n2 2\n", "include=grid", "\"holes\":[[1,1],[2,2]]"},
    {"1 1\n1 1\n", "include=grid", "\"grid\":[[1,1],[1,1]]"},
    {"1 1 1\n0 0\n", "include=grid", "\"holes\":[[0,0]]"},
    {"1 1 0\n", "include=grid", "\"grid\":[[1,1,0]]"},
    {"4 5 0\n", "include=grid", "\"rows\":4,\"cols\":5,\"grid\":null,\"holes\":[]"},
    {"..\noo\n", "mark=o&include=cover", "\"cover\":{\"rows\":[1],\"cols\":[]}"},
};

START_TEST(a_floor_is_a_grid_where_it_can_be) {
    Answer answer = exchange(
        (Ask){.problem = "line-cover", .query = FLOORS[_i].query, .body = FLOORS[_i].body});
    ck_assert_msg(strstr(answer.body, FLOORS[_i].reply), "%sgave %s", FLOORS[_i].body, answer.body);
    answer_free(&answer);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_list_of_pairs_reads_as_its_holes, 0, LISTS);
    add_table_test(tests, a_floor_is_a_grid_where_it_can_be, FLOORS);
    add_table_test(tests, every_small_size_reads_as_its_json, PROBLEMS);
}

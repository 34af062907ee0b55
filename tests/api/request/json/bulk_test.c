/* The shortcut for large matrices changes no reply, not even an error. */
#include "api/request/json/bulk.h"
#include "api/request/json/tokens.h"
#include "solvers/base/common.h"
#include "solvers/base/prng.h"
#include "tests/support/heap.h"
#include "tests/support/reply.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

#define PICK(prng, table) (table)[prng_below(prng, COUNT_OF(table))]

typedef enum { BITS, STRINGS, INTEGERS, HOLES, LINES } Content;

static const struct {
    const char *problem;
    OperationId operation;
    Content content;
    const char *before, *after;
} FRAMES[] = {
    {"adjacent-ones", OPERATION_SOLVE, BITS, "{'grid':", ",'include':['cover','proof']}"},
    {"adjacent-ones", OPERATION_CHECK, BITS, "{'cover':[[0,0]],\n 'grid' : ", "\r\n}"},
    {"adjacent-ones", OPERATION_HINT, BITS, "{'cover':{'grid':[[7]]},'grid':", "}"},
    {"adjacent-ones", OPERATION_SOLVE, BITS, "{'include':['grid'],'grid':", ",'grid':[[1]]}"},
    {"adjacent-ones", OPERATION_SOLVE, HOLES, "{'holes':", ",'grid':[[1]]}"},
    {"adjacent-ones", OPERATION_GENERATE, BITS, "{'grid':", "}"},
    {"line-cover", OPERATION_SOLVE, BITS, "{'hole':1e0,'grid':", ",\n'include':'cover'}"},
    {"line-cover", OPERATION_SOLVE, HOLES, "{'rows':50,'holes':", ",'cols':50,'include':'cover'}"},
    {"line-cover", OPERATION_HINT, HOLES, "{'rows':49,'cols':49,'holes':", "}"},
    {"line-cover", OPERATION_SOLVE, HOLES, "{'holes':", ",'grid':[[1]]}"},
    {"adjacent-ones", OPERATION_CHECK, HOLES, "{'grid':[[1,1],[1,1]],\n'cover':", ",\n'answer':2}"},
    {"adjacent-ones", OPERATION_HINT, HOLES, "{'cover':", ",'grid':[[1,1],[1,1]]}"},
    {"line-cover", OPERATION_CHECK, LINES,
     "{'rows':990,'cols':9,'holes':[[7,7]],'cover':{'rows':", ",'cols':[7]}}"},
    {"line-cover", OPERATION_HINT, LINES, "{'cover':{'cols':[1,0],'rows':", "},'grid':[[0,0]]}"},
    {"adjacent-ones", OPERATION_SOLVE, STRINGS, "{'grid':", ",'include':['cover','proof']}"},
    {"adjacent-ones", OPERATION_CHECK, STRINGS, "{'cover':[[0,0]],'grid': ", "\n}"},
    {"adjacent-ones", OPERATION_SOLVE, STRINGS, "{'include':'cover','grid':", ",'mark':'0'}"},
    {"adjacent-ones", OPERATION_SOLVE, STRINGS, "{'\\u006dark':'#','grid':", "}"},
    {"line-cover", OPERATION_SOLVE, STRINGS, "{'hole':1,'include':'cover','grid':", "}"},
    {"line-cover", OPERATION_SOLVE, STRINGS, "{'format':'costs','grid':", "}"},
    {"uni-value", OPERATION_SOLVE, STRINGS, "{'x':1,'grid':", "}"},
    {"uni-value", OPERATION_SOLVE, INTEGERS, "{'grid':", ",'x':1.0,'include':['moves']}"},
    {"uni-value", OPERATION_SOLVE, BITS, "{'x':1,'include':['moves'],'grid':", "}"},
    {"uni-value", OPERATION_CHECK, INTEGERS, "{'x':3,'target':0,'grid':", " } "},
};

/* What may stand in place of a cell. */
static const char *const NUMBERS[] = {"2",   "3",   "9",   "10",  "-1",       "-0",       "256",
                                      "1.0", "0.5", "1e0", "1E2", "12345678", "123456789"};
static const char *const EXTREMES[] = {"9007199254740991", "-9007199254740991", "9007199254740992",
                                       "99999999999999999999"};
static const char *const OTHERS[] = {"00", "01",    "-01",  "- 1",  "-",   "+1",
                                     "1.", "\"1\"", "true", "null", "[1]", "[]",
                                     "{}", "",      "1 1",  "1,",   "1]",  "\xb1"};

static void write_oddity(Prng *prng, Buffer *out) {
    const uint32_t kind = prng_below(prng, 5);
    buffer_puts(out, kind < 2   ? PICK(prng, NUMBERS)
                     : kind < 4 ? PICK(prng, OTHERS)
                                : PICK(prng, EXTREMES));
}

static void write_cell(Prng *prng, Content content, Buffer *out) {
    if (content == INTEGERS) {
        const uint32_t shift = prng_between(prng, 30, 63);
        const int64_t magnitude = (int64_t)(prng_next(prng) >> shift);
        buffer_printf(out, "%lld", (long long)(prng_chance(prng, 30) ? -magnitude : magnitude));
    } else {
        buffer_printf(out, "%u",
                      prng_below(prng, content == BITS    ? 2
                                       : content == HOLES ? 50
                                                          : 1000));
    }
}

/* Rows are often long enough for the loops that take many cells at once. */
static void write_matrix(Prng *prng, Content content, Buffer *out) {
    static const char *const COMMAS[] = {",", ",", ", ", ", ", " ,", ",\n\t", ",  "};
    const char *comma = PICK(prng, COMMAS);
    const uint32_t rows = content == LINES ? 1 : prng_between(prng, 1, content == HOLES ? 40 : 4);
    const uint32_t cols = content == HOLES ? 2 : prng_between(prng, 1, 110);
    const uint32_t odd_cell = prng_below(prng, 3 * rows * cols);
    const uint32_t odd_comma = prng_below(prng, 3 * rows * cols);
    const uint32_t odd_row = prng_below(prng, 10 * rows);
    buffer_puts(out, content == LINES ? "" : "[");
    for (uint32_t row = 0, cell = 0; row < rows; row++) {
        buffer_printf(out, "%s[", row ? comma : "");
        const uint32_t length = row == odd_row ? prng_below(prng, cols + 40) : cols;
        for (uint32_t col = 0; col < length; col++, cell++) {
            buffer_puts(out, col == 0 ? "" : cell == odd_comma ? PICK(prng, COMMAS) : comma);
            if (cell == odd_cell) {
                write_oddity(prng, out);
            } else {
                write_cell(prng, content, out);
            }
        }
        buffer_puts(out, "]");
    }
    buffer_puts(out, content == LINES ? "" : "]");
}

static void write_strings(Prng *prng, Buffer *out) {
    static const char *const COMMAS[] = {",", ",", ", ", " ,\n "};
    static const char *const CHARACTERS[] = {"2", "#", " ", "]", "\"", "\\u0031", "é", "", "01"};
    static const char *const ROWS[] = {"\"\"", "[1]", "1", "null", ""};
    const char *comma = PICK(prng, COMMAS);
    const uint32_t rows = prng_between(prng, 1, 6);
    const uint32_t cols = prng_between(prng, 1, prng_chance(prng, 30) ? 2 : 80);
    const uint32_t odd_cell = prng_below(prng, 5 * rows * cols);
    const uint32_t odd_row = prng_below(prng, 10 * rows);
    for (uint32_t row = 0, cell = 0; row < rows; row++) {
        buffer_puts(out, row ? comma : "[");
        buffer_puts(out, row == odd_row ? PICK(prng, ROWS) : "\"");
        for (uint32_t col = 0; row != odd_row && col < cols; col++, cell++) {
            buffer_puts(out, cell == odd_cell        ? PICK(prng, CHARACTERS)
                             : prng_chance(prng, 50) ? "1"
                                                     : "0");
        }
        buffer_puts(out, row == odd_row ? "" : "\"");
    }
    buffer_puts(out, "]");
}

static void damage(Prng *prng, Buffer *body) {
    static const char BYTES[] = "[]{},:\" \n0-.e\\\x80";
    const uint32_t at = prng_between(prng, 1, (uint32_t)body->size - 1);
    if (prng_chance(prng, 20)) {
        body->size = at;
    } else {
        body->data[at] = PICK(prng, BYTES);
    }
}

/* Whether the bulk reader takes the generated array, which begins at `start`. */
static bool takes_shortcut(const Buffer *body, size_t start) {
    const FieldSpec lines[] = {{.name = "rows", .kind = FIELD_NUMBERS}, {0}};
    const FieldSpec specs[] = {{.name = "grid", .kind = FIELD_BIT_GRID},
                               {.name = "holes", .kind = FIELD_CELLS},
                               {.name = "cover", .kind = FIELD_CELLS, .members = lines},
                               {0}};
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    const BulkArray *array = NULL;
    require(bulk_read(&context, (Span){body->data, body->data + body->size}, specs, 1 << 20, true,
                      &array));
    while (array && array->start != start) {
        array = array->next;
    }
    const bool is_taken = array != NULL;
    context_rewind(&context, 0);
    return is_taken;
}

START_TEST(both_ways_give_the_same_reply) {
    enum { SEEDS = 1000 };
    size_t shortcuts = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Prng prng = {(uint64_t)_i << 32 | seed};
        char text[1 << 14];
        Buffer body = {.data = text, .capacity = sizeof text};
        buffer_puts(&body, requoted(FRAMES[_i].before).text);
        if (FRAMES[_i].content == STRINGS) {
            write_strings(&prng, &body);
        } else {
            write_matrix(&prng, FRAMES[_i].content, &body);
        }
        buffer_puts(&body, requoted(FRAMES[_i].after).text);
        if (prng_chance(&prng, 25)) {
            damage(&prng, &body);
        }
        ApiLimits limits = USUAL_LIMITS;
        limits.max_cells = prng_chance(&prng, 25) ? prng_between(&prng, 1, 200) : limits.max_cells;
        const bool has_mark = FRAMES[_i].content == STRINGS && prng_chance(&prng, 10);
        const Ask ask = {.problem = FRAMES[_i].problem,
                         .query = has_mark ? "mark=0" : NULL,
                         .operation = FRAMES[_i].operation,
                         .body = text,
                         .body_size = body.size,
                         .limits = &limits};
        limits.bulk_above_bytes = SIZE_MAX;
        Answer plain = exchange(ask);
        limits.bulk_above_bytes = 0;
        Answer bulk = exchange(ask);
        name_case("seed %u:\n%.500s\n%.500s\n%.*s", seed, plain.body, bulk.body, (int)body.size,
                  text);
        require(plain.status < 500 && strcmp(plain.body, bulk.body) == 0);
        shortcuts += takes_shortcut(&body, strlen(FRAMES[_i].before));
        answer_free(&plain);
        answer_free(&bulk);
    }
    name_case("%zu shortcuts", shortcuts);
    require(shortcuts > SEEDS / 3 && shortcuts < SEEDS);
}
END_TEST

/* The peak of memory tells which way a body went: cJSON takes a node for each cell. */
static size_t peak_bytes(size_t bulk_above_bytes, const Buffer *body) {
    ApiLimits limits = USUAL_LIMITS;
    limits.bulk_above_bytes = bulk_above_bytes;
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Answer answer = exchange_in(
        &context, (Ask){.problem = "line-cover", .body = body->data, .limits = &limits});
    ck_assert_str_eq(answer.body,
                     "{\"problem\":\"line-cover\",\"rows\":1,\"cols\":40000,\"answer\":1}\n");
    answer_free(&answer);
    return heap.peak_bytes;
}

START_TEST(only_bodies_above_the_threshold_take_it) {
    enum { CELLS = 40000 };
    static char text[2 * CELLS + 100];
    Buffer body = {.data = text, .capacity = sizeof text};
    buffer_puts(&body, "{\"grid\":[[0");
    for (size_t i = 1; i < CELLS; i++) {
        buffer_puts(&body, ",1");
    }
    buffer_puts(&body, "]]}");
    ck_assert_uint_gt(peak_bytes(body.size, &body), CELLS * sizeof(cJSON));
    ck_assert_uint_lt(peak_bytes(body.size - 1, &body), CELLS * 16);
}
END_TEST

/* As a tree, each row would take a node. */
START_TEST(row_strings_take_it_too) {
    enum { ROWS = 40000 };
    static char text[6 * ROWS + 100];
    Buffer body = {.data = text, .capacity = sizeof text};
    for (size_t row = 0; row < ROWS; row++) {
        buffer_puts(&body, row ? ",\"10\"" : "{\"grid\":[\"11\"");
    }
    buffer_puts(&body, "]}");
    ApiLimits limits = USUAL_LIMITS;
    limits.bulk_above_bytes = 0;
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Answer answer =
        exchange_in(&context, (Ask){.problem = "adjacent-ones", .body = text, .limits = &limits});
    ck_assert_ptr_nonnull(strstr(answer.body, "\"rows\":40000,\"cols\":2,\"answer\":20000}"));
    ck_assert_uint_lt(heap.peak_bytes, ROWS * sizeof(cJSON));
    answer_free(&answer);
}
END_TEST

START_TEST(a_submitted_cover_takes_it_too) {
    enum { COUNT = 200000 };
    static char text[16 * COUNT];
    Buffer body = {.data = text, .capacity = sizeof text};
    buffer_puts(&body, _i ? "{\"rows\":999999,\"cols\":1,\"holes\":[[0,0]],\"cover\":{\"rows\":["
                          : "{\"grid\":[\"");
    for (size_t i = 0; !_i && i < COUNT; i++) {
        buffer_puts(&body, i + 1 < COUNT ? "1" : "1\"],\"cover\":[");
    }
    for (size_t i = 0; i < COUNT; i++) {
        buffer_printf(&body, _i ? "%s%zu" : "%s[0,%zu]", i ? "," : "", i);
    }
    buffer_puts(&body, _i ? "]}}" : "]}");
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Answer answer = exchange_in(&context, (Ask){.problem = _i ? "line-cover" : "adjacent-ones",
                                                .operation = OPERATION_CHECK,
                                                .body = text});
    ck_assert_ptr_nonnull(strstr(answer.body, "\"suboptimal\""));
    ck_assert_uint_lt(heap.peak_bytes, COUNT * sizeof(cJSON));
    answer_free(&answer);
}
END_TEST

/* A long run of spaces takes the place of the underscore. */
static const char *const SPACED[] = {
    "{'grid':[_[1,0],[0,1]]}", "{'grid':[[_1,0],[0,1]]}", "{'grid':[[1_,0],[0,1]]}",
    "{'grid':[[1,0_],[0,1]]}", "{'grid':[[1,0]_,[0,1]]}", "{'grid':[[1,0],_[0,1]]}",
    "{'grid':[[1,0],[0,1]_]}", "{'grid':['10'_,'01']}",   "{'grid':['10',_'01']}",
    "{'grid':['10','01'_]}",
};

/* The spaces are crossed twice: to find where the array ends, and to read it. */
START_TEST(white_space_counts_as_work) {
    enum { SPACES = 100000 };
    static const FieldSpec SPECS[] = {{.name = "grid", .kind = FIELD_BIT_GRID}, {0}};
    static char text[SPACES + 100];
    const Phrase json = requoted(SPACED[_i]);
    const char *gap = strchr(json.text, '_');
    Buffer body = {.data = text, .capacity = sizeof text};
    buffer_printf(&body, "%.*s%*s%s", (int)(gap - json.text), json.text, SPACES, "", gap + 1);
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    const BulkArray *arrays = NULL;
    name_case("%s", SPACED[_i]);
    require(bulk_read(&context, (Span){text, text + body.size}, SPECS, 4, true, &arrays) && arrays);
    require(UINT64_MAX - context.work_left > 3 * scan_work(text, text + SPACES) / 2);
    context_rewind(&context, 0);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, white_space_counts_as_work, SPACED);
    add_table_test(tests, both_ways_give_the_same_reply, FRAMES);
    tcase_add_loop_test(tests, a_submitted_cover_takes_it_too, 0, 2);
    tcase_add_test(tests, row_strings_take_it_too);
    tcase_add_test(tests, only_bodies_above_the_threshold_take_it);
}

/* Whenever memory, work or time runs out, the reply is an error that says so, and nothing leaks. */
#include "solvers/base/common.h"
#include "tests/support/heap.h"
#include "tests/support/reply.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

#define ONES "'grid':['11011','11110','01111']"
#define WIDE "'grid':[[0,0,1,1],[0,1,1,1],[0,1,1,1]]"
#define TALL "'grid':[[0,0,1],[0,1,1],[0,1,0],[1,0,1]]"
#define HOLES "'rows':3,'cols':4,'holes':[[0,0],[0,1],[1,0],[2,0],[0,1]]"
#define FAR "'rows':900000,'cols':900000,'holes':[[0,7],[0,1],[899999,1],[5,1]]"
#define VALUES "'grid':[[2,4.0],[6,80]],'x':2"
#define EXTRAS "'proof','choices','steps']"

static const struct {
    const char *problem;
    OperationId operation;
    bool wants_text;
    const char *body, *query;
} REQUESTS[] = {
    {"adjacent-ones", OPERATION_SOLVE, .body = "{" ONES ",'include':['cover'," EXTRAS "}"},
    {"adjacent-ones", OPERATION_SOLVE, .body = "1,1\n0,1\n", .query = "include=cover"},
    {"adjacent-ones", OPERATION_SOLVE, .body = "{" ONES "}", .wants_text = true},
    {"adjacent-ones", OPERATION_CHECK, .body = "{" ONES ",'cover':[[0,0]],'answer':12}"},
    {"adjacent-ones", OPERATION_HINT, .body = "{" ONES ",'cover':[[0,0]]}"},
    {"adjacent-ones", OPERATION_GENERATE, .body = "{'seed':1,'difficulty':'hard'}"},
    {"adjacent-ones", OPERATION_SOLVE, .body = "{'grid':[[1,1],[0,2]]}"},
    {"adjacent-ones", OPERATION_SOLVE, .body = "{'grid':[[1,1],[0,1]],}"},
    {"line-cover", OPERATION_SOLVE, .body = "{" WIDE ",'include':['cover'," EXTRAS "}"},
    {"line-cover", OPERATION_SOLVE, .body = "{" TALL ",'include':['cover'," EXTRAS "}"},
    {"line-cover", OPERATION_SOLVE, .body = "{" HOLES ",'include':['cover'," EXTRAS "}"},
    {"line-cover", OPERATION_SOLVE, .body = "{" FAR ",'include':['cover'," EXTRAS "}"},
    {"line-cover", OPERATION_SOLVE, .body = "{" HOLES "}", .wants_text = true},
    {"line-cover", OPERATION_SOLVE, .body = "{'grid':[[0,1],[1,1]],'format':'costs'}",
     .wants_text = true},
    {"line-cover", OPERATION_SOLVE, .body = "0 2\n5 0\n", .query = "format=pairs"},
    {"line-cover", OPERATION_SOLVE, .body = "0 2\n5 0\n"},
    {"line-cover", OPERATION_CHECK, .body = "{" WIDE ",'cover':{'rows':[2,0]},'answer':3}"},
    {"line-cover", OPERATION_CHECK, .body = "{" FAR ",'cover':{'cols':[1,7]},'answer':3}"},
    {"line-cover", OPERATION_HINT, .body = "{" TALL ",'cover':{'rows':[0],'cols':[1]}}"},
    {"line-cover", OPERATION_HINT, .body = "{" FAR ",'cover':{'rows':[0]}}"},
    {"line-cover", OPERATION_HINT, .body = "{" FAR ",'cover':{'rows':[0],'cols':[3]}}"},
    {"line-cover", OPERATION_GENERATE, .body = "{'seed':1,'defeats':'no-augmenting'}"},
    {"uni-value", OPERATION_SOLVE, .body = "{" VALUES ",'include':['moves'," EXTRAS "}"},
    {"uni-value", OPERATION_SOLVE, .body = "2 4\n6 8", .query = "x=2", .wants_text = true},
    {"uni-value", OPERATION_CHECK, .body = "{" VALUES ",'target':8,'answer':80}"},
    {"uni-value", OPERATION_HINT, .body = "{" VALUES "}", .query = "target=9"},
    {"uni-value", OPERATION_GENERATE, .body = "", .query = "seed=1&difficulty=hard"},
    {"adjacent-ones", OPERATION_TESTS, .body = "{'seed':1,'count':3,'max_rows':3,'max_cols':4}"},
    {"line-cover", OPERATION_TESTS, .body = "{'seed':1,'count':3,'max_rows':4,'max_cols':3}"},
    {"uni-value", OPERATION_TESTS, .body = "{'seed':1,'count':5,'max_cells':12}"},
    {"line-cover", OPERATION_CODE, .body = "{'language':'java','include':['solutions']}"},
    {"uni-value", OPERATION_CODE, .body = "", .query = "language=cpp&include=solutions",
     .wants_text = true},
    {NULL, OPERATION_BATCH,
     .body = "{'requests':[{'problem':'line-cover','operation':'solve','body':{" HOLES
             ",'include':['steps']}},{'problem':'uni-value','operation':'hint'},"
             "{'problem':'adjacent-ones','operation':'hint','body':{" ONES "}}]}"},
};

/* An allocator that raises the stop signal at one of its requests. */
typedef struct {
    Allocator allocator;
    Heap heap;
    size_t stop_at;
    atomic_bool stop;
} Trial;

static Halt resize(Allocator *self, void **block, size_t old_size, size_t new_size) {
    Trial *trial = (Trial *)self;
    Halt halt = trial->heap.allocator.resize(&trial->heap.allocator, block, old_size, new_size);
    trial->stop |= trial->heap.requests == trial->stop_at;
    return halt;
}

typedef struct {
    size_t fail_at, stop_at;
    bool keep_failing;
    uint64_t work; /* 0 for no limit. */
} Setback;

typedef struct {
    Answer answer;
    Halt halt;
    size_t allocations;
    uint64_t work;
} Outcome;

/* Each request is tried with the bulk shortcut and without. */
static Outcome run(int test, Setback setback) {
    const size_t row = (size_t)test / 2;
    ApiLimits limits = USUAL_LIMITS;
    limits.bulk_above_bytes = test % 2 ? 0 : SIZE_MAX;
    Trial trial = {.allocator = {resize}, .heap = heap_make(), .stop_at = setback.stop_at};
    trial.heap.fail_at = setback.fail_at;
    trial.heap.keep_failing = setback.keep_failing;
    Context context = context_make(&trial.allocator);
    context.stop = &trial.stop;
    const uint64_t allowance = context.work_left = setback.work ? setback.work : UINT64_MAX;

    const Phrase body = requoted(REQUESTS[row].body);
    Answer answer = exchange_in(&context, (Ask){.problem = REQUESTS[row].problem,
                                                .operation = REQUESTS[row].operation,
                                                .body = body.text,
                                                .query = REQUESTS[row].query,
                                                .wants_text = REQUESTS[row].wants_text,
                                                .limits = &limits});
    name_case("%s, failing at %zu, stopping at %zu, with work %zu,\nwhich gave %.1000s", body.text,
              setback.fail_at, setback.stop_at, (size_t)setback.work, answer.body);
    require(trial.heap.bytes == 0);
    return (Outcome){answer, context.halt, trial.heap.requests, allowance - context.work_left};
}

/* In a batch, an item may lack memory alone. The others must then be whole. */
static void check_items(const char *body, const char *whole) {
    cJSON *reply = cJSON_Parse(body);
    cJSON *expected = cJSON_Parse(whole);
    const cJSON *results = member(reply, "results");
    size_t refused = 0;
    require(length_of(results) == length_of(member(expected, "results")));
    for (size_t i = 0; i < length_of(results); i++) {
        if (!cJSON_Compare(item_of(results, i), item_of(member(expected, "results"), i), true)) {
            require(integer_at(item_of(results, i), "status") == 503);
            require(says(member(item_of(results, i), "body"), "code", "overloaded"));
            refused++;
        }
    }
    require(refused > 0);
    cJSON_Delete(reply);
    cJSON_Delete(expected);
}

START_TEST(each_allocation_may_fail) {
    Outcome whole = run(_i, (Setback){0});
    require(whole.allocations > 0 && whole.answer.status < 500);
    for (size_t i = 0; i < 2 * whole.allocations; i++) {
        Outcome outcome = run(_i, (Setback){.fail_at = i / 2 + 1, .keep_failing = i % 2});
        if (!REQUESTS[_i / 2].problem && outcome.answer.status == 200) {
            check_items(outcome.answer.body, whole.answer.body);
        } else {
            require(outcome.answer.fault.code == FAULT_MEMORY_FULL);
        }
        answer_free(&outcome.answer);
    }
    answer_free(&whole.answer);
}
END_TEST

START_TEST(the_stop_signal_may_come_at_any_time) {
    Outcome whole = run(_i, (Setback){0});
    for (size_t i = 1; i <= whole.allocations; i++) {
        Outcome outcome = run(_i, (Setback){.stop_at = i});
        /* After the last allocation there may be nothing left to stop. */
        require(outcome.answer.fault.code == FAULT_DEADLINE_EXCEEDED ||
                (i == whole.allocations && strcmp(outcome.answer.body, whole.answer.body) == 0));
        answer_free(&outcome.answer);
    }
    answer_free(&whole.answer);
}
END_TEST

START_TEST(the_work_may_run_out_anywhere) {
    Outcome whole = run(_i, (Setback){0});
    for (uint64_t work = 1; work < whole.work; work += 1 + whole.work / 400) {
        Outcome outcome = run(_i, (Setback){.work = work});
        require(outcome.halt == HALT_WORK_LIMIT && outcome.answer.status >= 500);
        answer_free(&outcome.answer);
    }
    Outcome enough = run(_i, (Setback){.work = whole.work});
    require(strcmp(enough.answer.body, whole.answer.body) == 0);
    answer_free(&enough.answer);
    answer_free(&whole.answer);
}
END_TEST

/* Large enough that loops report their work part of the way through. */
static const struct {
    const char *problem;
    OperationId operation;
    const char *start, *item, *end; /* Each item is given two numbers. */
} LARGE[] = {
    {"adjacent-ones", OPERATION_SOLVE, "{'include':'cover,proof,choices','grid':[", "[1,1],",
     "[1,0]]}"},
    {"adjacent-ones", OPERATION_CHECK, "{'answer':1,'grid':[", "[1,1],", "[1,0]]}"},
    {"line-cover", OPERATION_SOLVE, "{'include':'cover,choices','grid':[", "[0,1],", "[1,0]]}"},
    {"line-cover", OPERATION_SOLVE, "{'include':'cover,choices','rows':1e9,'cols':5e4,'holes':[",
     "[%u,%u],", "[1,0]]}"},
    {"line-cover", OPERATION_CHECK, "{'answer':1,'rows':5e4,'cols':1e9,'holes':[", "[%u,%u],",
     "[1,0]]}"},
    {"uni-value", OPERATION_CHECK, "{'x':1,'answer':1,'target':1e5,'grid':[", "[%u,%u],",
     "[1,0]]}"},
};

START_TEST(the_work_may_run_out_within_a_long_loop) {
    enum { ITEMS = WORK_STRIDE + 100, TRIALS = 40 };
    static char text[20 * ITEMS];
    Buffer body = {.data = text, .capacity = sizeof text};
    buffer_puts(&body, requoted(LARGE[_i].start).text);
    for (unsigned i = 0; i < ITEMS; i++) {
        buffer_printf(&body, LARGE[_i].item, 3 * i, i * 7 % ITEMS);
    }
    buffer_puts(&body, LARGE[_i].end);
    ApiLimits limits = USUAL_LIMITS;
    limits.bulk_above_bytes = 0;
    const Ask ask = {.problem = LARGE[_i].problem,
                     .operation = LARGE[_i].operation,
                     .body = text,
                     .limits = &limits};
    uint64_t whole = 0;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        Heap heap = heap_make();
        Context context = context_make(&heap.allocator);
        context.work_left = trial ? whole * trial / TRIALS : UINT64_MAX;
        name_case("%s, trial %zu", LARGE[_i].start, (size_t)trial);
        Answer answer = exchange_in(&context, ask);
        require(trial ? context.halt == HALT_WORK_LIMIT : answer.status == 200);
        require((answer.status == 200) == (trial == 0) && heap.bytes == 0);
        whole = trial ? whole : UINT64_MAX - context.work_left;
        answer_free(&answer);
    }
}
END_TEST

static Halt refuse(Allocator *self, void **block, size_t old_size, size_t new_size) {
    (void)self, (void)block, (void)old_size, (void)new_size;
    return HALT_MEMORY_LIMIT;
}

START_TEST(what_can_never_fit_is_told_the_limit) {
    Context context = context_make(&(Allocator){refuse});
    Answer answer =
        exchange_in(&context, (Ask){.problem = "line-cover", .body = "{\"grid\":[[1]]}"});
    ck_assert_uint_eq(answer.status, 413);
    ck_assert_int_eq(answer.fault.code, FAULT_EXCEEDS_MEMORY);
    ck_assert_ptr_nonnull(strstr(answer.body, "1073741824 bytes of --max-memory"));
    answer_free(&answer);
}
END_TEST

static const struct {
    const char *query, *row, *advice;
    size_t room;
} ADVICE[] = {
    {NULL, "\"1\"", "memory; send the grid as text", 200000},
    {NULL, "[true]", "memory; send the grid as text", 200000},
    {"include=grid", "1", "memory; include less", 4000},
    {NULL, "1", "memory\"", 4000},
};

typedef struct {
    Allocator allocator;
    Heap heap;
    size_t room;
} Bounded;

static Halt resize_within(Allocator *self, void **block, size_t old_size, size_t new_size) {
    Bounded *bounded = (Bounded *)self;
    Allocator *heap = &bounded->heap.allocator;
    return new_size > bounded->room ? HALT_MEMORY_LIMIT
                                    : heap->resize(heap, block, old_size, new_size);
}

/* A grid of one column. Its rows are JSON, or else lines of text that take a byte each. */
START_TEST(advice_on_memory_fits_the_request) {
    static char text[50000];
    const bool is_json = ADVICE[_i].row[0] != '1';
    Buffer body = {.data = text, .capacity = sizeof text};
    for (int row = 0; row < (is_json ? 5000 : 1800); row++) {
        buffer_printf(&body, "%s%s", !is_json ? "\n" : row ? "," : "{\"grid\":[", ADVICE[_i].row);
    }
    buffer_puts(&body, is_json ? "]}" : "\n");
    Bounded bounded = {{resize_within}, heap_make(), ADVICE[_i].room};
    Context context = context_make(&bounded.allocator);
    Answer answer = exchange_in(
        &context, (Ask){.problem = "line-cover", .query = ADVICE[_i].query, .body = text});
    ck_assert_msg(answer.status == 413 && strstr(answer.body, ADVICE[_i].advice), "%.300s",
                  answer.body);
    answer_free(&answer);
}
END_TEST

void add_tests(TCase *tests) {
    const int count = 2 * (int)COUNT_OF(REQUESTS);
    tcase_add_loop_test(tests, each_allocation_may_fail, 0, count);
    tcase_add_loop_test(tests, the_stop_signal_may_come_at_any_time, 0, count);
    tcase_add_loop_test(tests, the_work_may_run_out_anywhere, 0, count);
    add_table_test(tests, the_work_may_run_out_within_a_long_loop, LARGE);
    add_table_test(tests, advice_on_memory_fits_the_request, ADVICE);
    tcase_add_test(tests, what_can_never_fit_is_told_the_limit);
}

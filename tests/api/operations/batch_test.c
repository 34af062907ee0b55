#include <stdlib.h>

#include "solvers/base/common.h"
#include "tests/support/heap.h"
#include "tests/support/reply.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

static const struct {
    const char *problem;
    OperationId operation;
    const char *body;
    int64_t status;
} ITEMS[] = {
    {"adjacent-ones", OPERATION_SOLVE, "{'grid':['110','011'],'include':['cover','steps']}", 200},
    {"adjacent-ones", OPERATION_SOLVE, "{'grid':[[1,0],[1,2]]}", 422},
    {"line-cover", OPERATION_CHECK, "{'grid':[[0,1],[1,0]],'cover':{'rows':[0]}}", 200},
    {"line-cover", OPERATION_HINT, "{'rows':9,'cols':9,'holes':[[1,2]]}", 200},
    {"line-cover", OPERATION_HINT, "{'grid':[[0]],'covers':{}}", 422},
    {"uni-value", OPERATION_SOLVE, "{'grid':[[1.5]],'x':1}", 422},
    /* This one fails after part of its reply has been written. */
    {"uni-value", OPERATION_SOLVE, "{'grid':[[-9007199254740991,9007199254740991]],'x':1}", 422},
    {"uni-value", OPERATION_GENERATE, "{'seed':'a'}", 200},
    {"uni-value", OPERATION_CHECK, "{'grid':[[2,4],[6,8e0]],'x':2,'answer':8}", 200},
    {"uni-value", OPERATION_SOLVE, "{}", 422},
};

/* `count` items, going round the table. The caller frees it. */
static char *batch_of(size_t count) {
    const size_t capacity = 256 * (count + 1);
    Buffer out = {.data = calloc(capacity, 1), .capacity = capacity};
    buffer_puts(&out, "{\"requests\":[");
    for (size_t i = 0; i < count; i++) {
        const size_t row = i % COUNT_OF(ITEMS);
        buffer_printf(&out, "%s{\"problem\":\"%s\",\"operation\":\"%s\",\"body\":%s}", i ? "," : "",
                      ITEMS[row].problem, OPERATIONS[ITEMS[row].operation].name,
                      requoted(ITEMS[row].body).text);
    }
    buffer_puts(&out, "]}");
    return out.data;
}

START_TEST(each_item_gets_what_it_would_get_alone) {
    char *body = batch_of(1000);
    cJSON *reply = exchange_json((Ask){.body = body});
    require(cJSON_GetArraySize(reply) == 1 && length_of(member(reply, "results")) == 1000);
    const cJSON *result = member(reply, "results")->child;
    for (size_t i = 0; result; result = result->next, i = (i + 1) % COUNT_OF(ITEMS)) {
        name_case("%s", ITEMS[i].body);
        Answer alone = exchange((Ask){.problem = ITEMS[i].problem,
                                      .operation = ITEMS[i].operation,
                                      .body = requoted(ITEMS[i].body).text});
        cJSON *expected = cJSON_Parse(alone.body);
        require(alone.status == ITEMS[i].status && integer_at(result, "status") == alone.status);
        require(cJSON_GetArraySize(result) == 2);
        require(cJSON_Compare(member(result, "body"), expected, true));
        cJSON_Delete(expected);
        answer_free(&alone);
    }
    cJSON_Delete(reply);
    free(body);
}
END_TEST

START_TEST(a_batch_has_at_most_a_thousand_items) {
    char *body = batch_of(1001);
    Answer answer = exchange((Ask){.body = body});
    ck_assert_uint_eq(answer.status, 413);
    ck_assert_int_eq(answer.fault.code, FAULT_TOO_MANY_ITEMS);
    answer_free(&answer);
    free(body);

    answer = exchange((Ask){.body = "{\"requests\":[]}"});
    ck_assert_str_eq(answer.body, "{\"results\":[]}\n");
    answer_free(&answer);
}
END_TEST

START_TEST(an_item_needs_the_key_that_it_would_need_alone) {
    char *body = batch_of(COUNT_OF(ITEMS));
    cJSON *reply = exchange_json((Ask){.body = body, .forbidden = 1U << _i});
    for (size_t i = 0; i < COUNT_OF(ITEMS); i++) {
        name_case("%s, with operation %d forbidden", ITEMS[i].body, _i);
        require(integer_at(item_of(member(reply, "results"), i), "status") ==
                (ITEMS[i].operation == (OperationId)_i ? 401 : ITEMS[i].status));
    }
    cJSON_Delete(reply);
    free(body);
}
END_TEST

START_TEST(items_are_counted_for_the_rate_limit) {
    char *body = batch_of(7);
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    ApiReply reply;
    api_execute(&context,
                &(ApiRequest){.operation = &OPERATIONS[OPERATION_BATCH],
                              .limits = &USUAL_LIMITS,
                              .body = body,
                              .body_size = strlen(body)},
                &reply);
    ck_assert_uint_eq(reply.items, 7);
    buffer_free(&reply.body);
    free(body);
}
END_TEST

static const struct {
    const char *item, *code, *pointer;
} BROKEN[] = {
    {"7", "invalid_value", "/requests/1"},
    {"{'operation':'solve'}", "missing_field", "/requests/1/problem"},
    {"{'problem':'uni-value'}", "missing_field", "/requests/1/operation"},
    {"{'problem':1,'operation':'solve'}", "invalid_value", "/requests/1/problem"},
    {"{'problem':'sudoku','operation':'solve'}", "unknown_problem", "/requests/1/problem"},
    {"{'problem':'uni-value','operation':'batch'}", "invalid_value", "/requests/1/operation"},
    {"{'problem':'uni-value','operation':'hint','body':[]}", "invalid_value", "/requests/1/body"},
    {"{'problem':'uni-value','problem':'uni-value'}", "duplicate_field", "/requests/1/problem"},
    {"{'problem':'uni-value','op':'solve'}", "unknown_field", "/requests/1/op"},
    {"{'problem':'uni-value','operation':'solve'}", "missing_field", "/grid"},
};

START_TEST(a_broken_item_fails_alone) {
    const Phrase good = requoted("{'problem':'line-cover','operation':'generate'}");
    cJSON *reply = post(NULL, OPERATION_BATCH, "{\"requests\":[%s,%s,%s]}", good.text,
                        requoted(BROKEN[_i].item).text, good.text);
    const cJSON *results = member(reply, "results");
    const cJSON *fault = member(item_of(results, 1), "body");
    require(integer_at(item_of(results, 0), "status") == 200);
    require(integer_at(item_of(results, 1), "status") == integer_at(fault, "status"));
    require(integer_at(item_of(results, 2), "status") == 200);
    require(says(fault, "code", BROKEN[_i].code) && says(fault, "pointer", BROKEN[_i].pointer));
    cJSON_Delete(reply);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, each_item_gets_what_it_would_get_alone);
    tcase_add_test(tests, a_batch_has_at_most_a_thousand_items);
    tcase_add_loop_test(tests, an_item_needs_the_key_that_it_would_need_alone, 0, OPERATION_BATCH);
    tcase_add_test(tests, items_are_counted_for_the_rate_limit);
    add_table_test(tests, a_broken_item_fails_alone, BROKEN);
}

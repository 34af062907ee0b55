#include "api/operations/catalogue.h"
#include "solvers/base/common.h"
#include "tests/support/heap.h"
#include "tests/support/reply.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

static cJSON *described(const Problem *problem) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Buffer out = {.context = &context};
    catalogue_write(problem, &USUAL_LIMITS, &out);
    name_case("%.*s", (int)out.size, out.data);
    cJSON *json = cJSON_ParseWithLength(out.data, out.size);
    require(json);
    buffer_free(&out);
    return json;
}

/* The names that clients rely on. */
static const struct {
    const char *id;
    const char *mistakes[4];
    const char *families[5];
} PROMISED[] = {
    {"adjacent-ones",
     {"smaller-colour", "greedy-degree", "no-augmenting", "double-counted"},
     {"full", "snake", "nearly-full", "one-row", "one-column"}},
    {"line-cover",
     {"one-direction", "greedy-line", "no-augmenting", "wrong-polarity"},
     {"full", "snake", "nearly-full", "one-row", "one-column"}},
    {"uni-value",
     {"no-remainder-check", "mean-target", "unsorted-median", "no-division"},
     {"impossible", "all-equal", "organ-pipe", "one-row", "one-column"}},
};

START_TEST(the_list_has_every_problem) {
    cJSON *list = described(NULL);
    require(length_of(member(list, "problems")) == COUNT_OF(PROMISED));
    for (size_t i = 0; i < COUNT_OF(PROMISED); i++) {
        const cJSON *problem = item_of(member(list, "problems"), i);
        require(says(problem, "id", PROMISED[i].id) && string_at(problem, "title"));
    }
    cJSON_Delete(list);
}
END_TEST

START_TEST(an_entry_is_complete) {
    static const char *const TEXTS[] = {"title", "summary", "statement", "idea", "why"};
    static const char *const LISTS[] = {"approaches", "mistakes", "families", "difficulties"};
    cJSON *entry = described(problem_at((size_t)_i));
    require(says(entry, "id", PROMISED[_i].id));
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        require(string_at(entry, TEXTS[i]));
    }
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        require(length_of(member(entry, LISTS[i])) >= 3);
        for (const cJSON *item = member(entry, LISTS[i])->child; item; item = item->next) {
            require(string_at(item, "detail"));
        }
    }
    for (size_t i = 0; i < COUNT_OF(PROMISED[_i].mistakes); i++) {
        require(lists_id(member(entry, "mistakes"), PROMISED[_i].mistakes[i]));
    }
    for (size_t i = 0; i < COUNT_OF(PROMISED[_i].families); i++) {
        require(lists_id(member(entry, "families"), PROMISED[_i].families[i]));
    }
    require(length_of(member(entry, "edge_cases")) >= 3);
    require(integer_at(member(entry, "limits"), "max_cells") == (int64_t)USUAL_LIMITS.max_cells);
    cJSON_Delete(entry);
}
END_TEST

START_TEST(the_examples_have_the_answers_given) {
    cJSON *entry = described(problem_at((size_t)_i));
    require(length_of(member(entry, "examples")) >= 2);
    for (const cJSON *example = member(entry, "examples")->child; example;
         example = example->next) {
        char *instance = cJSON_PrintUnformatted(member(example, "instance"));
        cJSON *reply = post(PROMISED[_i].id, OPERATION_SOLVE, "%s", instance);
        require(integer_at(reply, "answer") == integer_at(example, "answer"));
        require(string_at(example, "explanation"));
        cJSON_Delete(reply);
        cJSON_free(instance);
    }
    cJSON_Delete(entry);
}
END_TEST

START_TEST(an_unknown_problem_is_told_the_known_ones) {
    Fault fault = {0};
    name_case("the start of an id");
    require(!problem_find("line-cover", 4, &fault) && fault_status(fault.code) == 404);
    ck_assert_str_eq(fault.detail.text, "there is no problem \"line\"; the problems are: "
                                        "adjacent-ones, line-cover, uni-value");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_list_has_every_problem);
    add_table_test(tests, an_entry_is_complete, PROMISED);
    add_table_test(tests, the_examples_have_the_answers_given, PROMISED);
    tcase_add_test(tests, an_unknown_problem_is_told_the_known_ones);
}

/* check names an element that a cover can do without, exactly when there is one. */
#include "tests/support/reply.h"
#include "tests/support/suite.h"

static const struct {
    const char *problem, *fields, *verdict, *spare;
} CASES[] = {
    {"adjacent-ones", "'grid':['111'],'cover':[[0,1],[0,2]]", "suboptimal", "[[0,2]]"},
    {"adjacent-ones", "'grid':['110','001'],'cover':[[0,0],[1,2]]", "suboptimal", "[[1,2]]"},
    {"adjacent-ones", "'grid':['111'],'cover':[[0,0],[0,2]]", "suboptimal", NULL},
    {"adjacent-ones", "'grid':['111'],'cover':[[0,1]]", "optimal", NULL},
    {"adjacent-ones", "'grid':['1111'],'cover':[[0,0],[0,1]]", "infeasible", NULL},
    {"line-cover", "'grid':['00','11'],'cover':{'rows':[0],'cols':[1]}", "suboptimal",
     "{'rows':[],'cols':[1]}"},
    {"line-cover", "'grid':['00','11'],'cover':{'rows':[1,0]}", "suboptimal",
     "{'rows':[1],'cols':[]}"},
    {"line-cover", "'grid':['00','11'],'cover':{'cols':[0,1]}", "suboptimal", NULL},
    {"line-cover", "'rows':9,'cols':9,'holes':[[5,6]],'cover':{'rows':[5],'cols':[8]}",
     "suboptimal", "{'rows':[],'cols':[8]}"},
    {"line-cover", "'rows':9,'cols':9,'holes':[[5,6],[7,6]],'cover':{'rows':[7],'cols':[6]}",
     "suboptimal", "{'rows':[7],'cols':[]}"},
    {"uni-value", "'grid':[[1,2,3]],'x':1,'target':3", "suboptimal", NULL},
};

START_TEST(spare_is_what_can_be_removed) {
    cJSON *reply =
        post(CASES[_i].problem, OPERATION_CHECK, "{%s}", requoted(CASES[_i].fields).text);
    ck_assert_str_eq(string_at(reply, "verdict"), CASES[_i].verdict);
    char *spare = cJSON_PrintUnformatted(cJSON_GetObjectItem(reply, "spare"));
    const Phrase expected = requoted(CASES[_i].spare ? CASES[_i].spare : "");
    ck_assert_str_eq(spare ? spare : "", expected.text);
    cJSON_free(spare);
    cJSON_Delete(reply);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, spare_is_what_can_be_removed, CASES);
}

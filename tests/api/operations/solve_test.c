#include "tests/support/exchange.h"
#include "tests/support/suite.h"

#define ZEROS_70 "0000000000000000000000000000000000000000000000000000000000000000000000"

static const struct {
    const char *problem, *query, *body, *reply;
} SOLVED[] = {
    {"adjacent-ones", NULL, "{\"grid\":[[1,1,0],[0,1,1],[1,1,1]],\"include\":[\"cover\"]}",
     "\"rows\":3,\"cols\":3,\"answer\":3,\"cover\":[[0,1],[1,2],[2,1]]"},
    {"adjacent-ones", "include=cover,proof", "{\"grid\":[\"011\"]}",
     "\"rows\":1,\"cols\":3,\"answer\":1,\"cover\":[[0,2]],\"proof\":{\"pairs\":[[[0,1],[0,2]]]}"},
    {"adjacent-ones", "include=proof&include=&include=cover,proof", "{\"grid\":[\"011\"]}",
     "\"rows\":1,\"cols\":3,\"answer\":1,\"cover\":[[0,2]],\"proof\":{\"pairs\":[[[0,1],[0,2]]]}"},
    {"adjacent-ones", "include=choices", "{\"grid\":[\"111011\"]}",
     "\"rows\":1,\"cols\":6,\"answer\":2,"
     "\"choices\":{\"always\":[[0,1]],\"sometimes\":[[0,4],[0,5]]}"},
    {"line-cover", NULL, "{\"grid\":[[0,1,0],[1,0,1],[1,0,1]],\"include\":[\"cover\"]}",
     "\"rows\":3,\"cols\":3,\"answer\":2,\"cover\":{\"rows\":[0],\"cols\":[1]}"},
    {"line-cover", "hole=1&include=cover", "{\"grid\":[\"01\",\"01\"]}",
     "\"rows\":2,\"cols\":2,\"answer\":1,\"cover\":{\"rows\":[],\"cols\":[1]}"},
    {"line-cover", "include=cover,proof", "{\"rows\":1,\"cols\":1,\"holes\":[]}",
     "\"rows\":1,\"cols\":1,\"answer\":0,\"cover\":{\"rows\":[],\"cols\":[]},"
     "\"proof\":{\"holes\":[]}"},
    {"line-cover", "include=cover,proof",
     "{\"rows\":2147483647,\"cols\":2147483647,\"holes\":[[2147483646,5],[2147483646,5]]}",
     "\"rows\":2147483647,\"cols\":2147483647,\"answer\":1,"
     "\"cover\":{\"rows\":[2147483646],\"cols\":[]},\"proof\":{\"holes\":[[2147483646,5]]}"},
    {"uni-value", NULL, "{\"grid\":[[2,4],[6,8]],\"x\":2,\"include\":[\"moves\",\"proof\"]}",
     "\"rows\":2,\"cols\":2,\"answer\":4,\"target\":4,\"moves\":[[1,0],[-1,-2]],"
     "\"proof\":{\"below\":1,\"equal\":1,\"above\":2}"},
    {"uni-value", "x=2&include=moves,proof,choices", "{\"grid\":[[1,2],[3,4]]}",
     "\"rows\":2,\"cols\":2,\"answer\":-1,\"target\":null,\"moves\":null,"
     "\"proof\":{\"cells\":[[0,0],[0,1]]},\"choices\":null"},
    {"uni-value", "x=3&include=choices", "{\"grid\":[[-1,5]]}",
     "\"rows\":1,\"cols\":2,\"answer\":2,\"target\":-1,"
     "\"choices\":{\"min_target\":-1,\"max_target\":5}"},
    {"uni-value", "x=1", "{\"grid\":[[0,9007199254740991]]}",
     "\"rows\":1,\"cols\":2,\"answer\":9007199254740991,\"target\":0"},
    {"uni-value", NULL, " {\"grid\":[[1e15,5000000000000001.0]],\"x\":1}\n",
     "\"rows\":1,\"cols\":2,\"answer\":4000000000000001,\"target\":1000000000000000"},
    /* Some versions of cJSON read only 63 characters of a number. */
    {"uni-value", "x=1", "{\"grid\":[[7." ZEROS_70 ",-0." ZEROS_70 "2e71,3]]}",
     "\"rows\":1,\"cols\":3,\"answer\":9,\"target\":3"},
    {"adjacent-ones", "include=grid", "a,b\nTRUE,1\n0,false\n",
     "\"rows\":2,\"cols\":2,\"grid\":[[1,1],[0,0]],\"answer\":1"},
    {"line-cover", "include=grid", "{\"grid\":[\"01\"]}",
     "\"rows\":1,\"cols\":2,\"grid\":[[0,1]],\"answer\":1"},
    {"line-cover", "include=grid&hole=1", "{\"grid\":[\"00\"]}",
     "\"rows\":1,\"cols\":2,\"grid\":[[0,0]],\"hole\":1,\"answer\":0"},
    {"line-cover", "include=grid", "{\"rows\":2147483647,\"cols\":9,\"holes\":[[7,8],[0,8]]}",
     "\"rows\":2147483647,\"cols\":9,\"grid\":null,\"holes\":[[7,8],[0,8]],\"answer\":1"},
    {"uni-value", "include=grid", "Input: grid = [[-2,4]], x = 2",
     "\"rows\":1,\"cols\":2,\"grid\":[[-2,4]],\"x\":2,\"answer\":3,\"target\":-2"},
};

START_TEST(replies_are_exact) {
    Answer answer = exchange(
        (Ask){.problem = SOLVED[_i].problem, .query = SOLVED[_i].query, .body = SOLVED[_i].body});
    Phrase expected = phrase("{\"problem\":\"%s\",%s}", SOLVED[_i].problem, SOLVED[_i].reply);
    ck_assert_int_eq(answer.body[answer.body_size - 1], '\n');
    answer.body[answer.body_size - 1] = '\0';
    ck_assert_str_eq(answer.body, expected.text);
    answer_free(&answer);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, replies_are_exact, SOLVED);
}

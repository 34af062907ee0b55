/* line-cover's `format`: a cost matrix or an edge list gives what the same holes give in JSON, and
 * without the field it is refused with advice that works. */
#include "solvers/base/prng.h"
#include "tests/support/exchange.h"
#include "tests/support/reply.h"
#include "tests/support/suite.h"

static const char COSTS[] =
    "\"rows\":2,\"cols\":3,\"grid\":[[0,-4,12],[7,0,0]],\"format\":\"costs\"";
static const char HOLES[] = "\"rows\":5,\"cols\":4,\"grid\":null,\"holes\":[[1,3],[4,2]]";

static const struct {
    const char *query, *body, *instance;
} READ[] = {
    {"format=costs", "0,-4,12\n7,0,0\n", COSTS},
    {"format=costs", "Reduced costs\n2 3\n0 -4 12\n7 0.0 0\n", COSTS},
    {"format=costs", "C = [0 -4 12; 7 0 0]", COSTS},
    {"format=costs", "{'grid':[[0,-4,12],[7,0,0]]}", COSTS},
    {"", "{'grid':'0 -4 12\\n7 0 0','format':'costs'}", COSTS},
    {"", "{'grid':[[1,0]],'format':'costs'}", "\"grid\":[[1,0]],\"format\":\"costs\""},
    {"", "Format: rows\n[[1,0]]", "\"grid\":[[1,0]],\"answer\""},
    {"format=costs", "3 1\n2 0\n", "\"grid\":[[3,1],[2,0]]"},
    {"format=pairs", "1 3\n4 2\n", HOLES},
    {"format=pairs", "source,target\r\n1,3\r\n4,2\r\n", HOLES},
    {"format=pairs", "# Nodes: 4 Edges: 2\n# FromNodeId\tToNodeId\n1\t3\n4\t2\n", HOLES},
    {"format=pairs", "% bip unweighted\n% 2 4 3\n1 3 \n4 2 \n", HOLES},
    {"format=pairs", "% bip posweighted\n1 3 5 1100000000\n4 2 0.5 1100000060\n", HOLES},
    {"format=pairs", "% bip posweighted\n1\t3 5 1100000000\n4\t2 1 1100000060\n", HOLES},
    {"format=pairs", "1 3 1.5\n4 2 1e-05\n", HOLES},
    {"format=pairs", "# FromNodeId\tToNodeId\tSign\n1\t3\t-1\n4\t2\t1\n", HOLES},
    {"format=pairs", "Source,Target,Weight\n1,3,5\n4,2,1\n", HOLES},
    {"format=pairs", "1 3 {}\n4 2 {}\n", HOLES},
    {"format=pairs", "1 3 {'weight': 7, 'kind': 'a'}\n4 2 {'weight': 1}\n", HOLES},
    {"format=pairs", "[(1, 3), (4, 2)]", HOLES},
    {"format=pairs&header=true", "0,1\n1,3\n4,2\n", HOLES},
    {"", "{'holes':[[1,3],[4,2]],'format':'pairs'}", HOLES},
    {"format=pairs&cols=9", "1 3\n4 2\n", "\"rows\":5,\"cols\":9,"},
    {"format=pairs", "2 2\n0 1\n1 0\n", "\"holes\":[[2,2],[0,1],[1,0]]"},
    {"format=pairs", "0 1\n1 1\n", "\"holes\":[[0,1],[1,1]]"},
};

/* With the bulk reader of JSON and without it, the reply is the same. */
static Answer solve(const char *query, const char *body) {
    const Phrase text = *body == '{' ? requoted(body) : (Phrase){""};
    ApiLimits bulk = USUAL_LIMITS;
    bulk.bulk_above_bytes = 0;
    const Phrase fields = phrase("include=grid&%s", query);
    Ask ask = {
        .problem = "line-cover", .query = fields.text, .body = *text.text ? text.text : body};
    Answer answer = exchange(ask);
    ask.limits = &bulk;
    Answer other = exchange(ask);
    ck_assert_str_eq(other.body, answer.body);
    answer_free(&other);
    return answer;
}

START_TEST(a_named_format_is_read) {
    Answer answer = solve(READ[_i].query, READ[_i].body);
    ck_assert_msg(strstr(answer.body, READ[_i].instance), "%s\ngave %s", READ[_i].body,
                  answer.body);
    answer_free(&answer);
}
END_TEST

static const struct {
    const char *query, *body, *says;
} REFUSED[] = {
    {"format=matrix", "0 1\n", "one of: costs, pairs"},
    {"format=costs&hole=1", "0 5\n", "hole cannot come with format"},
    {"format=costs&mark=#", "#.\n", "mark cannot come with format"},
    {"format=costs", "{'rows':1,'cols':1,'holes':[]}", "format cannot come with holes"},
    {"format=costs", "0 1.5\n", "whole numbers"},
    {"format=costs", "[0,3,0,5]", "brackets of its own"},
    {"format=costs", "{'grid':[0,3,0,5]}", "array of integers"},
    {"format=pairs", "5 4 2\n1 3\n4 2\n", "line 1, column 1: this is not a pair"},
    {"format=pairs", "1 3\n4 2\n6\n", "line 3, column 1: this is not a pair"},
    {"format=pairs", "1 3\n4 2 6 0\n", "line 2, column 1: this is not a pair"},
    {"format=pairs", "1 3 5\n4 2 5\n6 0\n7 0 5\n", "line 3, column 1: this is not a pair"},
    {"format=pairs", "1 0 1 1 0\n0 1 1 0 1\n", "line 1, column 1: this is not a pair"},
    {"format=pairs", ",source,target\n0,1,3\n1,4,2\n", "row labels"},
    {"format=pairs", "from to\n1 1 3\n2 4 2\n", "row labels"},
    {"format=pairs", "[[1,3,5]]", "not a pair"},
    {"format=pairs", "1 3\n4 -2\n", "holes[1][1] is -2"},
    {"format=pairs&rows=4", "1 3\n4 2\n", "rows run from 0 to 3"},
    {"format=pairs", "{'grid':[[1,3]]}", "as holes"},
    {"format=pairs", "%%MatrixMarket matrix coordinate\n2 2 1\n1 1\n", "Matrix Market"},
};

START_TEST(a_format_is_held_to_its_rules) {
    Answer answer = solve(REFUSED[_i].query, REFUSED[_i].body);
    ck_assert_msg(strstr(answer.fault.detail.text, REFUSED[_i].says), "%s\ngave %s",
                  REFUSED[_i].body, answer.body);
    answer_free(&answer);
}
END_TEST

static const struct {
    const char *body;
    bool as_costs, as_pairs;
} UNNAMED[] = {
    {"0,-4,12\n7,0,0\n", .as_costs = true},
    {"0 1 2\n4 0 9\n", .as_costs = true},
    {"[[0,4,2],[7,0,0]]", .as_costs = true},
    {"{'grid':[[0,4,2],[7,0,0]]}", .as_costs = true},
    {"0 -4\n7 0\n", .as_costs = true},
    {"0 4\n7 0\n", .as_costs = true, .as_pairs = true},
    {"1 3 {}\n4 2 {}\n", .as_pairs = true},
    {"% bip\n% 2 4 3\n1 3\n4 2\n", .as_pairs = true},
    {"0 4294967296\n7 0\n", .as_costs = true},
    {"2 2\n0 5\n7 0\n", .as_costs = true, .as_pairs = true},
    {"1 3 0.5\n4 2 1.5\n", .as_pairs = true},
    {"1 3 9\n4 2 9\n5 2 9\n6 2 9\n", .as_costs = true, .as_pairs = true},
    {.body = "0 1 1\n1 0 n/a\n"},
    {.body = "0 4 2\n7 x 0\n"},
    {.body = "0 1 2\n7 x 0\n"},
    {.body = "110\n121\n"},
    {.body = "{'grid':[[0,4],[7,0.5]]}"},
    {.body = "{'grid':['01','21']}"},
};

START_TEST(a_refusal_names_the_formats_that_would_read) {
    Answer answer = solve("", UNNAMED[_i].body);
    ck_assert_msg(answer.status == 422 &&
                      (strstr(answer.body, "add format=costs") != NULL) == UNNAMED[_i].as_costs &&
                      (strstr(answer.body, "add format=pairs") != NULL) == UNNAMED[_i].as_pairs,
                  "%s\ngave %s", UNNAMED[_i].body, answer.body);
    answer_free(&answer);
}
END_TEST

START_TEST(a_negative_number_past_the_limit_on_cells_is_no_pair) {
    ApiLimits limits = USUAL_LIMITS;
    limits.max_cells = 1;
    Answer answer =
        exchange((Ask){.problem = "line-cover", .body = "0 4\n7 -1\n", .limits = &limits});
    ck_assert_msg(strstr(answer.body, "0 or 1") && !strstr(answer.body, "format=pairs"), "%s",
                  answer.body);
    answer_free(&answer);
}
END_TEST

static void expect_same(Ask ask, const char *format, const char *body, const char *json) {
    ask.body = json;
    Answer expected = exchange(ask);
    const Phrase query = phrase("format=%s&%s", format, ask.query);
    ask.query = query.text;
    ask.body = body;
    Answer answer = exchange(ask);
    ck_assert_msg(expected.status == 200 && strcmp(answer.body, expected.body) == 0,
                  "%s\ngave %s\nnot %s", body, answer.body, expected.body);
    answer_free(&expected);
    answer_free(&answer);
}

/* The last cell is a hole, so that the pairs show the grid's size. The test's index is its seed. */
START_TEST(every_operation_sees_the_same_holes) {
    static const Ask ASKS[] = {{"line-cover", OPERATION_SOLVE, .query = "include=cover,choices"},
                               {"line-cover", OPERATION_CHECK, .query = "answer=2"},
                               {"line-cover", OPERATION_HINT, .query = ""}};
    Prng prng = {(uint64_t)_i};
    const uint32_t rows = prng_between(&prng, 1, 5);
    const uint32_t cols = prng_between(&prng, 1, 5);
    Phrase bits = {""};
    Phrase costs = {""};
    Phrase holes = {""};
    char pairs[128] = "";
    Buffer list = {.data = pairs, .capacity = sizeof pairs};
    for (uint32_t i = 0; i < rows * cols; i++) {
        const int cost =
            i + 1 == rows * cols || prng_chance(&prng, 35) ? 0 : (int)prng_below(&prng, 99) - 9;
        const char *before = i % cols ? "," : i ? "],[" : "[[";
        bits = phrase("%s%s%d", bits.text, before, cost != 0);
        costs = phrase("%s%s%d", costs.text, before, cost);
        if (cost == 0) {
            buffer_printf(&list, "%u %u\n", i / cols, i % cols);
            phrase_list(&holes, phrase("[%u,%u]", i / cols, i % cols).text);
        }
    }
    const Phrase listed =
        phrase("{\"rows\":%u,\"cols\":%u,\"holes\":[%s]}", rows, cols, holes.text);
    const Phrase json = phrase("{\"grid\":%s]]}", bits.text);
    for (size_t i = 0; i < COUNT_OF(ASKS); i++) {
        expect_same(ASKS[i], "costs", phrase("%s]]", costs.text).text, json.text);
        expect_same(ASKS[i], "pairs", pairs, listed.text);
    }
}
END_TEST

START_TEST(a_batch_item_takes_a_format) {
    const Phrase body = requoted("{'requests':[{'problem':'line-cover','operation':'solve','body':{"
                                 "'grid':[[0,4],[0,9]],'format':'costs'}}]}");
    Answer answer = exchange((Ask){.body = body.text});
    ck_assert_ptr_nonnull(strstr(answer.body, "\"rows\":2,\"cols\":2,\"answer\":1"));
    answer_free(&answer);
}
END_TEST

START_TEST(the_picture_shows_the_costs_under_the_boards) {
    Answer answer = exchange((Ask){.problem = "line-cover",
                                   .query = "format=costs",
                                   .body = "0 3 15\n12 0 0\n0 -7 1\n",
                                   .wants_text = true});
    ck_assert_str_eq(
        answer.body,
        "Answer: 2 boards (1 row, 1 column)\n\n"
        "     0    1    2\n"
        "0: | 0|   3   15\n"
        "1:=|12|===0====0== <\n"
        "2: | 0|  -7    1\n"
        "     ^\n\n"
        "0    a hole\n=    a board on the row marked <\n| |  a board on the column marked ^\n");
    answer_free(&answer);
}
END_TEST

void add_tests(TCase *tests) {
    enum { SEEDS = 30 };
    add_table_test(tests, a_named_format_is_read, READ);
    add_table_test(tests, a_format_is_held_to_its_rules, REFUSED);
    add_table_test(tests, a_refusal_names_the_formats_that_would_read, UNNAMED);
    tcase_add_test(tests, a_negative_number_past_the_limit_on_cells_is_no_pair);
    tcase_add_loop_test(tests, every_operation_sees_the_same_holes, 0, SEEDS);
    tcase_add_test(tests, a_batch_item_takes_a_format);
    tcase_add_test(tests, the_picture_shows_the_costs_under_the_boards);
}

/* Bad input, and what it is told. Bodies and words are written with ' for ". */
#include <stdlib.h>

#include "tests/support/reply.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

#define ONES(operation) "adjacent-ones", OPERATION_##operation
#define LINES(operation) "line-cover", OPERATION_##operation
#define UNI(operation) "uni-value", OPERATION_##operation
#define BATCH NULL, OPERATION_BATCH

#define MISSING 422, "missing_field"
#define UNKNOWN 422, "unknown_field"
#define TWICE 422, "duplicate_field"
#define INVALID 422, "invalid_value"
#define RAGGED 422, "ragged_grid"
#define CANNOT 422, "cannot_generate"
#define TOO_MANY 413, "too_many_cells"

enum { MAX_CELLS = 12 };

/* A body may begin with a query: "?x=2 {…}". */
static const struct {
    const char *problem;
    OperationId operation;
    const char *request;
    int64_t status;
    const char *code, *pointer, *words;
} REFUSED[] = {
    {ONES(SOLVE), "", 400, "empty_body", NULL, "grid"},
    {BATCH, " \r\n", 400, "empty_body", NULL, "requests"},

    {ONES(SOLVE), "{}", MISSING, "/grid", "grid is missing"},
    {UNI(SOLVE), "{'grid':[[1]]}", MISSING, "/x", "x is missing"},
    {LINES(SOLVE), "{'rows':2,'cols':2}", MISSING, "/holes", "holes is missing"},
    {LINES(SOLVE), "{'rows':2,'holes':[]}", MISSING, "/cols", "cols is missing"},
    {ONES(CHECK), "{'grid':[[1]]}", MISSING, "/answer", "answer, cover or both"},
    {BATCH, "{}", MISSING, "/requests", "requests is missing"},

    {ONES(SOLVE), "{'gird':[[1]]}", UNKNOWN, "/gird", "did you mean 'grid'"},
    {ONES(SOLVE), "{'Grid':[[1]]}", UNKNOWN, "/Grid", "did you mean 'grid'"},
    {ONES(SOLVE), "{'grid':[[1]],'x':1}", UNKNOWN, "/x", "fields are: grid"},
    {ONES(SOLVE), "{'a/b~':1}", UNKNOWN, "/a~1b~0", "'a/b~' is not known"},
    {ONES(SOLVE), "{'\\u001b[2J':1}", UNKNOWN, "/\x1b[2J", "'?[2J' is not known"},
    {ONES(SOLVE), "?inclde=cover {'grid':[[1]]}", UNKNOWN, NULL, "did you mean 'include'"},
    {ONES(SOLVE), "?\xff=1 {'grid':[[1]]}", UNKNOWN, NULL, "'?' is not known"},
    {ONES(HINT), "{'grid':[[1]],'answer':0}", UNKNOWN, "/answer", "is not known"},
    {LINES(HINT), "{'grid':[[1]],'cover':{'row':[]}}", UNKNOWN, "/cover/row", "mean 'rows'"},
    {UNI(GENERATE), "{'rows':0}", INVALID, "/rows", "1000000"},
    {UNI(HINT), "{'grid':[[1]],'x':1,'answer':0}", UNKNOWN, "/answer", "the nearest name is"},
    {UNI(GENERATE), "{'sead':1}", UNKNOWN, "/sead", "did you mean 'seed'"},

    {ONES(SOLVE), "{'grid':[[1]],'grid':[[1]]}", TWICE, "/grid", "grid is given twice"},
    {ONES(SOLVE), "{'grid':[[1]],'gr\\u0069d':[[1]]}", TWICE, "/grid", "given twice"},
    {UNI(SOLVE), "?x=1 {'grid':[[1]],'x':1}", TWICE, NULL, "x is given twice"},
    {UNI(SOLVE), "?x=1&x=1 {'grid':[[1]]}", TWICE, NULL, "x is given twice"},
    {UNI(SOLVE), "?include=proof {'grid':[[1]],'x':1,'include':'moves'}", TWICE, NULL, "twice"},
    {LINES(HINT), "{'grid':[[1]],'cover':{'rows':[],'rows':[]}}", TWICE, "/cover/rows", "twice"},

    {ONES(SOLVE), "{'grid':[[1,0],[1]]}", RAGGED, "/grid/1", "has 1 cell, but the first row has 2"},
    {ONES(SOLVE), "{'grid':['10',[1,0],'101']}", RAGGED, "/grid/2", "grid[2] has 3 cells"},
    {UNI(SOLVE), "{'grid':[[1],[]],'x':1}", RAGGED, "/grid/1", "has 0 cells"},

    {ONES(SOLVE), "{'grid':null}", INVALID, "/grid", "grid is null"},
    {ONES(SOLVE), "{'grid':[]}", INVALID, "/grid", "at least one row"},
    {ONES(SOLVE), "{'grid':[[]]}", INVALID, "/grid/0", "at least one cell"},
    {ONES(SOLVE), "{'grid':['']}", INVALID, "/grid/0", "at least one cell"},
    {ONES(SOLVE), "{'grid':[1,0]}", INVALID, "/grid/0", "a row must be an array"},
    {ONES(SOLVE), "{'grid':[[1,0],[0,2]]}", INVALID, "/grid/1/1",
     "grid[1][1] is 2, but cells must be 0 or 1"},
    {LINES(SOLVE), "{'grid':[[-1]]}", INVALID, "/grid/0/0", "is -1"},
    {ONES(SOLVE), "{'grid':[[256]]}", INVALID, "/grid/0/0", "is 256"},
    {ONES(SOLVE), "{'grid':[[0.5]]}", INVALID, "/grid/0/0", "is 0.5"},
    {ONES(SOLVE), "{'grid':[[null]]}", INVALID, "/grid/0/0", "is null"},
    {ONES(SOLVE), "{'grid':[[[1]]]}", INVALID, "/grid/0/0", "is an array"},
    {ONES(SOLVE), "{'grid':['012']}", INVALID, "/grid/0", "grid[0][2] is '2'"},
    {ONES(SOLVE), "{'grid':['01','0é']}", INVALID, "/grid/1", "grid[1][1] is 'é'"},
    {ONES(SOLVE), "{'grid':['0é','01']}", INVALID, "/grid/0", "grid[0][1] is 'é'"},
    {ONES(SOLVE), "{'grid':['0 1','01']}", INVALID, "/grid/0", "grid[0][1] is ' '"},
    {ONES(SOLVE), "?grid=1 {}", INVALID, NULL, "in the body"},
    {UNI(SOLVE), "{'grid':['12'],'x':1}", INVALID, "/grid/0", "array of integers"},
    {UNI(SOLVE), "{'grid':[[1,2.5]],'x':1}", INVALID, "/grid/0/1",
     "is 2.5, but it must be a whole"},
    {UNI(SOLVE), "{'grid':[[1.00000000000000000001]],'x':1}", INVALID, "/grid/0/0", "0001, but"},
    {UNI(SOLVE), "{'grid':[[1e-400]],'x':1}", INVALID, "/grid/0/0", "is 1e-400"},
    {UNI(SOLVE), "{'grid':[[1e400]],'x':1}", INVALID, "/grid/0/0", "is 1e400"},
    {UNI(SOLVE), "{'grid':[[1e99999999999999999999]],'x':1}", INVALID, "/grid/0/0", "is 1e999"},
    {UNI(SOLVE), "{'grid':[[9007199254740992]],'x':1}", INVALID, "/grid/0/0", "9007199254740991"},
    {UNI(SOLVE), "{'grid':[[-9007199254740993]],'x':1}", INVALID, "/grid/0/0", "740993, but"},
    {UNI(SOLVE), "{'grid':[[18446744073709551617]],'x':1}", INVALID, "/grid/0/0", "551617, but"},
    {UNI(SOLVE), "{'grid':[[true]],'x':1}", INVALID, "/grid/0/0", "is true"},

    {UNI(SOLVE), "{'grid':[[1]],'x':0}", INVALID, "/x",
     "x is 0, but it must be a whole number from 1"},
    {UNI(SOLVE), "{'grid':[[1]],'x':-2}", INVALID, "/x", "x is -2"},
    {UNI(SOLVE), "{'grid':[[1]],'x':1.5}", INVALID, "/x", "x is 1.5"},
    {UNI(SOLVE), "{'grid':[[1]],'x':null}", INVALID, "/x", "x is null"},
    {UNI(SOLVE), "?x=2x {'grid':[[1]]}", INVALID, NULL, "x is '2x'"},
    {UNI(SOLVE), "?x= {'grid':[[1]]}", INVALID, NULL, "x is ''"},
    {UNI(SOLVE), "{'grid':[[-1,9007199254740991]],'x':1}", 422, "answer_out_of_range", NULL,
     "above 9007199254740991"},

    {ONES(SOLVE), "{'grid':[[1]],'include':['moves']}", INVALID, "/include/0", "cover, proof"},
    {UNI(SOLVE), "?include=proof,cover&x=1 {'grid':[[1]]}", INVALID, NULL, "moves, proof"},
    {ONES(SOLVE), "{'grid':[[1]],'include':true}", INVALID, "/include", "must be a list"},

    {LINES(SOLVE), "{'grid':[[1]],'hole':2}", INVALID, "/hole", "from 0 to 1"},
    {LINES(SOLVE), "{'grid':[[1]],'holes':[]}", INVALID, "/holes", "cannot come with grid"},
    {LINES(SOLVE), "{'grid':[[1]],'rows':1}", INVALID, "/rows", "cannot come with grid"},
    {LINES(SOLVE), "{'rows':1,'cols':1,'holes':[],'hole':1}", INVALID, "/hole", "with holes"},
    {LINES(SOLVE), "{'rows':0,'cols':1,'holes':[]}", INVALID, "/rows", "from 1 to 2147483647"},
    {LINES(SOLVE), "{'rows':1,'cols':2147483648,'holes':[]}", INVALID, "/cols", "is 2147483648"},
    {LINES(SOLVE), "{'rows':2,'cols':3,'holes':{}}", INVALID, "/holes", "array of [row, col]"},
    {LINES(SOLVE), "{'rows':2,'cols':3,'holes':[[0,1,2]]}", INVALID, "/holes/0", "[row, col]"},
    {LINES(SOLVE), "{'rows':2,'cols':3,'holes':[[2,0]]}", INVALID, "/holes/0/0", "from 0 to 1"},
    {LINES(SOLVE), "{'rows':2,'cols':3,'holes':[[0,-1]]}", INVALID, "/holes/0/1", "from 0 to 2"},
    {LINES(SOLVE), "{'rows':2,'cols':3,'holes':[[4294967296,0]]}", INVALID, "/holes/0/0", "296"},

    {ONES(CHECK), "{'grid':[[1]],'answer':1.5}", INVALID, "/answer", "is 1.5"},
    {ONES(CHECK), "{'grid':[[1]],'cover':{}}", INVALID, "/cover", "array of [row, col]"},
    {ONES(CHECK), "{'grid':[[1]],'cover':[0,0]}", INVALID, "/cover/0", "[row, col]"},
    {ONES(CHECK), "{'grid':[[1,1]],'cover':[[0,2]]}", INVALID, "/cover/0/1", "from 0 to 1"},
    {ONES(HINT), "{'grid':[[1,1]],'cover':[[0,1],[0,1]]}", INVALID, "/cover/1", "listed already"},
    {LINES(CHECK), "{'grid':[[1]],'cover':[]}", INVALID, "/cover", "object with rows, cols"},
    {LINES(CHECK), "{'grid':[[1]],'cover':{'rows':0}}", INVALID, "/cover/rows", "an array"},
    {LINES(CHECK), "{'grid':[[1,1]],'cover':{'cols':[2]}}", INVALID, "/cover/cols/0", "0 to 1"},
    {LINES(HINT), "{'grid':[[1,1]],'cover':{'cols':[1,0,1]}}", INVALID, "/cover/cols/2",
     "column 1, but that is listed already"},
    {UNI(CHECK), "{'grid':[[1]],'x':1,'target':[]}", INVALID, "/target", "whole number"},
    {UNI(HINT), "{'grid':[[1]],'x':1,'target':0.5}", INVALID, "/target", "is 0.5"},

    {ONES(GENERATE), "{'seed':1.5}", INVALID, "/seed", "is 1.5"},
    {ONES(GENERATE), "{'seed':null}", INVALID, "/seed", "is null"},
    {ONES(GENERATE), "?seed=\xc3 ", INVALID, NULL, "printable"},
    {ONES(GENERATE), "{'difficulty':'harder'}", INVALID, "/difficulty", "easy, medium, hard"},
    {ONES(GENERATE), "{'family':'sorted'}", INVALID, "/family", "nearly-full"},
    {ONES(GENERATE), "{'defeats':'mean-target'}", INVALID, "/defeats", "greedy-degree"},
    {ONES(GENERATE), "{'generator':2}", INVALID, "/generator", "must be 1"},
    {ONES(GENERATE), "{'rows':0}", INVALID, "/rows", "rows is 0"},
    {ONES(GENERATE), "{'rows':1001,'cols':1000}", INVALID, "/cols", "at most 1000000"},
    {ONES(GENERATE), "{'family':'one-row','rows':2}", CANNOT, "/rows", "always 1"},
    {UNI(GENERATE), "{'rows':1,'cols':1,'difficulty':'hard'}", CANNOT, "/difficulty", "hard"},
    {BATCH, "{'requests':{}}", INVALID, "/requests", "must be an array"},

    {ONES(SOLVE), "{'grid':['1111111111111']}", TOO_MANY, "/grid", "--max-cells allows 12"},
    {UNI(HINT), "{'grid':[[1,2,3,4,5,6,7],[1,2,3,4,5,6,7]],'x':1}", TOO_MANY, "/grid", "14 cells"},
    {ONES(GENERATE), "{'rows':4,'cols':4}", TOO_MANY, NULL, "16 cells"},
};

static void expect_fault(Ask ask, int64_t status, const char *code, const char *pointer,
                         const char *words) {
    Answer answer = exchange(ask);
    name_case("%.300s\nwhich gave %s", ask.body, answer.body);
    cJSON *fault = cJSON_Parse(answer.body);
    require(answer.status == status && integer_at(fault, "status") == status);
    require(says(fault, "type", "about:blank") && string_at(fault, "title"));
    require(says(fault, "code", code) && strstr(string_at(fault, "detail"), words));
    require(pointer ? says(fault, "pointer", pointer) : !cJSON_HasObjectItem(fault, "pointer"));
    cJSON_Delete(fault);
    answer_free(&answer);
}

START_TEST(a_bad_field_is_named_with_its_value_and_the_rule) {
    Phrase request = requoted(REFUSED[_i].request);
    char *body = request.text;
    const char *query = *body == '?' ? strsep(&body, " ") + 1 : NULL;
    ApiLimits limits = USUAL_LIMITS;
    limits.max_cells = MAX_CELLS;
    const Ask ask = {.problem = REFUSED[_i].problem,
                     .operation = REFUSED[_i].operation,
                     .query = query,
                     .body = body,
                     .limits = &limits};
    expect_fault(ask, REFUSED[_i].status, REFUSED[_i].code, REFUSED[_i].pointer,
                 requoted(REFUSED[_i].words).text);
}
END_TEST

static const struct {
    const char *body;
    size_t line, column;
    const char *words;
} MALFORMED[] = {
    {"{", 1, 2, "ends before"},
    {"{'grid':[[1,0]", 1, 15, "ends before"},
    {"{'grid':[[1,\n", 2, 1, "ends before"},
    {"{'grid", 1, 2, "never closed"},
    {"{'grid':[[1]]} x", 1, 16, "not JSON"},
    {"{'grid':[[1]]}\r\n{}", 2, 1, "text follows"},
    {"{'grid':[[1]]}}", 1, 15, "text follows"},
    {"{'grid':[[1,]]}", 1, 13, "a value should"},
    {"{'grid':[[1]],}", 1, 15, "a name in double quotes should"},
    {"{'grid':[[1]],1:2}", 1, 15, "a name in"},
    {"{'grid':[[1 0]]}", 1, 13, "a comma or ]"},
    {"{'grid' [[1]]}", 1, 9, "a colon"},
    {"{'grid':[[1]}", 1, 13, "a comma or ]"},
    {"{'grid':[[1]]]", 1, 14, "a comma or }"},
    {"{'grid':[}", 1, 10, "a value or ]"},
    {"{,}", 1, 2, "or }, should"},
    {"{'grid':}", 1, 9, "a value should"},
    {"{grid:[[1]]}", 1, 2, "double quotes"},
    {"{“grid”:[[1]]}", 1, 2, "double quotes"},
    {"{'é':\n  [[NaN]]}", 2, 5, "not JSON"},
    {"{'é':[[01]]}", 1, 8, "no JSON number"},
    {"{'grid':[[1.]]}", 1, 11, "no JSON number"},
    {"{'grid':[[-.5]]}", 1, 11, "no JSON number"},
    {"{'grid':[[1e]]}", 1, 11, "no JSON number"},
    {"{'grid':[[0x1]]}", 1, 12, "not JSON"},
    {"{'grid':\v[[1]]}", 1, 9, "not JSON"},
    {"{'grid':['1\n']}", 1, 12, "control character"},
    {"{'grid\\u0000x':[[1]]}", 1, 7, "NUL"},
    {"{'grid\\uZZZZ':[[1]]}", 1, 7, "escape"},
    {"{'\\ud800':1}", 1, 3, "escape"},
    {"{'\\q':1}", 1, 3, "escape"},
    {"{'\xff':1}", 1, 3, "UTF-8"},
    {"{'\xc0\xaf':1}", 1, 3, "UTF-8"},
    {"{'\xed\xa0\x80':1}", 1, 3, "UTF-8"},
    {"{'\xe2\x82", 1, 3, "UTF-8"},
    {"{'a':[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", 1, 37, "nested"},
};

START_TEST(broken_json_is_placed_by_line_and_column) {
    const Phrase body = requoted(MALFORMED[_i].body);
    const Phrase place = phrase("line %zu, column %zu: ", MALFORMED[_i].line, MALFORMED[_i].column);
    const Ask ask = {.problem = "adjacent-ones", .body = body.text};
    expect_fault(ask, 400, "malformed_body", NULL, place.text);
    expect_fault(ask, 400, "malformed_body", NULL, MALFORMED[_i].words);
}
END_TEST

START_TEST(a_nul_byte_does_not_end_the_body) {
    static const char BODY[] = "{\"grid\":[[1]]}\0 ";
    expect_fault((Ask){.problem = "adjacent-ones", .body = BODY, .body_size = sizeof BODY - 1}, 400,
                 "malformed_body", NULL, "column 15");
}
END_TEST

/* `start`, then `middle` many times, then `end`. */
static const struct {
    const char *problem, *start, *middle, *end;
    size_t times;
    int64_t status;
    const char *code, *pointer, *words;
} LONG[] = {
    {"uni-value", "{'grid':", "[", "", 100000, 400, "malformed_body", NULL, "nested"},
    {"uni-value", "{'x':1,'grid':[[", "9", "]]}", 100000, INVALID, "/grid/0/0", "99…, but"},
    {"uni-value", "{'grid':[[1]],'x':'", "0", "1'}", 100000, INVALID, "/x", "00…"},
    {"uni-value", "{'", "€", "':1}", 1000, UNKNOWN, NULL, "€…"},
    {"adjacent-ones", "{'include':['steps'],'grid':['", "1", "']}", 2501, 422,
     "too_large_for_steps", "/include", "2500"},
    {"line-cover", "{'include':['steps'],'rows':1,'cols':1,'holes':[", "[0,0],", "[0,0]]}", 2500,
     422, "too_large_for_steps", "/include", "2501"},
};

START_TEST(long_input_gets_a_short_refusal) {
    const size_t capacity = 1 << 17;
    Buffer body = {.data = calloc(capacity, 1), .capacity = capacity};
    buffer_puts(&body, requoted(LONG[_i].start).text);
    for (size_t i = 0; i < LONG[_i].times; i++) {
        buffer_puts(&body, LONG[_i].middle);
    }
    buffer_puts(&body, requoted(LONG[_i].end).text);
    expect_fault((Ask){.problem = LONG[_i].problem, .body = body.data}, LONG[_i].status,
                 LONG[_i].code, LONG[_i].pointer, LONG[_i].words);
    free(body.data);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, a_bad_field_is_named_with_its_value_and_the_rule, REFUSED);
    add_table_test(tests, broken_json_is_placed_by_line_and_column, MALFORMED);
    tcase_add_test(tests, a_nul_byte_does_not_end_the_body);
    add_table_test(tests, long_input_gets_a_short_refusal, LONG);
}

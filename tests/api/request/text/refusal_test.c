/* Text that is damaged, or could mean two grids, is refused with its cause, its line and a fix. */
#include "tests/support/exchange.h"
#include "tests/support/suite.h"

#define BYTES(literal) .body = (literal), .body_size = sizeof(literal) - 1

static const char FORM[] = "application/x-www-form-urlencoded";

#define INTEGERS(...) \
    { .problem = "uni-value", .query = "x=1", __VA_ARGS__ }
#define WITH(fields, ...) \
    { .problem = "uni-value", .query = fields, __VA_ARGS__ }
#define BITS(...) \
    { .problem = "adjacent-ones", __VA_ARGS__ }

#define FLOOR(...) \
    { .problem = "line-cover", __VA_ARGS__ }

#define MISSING FAULT_MISSING_FIELD
#define RAGGED FAULT_RAGGED_GRID
#define INVALID FAULT_INVALID_VALUE
#define AMBIGUOUS FAULT_AMBIGUOUS_INPUT
#define MALFORMED FAULT_MALFORMED_BODY
#define UNSUPPORTED FAULT_UNSUPPORTED_FORMAT

static const struct {
    Ask ask;
    FaultCode code;
    size_t line; /* 0 where the fault has none. */
    const char *says;
} REFUSED[] = {
    /* What must not be skipped as a title, or as the rest of an example */
    {INTEGERS(.body = "1/2,3/4\n3,4\n"), INVALID, 1, "grid[0][0]"},
    {INTEGERS(.body = "½,¾\n2,3\n"), INVALID, 1, "grid[0][0]"},
    {INTEGERS(.body = "1_000\n2\n3\n"), INVALID, 1, "grid[0][0]"},
    {INTEGERS(.body = "1|2\n3,4\n5,6\n"), INVALID, 1, "grid[0][0]"},
    {INTEGERS(.body = "x = 2\n2,4\n6,8\n"), AMBIGUOUS, 1, "put x in the query"},
    {{.problem = "line-cover", .body = "Floor\nhole=1\n1,1\n1,0\n"}, AMBIGUOUS, 2, "may set hole"},
    {INTEGERS(.body = "Input: grid = [[1]]\nOutput: 0\nInput: grid = [[2]]\n"), MALFORMED, 3,
     "one example"},
    /* Cells, in the first row too */
    {INTEGERS(.body = "1,2,3\n4,,6\n"), INVALID, 2, "column 3: grid[1][1] is empty"},
    {INTEGERS(.body = ",5,3\n4,5,6\n"), INVALID, 1, "grid[0][0] is empty"},
    {INTEGERS(.body = "2,3,\n4,5,6\n7,8,9\n"), INVALID, 1, "grid[0][2] is empty"},
    {INTEGERS(.body = "1,2,3\r\n4,5,\r\n"), INVALID, 2, "grid[1][2] is empty"},
    {INTEGERS(.body = "1\t\n\t2\n"), INVALID, 2, "grid[1][0] is empty"},
    {INTEGERS(.body = "1\n\"\"\n3\n"), INVALID, 2, "is empty"},
    {INTEGERS(.body = "n/a,2\n3,4\n"), INVALID, 1, "missing value"},
    {INTEGERS(.body = "NaN,#N/A\n3,4\n"), INVALID, 1, "missing value"},
    {INTEGERS(.body = "1,2\r3,-\r"), INVALID, 2, "missing value"},
    {INTEGERS(.body = "1.5,2.5\n3,4\n"), INVALID, 1, "fractions"},
    {INTEGERS(.body = "1,9007199254740992\n"), INVALID, 1, "2^53"},
    {INTEGERS(.body = "about 2,4\n6,8\n"), INVALID, 1, "add header=true"},
    {INTEGERS(.body = "(8)\n6\n"), INVALID, 1, "plain number"},
    {INTEGERS(.body = "２\n6\n"), INVALID, 1, "plain number"},
    {INTEGERS(.body = "1 2 3\n4,5,6\n7,8,9\n"), INVALID, 1, "one separator"},
    {INTEGERS(.body = "5,6\n7,8\nTotal: 26\n"), INVALID, 3, "not a number"},
    {INTEGERS(.body = "TRUE,FALSE\n1,2\n"), INVALID, 1, "grids of 0 and 1"},
    {WITH("x=1&header=false", .body = "a,b\n1,2\n"), INVALID, 1, "not a number"},
    {BITS(.body = "1,0\n0,2\n"), INVALID, 2, "grid[1][1] is \"2\", but cells must be 0 or 1"},
    {BITS(.body = "01 00\n00 01\n"), INVALID, 1, "0 or 1"},
    {BITS(.body = "01O1\n0110\n"), INVALID, 1, "column 3: grid[0][2] is \"O\""},
    {BITS(.body = "TRUE FALSE\nTRUE,TRUE\n"), INVALID, 1, "not a number"},

    /* Commas and points */
    {INTEGERS(.body = "1,5;2,5\n3;4\n"), INVALID, 1, "decimal comma"},
    {INTEGERS(.body = "1,0\t2,0\n3,0\t4,0\n"), INVALID, 1, "decimal comma"},
    {INTEGERS(.body = "1,5 2,5\n3,5 4,5\n"), INVALID, 1, "decimal commas"},
    {INTEGERS(.body = "5;6\n1.000;2\n"), AMBIGUOUS, 2, "thousands"},
    {INTEGERS(.body = "\"1,000\",2\n3,4\n"), AMBIGUOUS, 1, "thousands"},
    {INTEGERS(.body = "1,000\n2,500\n"), AMBIGUOUS, 1, "thousands"},
    {INTEGERS(.body = "100,050\n"), AMBIGUOUS, 1, "thousands"},
    {INTEGERS(.body = "7 5\n25 050\n"), AMBIGUOUS, 2, "thousands"},
    {INTEGERS(.body = "2;1\xc2\xa0"
                      "200\n"),
     INVALID, 1, "thousands"},
    {INTEGERS(.body = "1001\n0110\n"), AMBIGUOUS, 2, "run together"},
    {INTEGERS(.body = "{\"grid\":[[\"1.000\"]]}"), AMBIGUOUS, 0, "thousands"},
    {WITH("x=1.000", .body = "5\n"), AMBIGUOUS, 0, "thousands"},
    {WITH("", .body = "grid = [[5]], x = 1,000"), AMBIGUOUS, 0, "thousands"},

    /* Shapes */
    {INTEGERS(.body = "1,2,3\n\n4,5,6\n7,8\n"), FAULT_RAGGED_GRID, 4,
     "2 cells, but the first row has 3"},
    {BITS(.body = "110\n01\n"), FAULT_RAGGED_GRID, 2, "2 cells"},
    {BITS(.body = "1,1\n1\n"), FAULT_RAGGED_GRID, 2, "1 cell"},
    {BITS(.body = "[[1,1],\n[0]]"), FAULT_RAGGED_GRID, 2, "1 cell"},
    {BITS(.body = "3 3\n110\n011\n"), FAULT_RAGGED_GRID, 1, "size, which is 2 3"},
    {INTEGERS(.body = ",0,1\n0,5,6\n1,7,8\n"), AMBIGUOUS, 1, "index=False"},
    {INTEGERS(.body = ",a,b\n0,5,6\n1,7,8\n"), AMBIGUOUS, 1, "index=False"},
    {WITH("x=1&header=true", .body = ",0,1\n0,5,6\n1,7,8\n"), AMBIGUOUS, 1, "index=False"},
    {INTEGERS(.body = "   0  1\n0  5  6\n1  7  8\n"), AMBIGUOUS, 1, "index=False"},
    {BITS(.body = "   a  b\n0  1  1\n1  0  1\n"), AMBIGUOUS, 1, "index=False"},
    {INTEGERS(.body = "0,5,6\n1,7,8\n2,9,9\n"), AMBIGUOUS, 1, "header=false"},
    {BITS(.body = "[[1 1 ... 0 1]\n [0 1 ... 1 1]]"), INVALID, 1, "savetxt"},
    {BITS(.body = "[[1 1]\n ...\n [0 1]]"), INVALID, 2, "savetxt"},

    /* First lines */
    {INTEGERS(.body = "2 2\n1 2\n3 4\n"), AMBIGUOUS, 1, "header=true to skip it, or header=false"},
    {INTEGERS(.body = "2,2\n1,2\n3,4\n"), AMBIGUOUS, 1, "header=true"},
    {INTEGERS(.body = "Sample\n2 2\n1 2\n3 4\n"), AMBIGUOUS, 2, "delete the line"},
    {INTEGERS(.body = "0,1,2\n5,6,7\n"), AMBIGUOUS, 1, "header=true"},
    {BITS(.body = "0,1,2\n1,0,1\n"), AMBIGUOUS, 1, "pandas"},
    {WITH("x=1&header=yes", .body = "5\n"), INVALID, 0, "true or false"},
    {WITH("x=1&header=true", .body = "{\"grid\":[[5],[6]]}"), INVALID, 0, "sent as text"},
    {WITH("x=1&header=true", .body = "5,6\n"), MALFORMED, 1, "below the header"},
    {BITS(.body = "hello\n"), MALFORMED, 1, "no row of numbers"},

    /* A row with text beside it, row labels, and other formats */
    {INTEGERS(.body = "1，2\n3,4\n"), INVALID, 1, "one separator"},
    {INTEGERS(.body = "1\u30002\n3 4\n"), INVALID, 1, "one separator"},
    {INTEGERS(.body = "5\n#WERT!\n6\n"), INVALID, 2, "missing value"},
    {INTEGERS(.body = "1,2\n#SPILL!,#SPILL!\n3,4\n"), INVALID, 2, "missing value"},
    {INTEGERS(.body = "   min age  max age\n0        3        4\n"), AMBIGUOUS, 1, "row labels"},
    {INTEGERS(.body = "      a    b\n--  ---  ---\n 0    3    4\n"), AMBIGUOUS, 1, "row labels"},
    {INTEGERS(.body = "> m\n     [,1]\n[1,]    5\n"), AMBIGUOUS, 3, "write.table"},
    {INTEGERS(.body = "%MatrixMarket matrix coordinate\n2 2 2\n1 1 4\n2 2 3\n"), UNSUPPORTED, 1,
     "Matrix Market"},
    {INTEGERS(.body = "# Saved\n# name: s\n# type: sparse matrix\n1 1 4\n2 2 3\n"), UNSUPPORTED, 3,
     "Octave"},
    {BITS(.body = "Input: 101\n1,1,0\n"), AMBIGUOUS, 1, "text beside it"},
    {BITS(.body = "Row: 101\n110\n"), AMBIGUOUS, 1, "text beside it"},
    {BITS(.body = "Map\n101 // first\n# a note\n110\n"), AMBIGUOUS, 2, "text beside it"},
    {INTEGERS(.body = "first 4,5 of all\n6,7\n"), AMBIGUOUS, 1, "text beside it"},
    {INTEGERS(.body = "4 # first\n6\n"), AMBIGUOUS, 1, "text beside it"},
    {BITS(.query = "mark=#", .body = "Input: #.#\n..#\n"), AMBIGUOUS, 1, "text beside it"},
    {BITS(.body = "Input: #.#\n..#\n"), AMBIGUOUS, 1, "text beside it"},
    {BITS(.body = "011. top row\n111\n101\n"), AMBIGUOUS, 1, "text beside it"},
    {INTEGERS(.body = "Input: 1 2 3\n4,5,6\n7,8,9\n"), AMBIGUOUS, 1, "text beside it"},
    {INTEGERS(.body = "Height weight\n1 170 60\n2 180 70\n3 165 55\n"), AMBIGUOUS, 1, "row labels"},
    {INTEGERS(.body = "Weight height\n1 60 170\n2 70 180\n3 55 165\n"), AMBIGUOUS, 1, "row labels"},
    {INTEGERS(.body = "a b\n1 1 9\n2 4 2\n"), AMBIGUOUS, 1, "row labels"},
    {INTEGERS(.body = "\"a\",\"b\"\n\"7\",1,9\n\"3\",4,2\n"), AMBIGUOUS, 1, "row labels"},
    {INTEGERS(.body = "    a  b\nid\n17  1  9\n3   4  2\n"), AMBIGUOUS, 1, "row labels"},
    {INTEGERS(.body = "|   | a |\n|---|---|\n| 0 | 5 |\n"), AMBIGUOUS, 1, "row labels"},
    {INTEGERS(.body = "     [,1]\n[1,]    5\n"), AMBIGUOUS, 2, "write.table"},
    {BITS(.body = "%%MatrixMarket matrix array integer general\n1 1\n1\n"), UNSUPPORTED, 1,
     "Matrix Market"},
    {INTEGERS(.body = "| 4 | 5 |\n|---|---|\n| 6 | 7 |\n"), AMBIGUOUS, 1, "Markdown"},
    {INTEGERS(.body = "|a|b|\n|-|-|\n|-|-|\n|6|7|\n"), INVALID, 3, "missing value"},
    {INTEGERS(.body = "1,2\n#N/A,4\n"), INVALID, 2, "missing value"},
    {INTEGERS(.body = "1;2\n#WERT!;4\n"), INVALID, 2, "missing value"},
    {INTEGERS(.body = "1;2\n#Error;4\n"), INVALID, 2, "not a number"},
    {INTEGERS(.body = "a,b\n3,\"\"\n5,6\n"), INVALID, 2, "grid[0][1] is empty"},

    /* A contest's first line */
    {INTEGERS(.body = "1 3 1\n5 6 7\n"), AMBIGUOUS, 1, "header=true to skip it, or header=false"},
    {INTEGERS(.body = "1 2 3\n5 6\n"), FAULT_DUPLICATE_FIELD, 1, "only one x"},
    {BITS(.body = "2 3\n110\n011\n0\n"), RAGGED, 4, "should end"},
    {BITS(.body = "2 2\n1 1\n0 1\n0 0\n"), RAGGED, 4, "should end"},
    {FLOOR(.body = "3 1\n1 2\n0 0\n"), RAGGED, 3, "announces 1 pair"},
    {FLOOR(.body = "3 3 2\n1 2\n"), RAGGED, 1, "the list has 1"},
    {FLOOR(.body = "3 4 2\n1 2\n2 5\n"), INVALID, 3, "column 5"},
    {FLOOR(.body = "3 4 2\n0 2\n3 1\n"), INVALID, 3, "row 3"},
    {FLOOR(.body = "3 4 1\n1 -2\n"), INVALID, 2, "column -2"},
    {FLOOR(.body = "{\"grid\":\"3 1\\n1 2\",\"holes\":[]}"), FAULT_DUPLICATE_FIELD, 0, "holes"},

    /* A count of cases, and a row that only looks like ROWS COLS X */
    {BITS(.body = "2\n1 2\n10\n2 2\n11\n01\n"), RAGGED, 1, "test cases"},
    {BITS(.body = "2\n2\n10\n01\n2\n11\n00\n"), RAGGED, 1, "test cases"},
    {FLOOR(.body = "3\n4 1\n2 3\n4 1\n1 1\n4 1\n3 3\n"), RAGGED, 1, "test cases"},
    {WITH("", .body = "2\n1 2 5\n5 10\n1 2 3\n3 6\n"), RAGGED, 1, "test cases"},
    {BITS(.body = "3\n2 3\n110\n011\n"), RAGGED, 1, "test cases"},
    {WITH("", .body = "3\n2 2 1\n1 2\n3 4\n"), RAGGED, 1, "test cases"},
    {BITS(.body = "1\n1 1 0\n0 1 1\n"), RAGGED, 2, "the first row has 1"},
    {WITH("", .body = "2,3,5\n5,15,10\n20,5,5\n"), MISSING, 0, "x is missing"},
    {WITH("", .body = "2;3;5\n5;15;10\n20;5;5\n"), MISSING, 0, "x is missing"},
    {WITH("", .body = "2\t3\t5\n5\t15\t10\n20\t5\t5\n"), MISSING, 0, "x is missing"},

    /* Characters */
    {BITS(.body = "...\n.#.\n"), MISSING, 1, "a 1; add mark=. or mark=%23"},
    {FLOOR(.body = "1 1\n#\n"), MISSING, 2, "a hole; add mark=%23"},
    {BITS(.body = "{\"grid\":[\"xo\",\"oo\"]}"), MISSING, 0, "mark=x or mark=o"},
    {INTEGERS(.body = "2 2\n##\n#.\n"), INVALID, 2, "drawn in characters"},
    {BITS(.body = "..#\n.S#\n"), INVALID, 2, "only two characters"},
    {BITS(.query = "mark=#", .body = "xo\nox\n"), INVALID, 1, "only two characters"},
    {BITS(.query = "mark=#", .body = "#\n #\n"), AMBIGUOUS, 2, "a space is no cell"},
    {BITS(.query = "mark=#", .body = "{\"grid\":[\"#.\",\"#\"]}"), RAGGED, 0, "grid[1] has 1 cell"},
    {BITS(.query = "mark=#", .body = "{\"grid\":[\"#.\",\"#o\"]}"), INVALID, 0, "grid[1][1]"},
    {BITS(.query = "mark=1", .body = "{\"grid\":[[1]]}"), INVALID, 0, "grid of characters"},
    {BITS(.query = "mark=", .body = "#.\n"), INVALID, 0, "%23"},
    {BITS(.body = "g = [[1,0]], mark = 0"), MALFORMED, 1, "mark in the query"},
    {FLOOR(.query = "mark=#&hole=0", .body = "#.\n"), INVALID, 0, "hole cannot come with mark"},

    /* Source code that computes a grid */
    {INTEGERS(.body = "[1,2]\n[3,4]\n5 6\n"), MALFORMED, 3, "out of place"},
    {INTEGERS(.body = "np.zeros((2, 3))"), MALFORMED, 1, "brackets of its own"},
    {INTEGERS(.body = "[0] * 3"), MALFORMED, 1, "out of place"},
    {INTEGERS(.body = "[1,2,\n3;4]"), MALFORMED, 1, "brackets of its own"},
    {INTEGERS(.body = "{\"grid\":[1,[2]]}"), INVALID, 0, "grid[1] is an array"},
    {INTEGERS(.body = "vec![0; 3]"), MALFORMED, 1, "brackets of its own"},
    {INTEGERS(.body = "[[0; 3]; 2]"), INVALID, 1, "grid[0][0]"},
    {INTEGERS(.body = "[1 2; 3 4]'"), MALFORMED, 1, "out of place"},
    {BITS(.body = "[1,\n0]"), MALFORMED, 1, "brackets of its own"},
    {INTEGERS(.body = "[Array(3), Array(3)]"), MALFORMED, 1, "brackets of its own"},
    {INTEGERS(.body = "print(\"g\", [[1,2],[3,4]])\n2\n"), MALFORMED, 1, "out of place"},
    {INTEGERS(.body = "long[][] g = {{5L, 6L}};"), INVALID, 1, "grid[0][0] is \"5L\""},
    {INTEGERS(.body = "[1,2]\n[3,4] /*\n[5,6]\n"), MALFORMED, 2, "out of place"},
    {INTEGERS(.body = "(8)\n(6)\n"), INVALID, 1, "plain number"},
    {FLOOR(.body = "const holes: Cell[] = [(0,1),(1,0)]"), MALFORMED, 1, "JSON object"},

    /* Pasted */
    {BITS(.body = "[[1,1],[0,1]"), MALFORMED, 1, "ends too soon"},
    {BITS(.body = "[1,1,0]"), MALFORMED, 1, "brackets of its own"},
    {BITS(.body = "[[]]"), INVALID, 1, "is empty"},
    {BITS(.body = "[[1,1]]\n[[0,1]]"), MALFORMED, 2, "one grid"},
    {BITS(.body = "[[1,1]]\n2"), MALFORMED, 2, "out of place"},
    {BITS(.body = "holes = [[0,1],[1,0]]"), MALFORMED, 1, "JSON object"},
    {BITS(.body = "grid = [[1]], k = 2"), FAULT_UNKNOWN_FIELD, 0, "\"k\""},
    {INTEGERS(.body = "grid = [[1]], x = 2"), FAULT_DUPLICATE_FIELD, 0, "x is given twice"},

    /* Broken JSON stays a JSON error */
    {BITS(.body = "{\"grid\":\n[[1,1],[0,1]]"), MALFORMED, 2, "JSON"},
    {BITS(.body = "```json\n{\"grid\":[[1,]]}\n```"), MALFORMED, 2, "a value should come"},
    {BITS(.body = "// mine\n{\"grid\":[[1]]}"), MALFORMED, 2, "JSON must start"},
    {BITS(.body = "{\"grid\":\"1,1\\n0,x\"}"), INVALID, 0, "line 2, column 3 of grid"},
    {BITS(.body = "{\"grid\":\"\"}"), INVALID, 0, "no row"},
    {INTEGERS(.body = "{\"grid\":[[true]]}"), INVALID, 0, "whole number"},
    {BITS(.body = "1,1\n", .operation = OPERATION_GENERATE), MALFORMED, 1, "JSON object"},

    /* How it was sent */
    {BITS(.body = "1,1,00,1,1", .content_type = FORM), AMBIGUOUS, 1, "--data-binary"},
    {BITS(.body = "110011", .content_type = FORM), AMBIGUOUS, 1, "--data-binary"},
    {INTEGERS(.body = "a,b5,67,8", .content_type = FORM), AMBIGUOUS, 1, "--data-binary"},
    {BITS(.body = "grid=1%2C1%0A0%2C1", .content_type = FORM), UNSUPPORTED, 0, "URL-encoded"},
    {BITS(BYTES("PK\3\4\24\0")), UNSUPPORTED, 0, "as CSV"},
    {BITS(BYTES("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0")), UNSUPPORTED, 0, "workbook"},
    {BITS(BYTES("\x1f\x8b\x08\0")), UNSUPPORTED, 0, "decompress"},
    {BITS(BYTES("\x28\xb5\x2f\xfd\x04\x58\x21\0")), UNSUPPORTED, 0, "decompress"},
    {BITS(.body = "--b\r\n\r\n1,1\r\n--b--\r\n", .content_type = "multipart/form-data; boundary=b"),
     UNSUPPORTED, 0, "multipart"},
    {BITS(.body = "--b\r\nContent-Disposition: form-data\r\n\r\n1,1\r\n"), UNSUPPORTED, 0,
     "multipart"},
    {BITS(BYTES("1\0,\0"
                "1\0")),
     UNSUPPORTED, 0, "byte order mark"},
    {BITS(BYTES("\xff\xfe"
                "1\0,")),
     MALFORMED, 0, "cut short"},
    {BITS(.body = "\xef\xbb\xbf\r\n"), FAULT_EMPTY_BODY, 0, "empty"},
};

START_TEST(a_refusal_says_why) {
    Answer answer = exchange(REFUSED[_i].ask);
    ck_assert_msg(answer.fault.code == REFUSED[_i].code &&
                      answer.fault.position.line == REFUSED[_i].line &&
                      strstr(answer.fault.detail.text, REFUSED[_i].says),
                  "%s\ngave %s", REFUSED[_i].ask.body, answer.body);
    answer_free(&answer);
}
END_TEST

static const char *const ERRORS[] = {"#NV",    "#N/B",          "#HIÁNYZIK", "#Н/Д",      "#Δ/Υ",
                                     "#ЗНАЧ!", "#ИМЯ?",         "#¡DIV/0!",  "#¿NOMBRE?", "#ÉRTÉK!",
                                     "#名前?", "#GETTING_DATA", "##",        "########",  "#YOK"};

/* Each @ stands for the error. */
static const struct {
    const char *problem, *text;
    size_t line;
} ERROR_PLACES[] = {
    {"uni-value", "@\n5\n6\n", 1},          {"uni-value", "5\n@\n6\n", 2},
    {"uni-value", "Cost\n5\n6\n@\n", 4},    {"uni-value", "@;5\n6;7\n", 1},
    {"uni-value", "@,@\n6,7\n", 1},         {"uni-value", "4 5\n@ 5\n6 7\n", 2},
    {"uni-value", "4\t5\t6\n@\t@\t7\n", 2}, {"uni-value", "4;5\n6;7\n@;\n", 3},
    {"uni-value", "\"@\"\n5\n", 1},         {"adjacent-ones", "1\n@\n0\n", 2},
    {"line-cover", "1,0\n@,@\n0,1\n", 2},
};

START_TEST(a_row_that_starts_with_an_error_is_no_comment) {
    for (size_t i = 0; i < COUNT_OF(ERROR_PLACES); i++) {
        Phrase body = {""};
        char *end = body.text;
        for (const char *at = ERROR_PLACES[i].text; *at; at++) {
            end = *at == '@' ? stpcpy(end, ERRORS[_i]) : mempcpy(end, at, 1);
        }
        Answer answer = exchange((Ask){.problem = ERROR_PLACES[i].problem, .body = body.text});
        ck_assert_msg(answer.fault.position.line == ERROR_PLACES[i].line &&
                          strstr(answer.body, "missing value"),
                      "%sgave %s", body.text, answer.body);
        answer_free(&answer);
    }
}
END_TEST

START_TEST(a_broken_number_is_not_called_a_header) {
    Answer answer = exchange((Ask)INTEGERS(.body = "n/a,2\n3,4\n"));
    ck_assert_int_eq(answer.fault.code, INVALID);
    ck_assert_ptr_null(strstr(answer.body, "header"));
    answer_free(&answer);
}
END_TEST

static const Ask BEYOND_HEADER[] = {
    INTEGERS(.body = "One\nTwo\n1,x\n3,4\n"),
    INTEGERS(.body = "1,x\n3,4\n5,y\n"),
    INTEGERS(.body = "1,x\n"),
    WITH("", .body = "3 2 1\n4 5\n6 7\n"),
    BITS(.body = "2 3\n110\n011\n0\n"),
};

START_TEST(header_is_not_advised_in_vain) {
    Answer answer = exchange(BEYOND_HEADER[_i]);
    ck_assert_uint_gt(answer.fault.position.line, 0);
    ck_assert_ptr_null(strstr(answer.body, "header"));
    answer_free(&answer);
}
END_TEST

START_TEST(only_json_has_a_pointer) {
    Answer in_string = exchange((Ask)BITS(.body = "{\"grid\":\"1,7\"}"));
    Answer in_body = exchange((Ask)BITS(.body = "1,7\n"));
    ck_assert_str_eq(in_string.fault.pointer, "/grid");
    ck_assert_str_eq(in_body.fault.pointer, "");
    answer_free(&in_string);
    answer_free(&in_body);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, a_refusal_says_why, REFUSED);
    add_table_test(tests, a_row_that_starts_with_an_error_is_no_comment, ERRORS);
    tcase_add_test(tests, a_broken_number_is_not_called_a_header);
    add_table_test(tests, header_is_not_advised_in_vain, BEYOND_HEADER);
    tcase_add_test(tests, only_json_has_a_pointer);
}

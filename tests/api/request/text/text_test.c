/* Each form of text gives the same reply as clean JSON. */
#include "solvers/base/common.h"
#include "tests/support/exchange.h"
#include "tests/support/heap.h"
#include "tests/support/suite.h"

#define BYTES(literal) .body = (literal), .body_size = sizeof(literal) - 1

static const char FORM[] = "application/x-www-form-urlencoded";

/* With x = 1, `target` and `moves` give away every cell; so does the picture of a grid of bits. */
#define INTEGERS(...) \
    { .problem = "uni-value", .query = "x=1&include=moves", __VA_ARGS__ }
#define WITH(more, ...) \
    { .problem = "uni-value", .query = "x=1&include=moves&" more, __VA_ARGS__ }
#define WITH_X(...) \
    { .problem = "uni-value", .query = "include=moves", __VA_ARGS__ }
#define MARKED(mark, ...) \
    { .problem = "adjacent-ones", .query = "mark=" mark, .wants_text = true, __VA_ARGS__ }
#define BITS(...) \
    { .problem = "adjacent-ones", .wants_text = true, __VA_ARGS__ }

static const char SIX[] = "[[5,-4,12],[7,8,9]]";
static const char SIX_BITS[] = "[[1,1,0],[0,1,1]]";

static const struct {
    Ask ask;
    const char *grid;
} FORMS[] = {
    /* Separators, quotes and line ends */
    {INTEGERS(.body = "5,-4,12\n7,8,9\n"), SIX},
    {INTEGERS(.body = "5;-4;12\r\n7;8;9\r\n"), SIX},
    {INTEGERS(.body = "5\t-4\t12\r7\t8\t9\r"), SIX},
    {INTEGERS(.body = "  5  -4 12 \n  7   8  9"), SIX},
    {INTEGERS(.body = "5 , -4,\t12\n7, 8 ,\t9\n"), SIX},
    {INTEGERS(.body = "\"5\",\" -4 \", \"12\" \n\"7\",8,\"9\"\n"), SIX},
    {INTEGERS(.body = "\"5\" \"-4\" \"12\"\n7 8 9\n"), SIX},
    {INTEGERS(.body = "5,-4,12,\n7,8,9,,\n"), SIX},
    {INTEGERS(.body = "\n,,\n5,-4,12\n \n\"\",\"\"\n7,8,9\n,,\n\n"), SIX},
    {INTEGERS(.body = "sep=;\r\n5;-4;12\r\n7;8;9\r\n"), SIX},
    {INTEGERS(.body = "sep=|\n5|-4|12\n7|8|9\n"), SIX},
    {INTEGERS(.body = "```csv\n5,-4,12\n7,8,9\n```\n"), SIX},
    {INTEGERS(.body = "Here it is:\n```\n5,-4,12\n7,8,9\n```"), SIX},
    {INTEGERS(.body = "10\n11\n"), "[[10],[11]]"},
    {INTEGERS(.body = "5,-4,12"), "[[5,-4,12]]"},
    {INTEGERS(.body = "5,-4,12\n", .content_type = FORM), "[[5,-4,12]]"},
    {BITS(.body = "110\n011\n"), SIX_BITS},
    {BITS(.body = " \"110\"\r\n011 "), SIX_BITS},
    {BITS(.body = "1, 1, 0\n0 ,1,1\n"), SIX_BITS},
    {BITS(.body = "1\n0.0\nTRUE\n"), "[[1],[0],[1]]"},

    /* Encodings */
    {INTEGERS(.body = "\xef\xbb\xbf"
                      "5,-4,12\n7,8,9\n"),
     SIX},
    {INTEGERS(.body = "\xef\xbb\xbf{\"grid\":[[5,-4,12],[7,8,9]]}"), SIX},
    {INTEGERS(BYTES("\xff\xfe"
                    "5\0,\0\x12\x22"
                    "4\0\r\0\n\0")),
     "[[5,-4]]"},
    {INTEGERS(BYTES("\xfe\xff\xd8\x3d\xde\x00\0\n\0"
                    "5\0,\0"
                    "4")),
     "[[5,4]]"},
    /* A title of characters that are longer in UTF-8. */
    {INTEGERS(BYTES("\xfe\xff\x7f\x51\x68\x3c\x7f\x51\x68\x3c\x7f\x51\x68\x3c\0\n\0"
                    "5")),
     "[[5]]"},
    {INTEGERS(BYTES("\xff\xfe{\0\"\0g\0r\0i\0d\0\"\0:\0[\0[\0"
                    "5\0]\0]\0}\0")),
     "[[5]]"},
    {INTEGERS(.body = "Gr\xf6\xdf"
                      "e\n5,-4,12\n7,8,9\n"),
     SIX},

    /* Titles, headers and sizes */
    {INTEGERS(.body = "Report 2024,,\n,,\na,b,c\n5,-4,12\n7,8,9\n"), SIX},
    {INTEGERS(.body = "# Exported: 2025-08-11\n2025-08-11\n5 -4 12\n7 8 9\n"), SIX},
    {INTEGERS(.body = "\"a, 1\",w [m],x1\n5,-4,12\n7,8,9\n"), SIX},
    {INTEGERS(.body = "Sales, 2024\n5;-4;12\n7;8;9\n"), SIX},
    {INTEGERS(.body = "[Sheet1]\n第1列,第2列,第3列\n5,-4,12\n7,8,9\n"), SIX},
    {INTEGERS(.body = "2 3\n5 -4 12\n7 8 9\n"), SIX},
    {INTEGERS(.body = "Sample\n2 3\n5,-4,12\n7,8,9\n"), SIX},
    {INTEGERS(.body = "2,3\n5,-4,12\n7,8,9\n"), SIX},
    {INTEGERS(.body = "2 2\n1,2\n3,4\n"), "[[1,2],[3,4]]"},
    {INTEGERS(.body = "1,2\n3,4\n"), "[[1,2],[3,4]]"},
    {INTEGERS(.body = "3 2\n3 4\n"), "[[3,2],[3,4]]"},
    {INTEGERS(.body = "0,1,2\n"), "[[0,1,2]]"},
    {INTEGERS(.body = "a,b,c\n0,1,2\n5,6,7\n"), "[[0,1,2],[5,6,7]]"},
    {WITH("header=true", .body = "2 2\n1 2\n3 4\n"), "[[1,2],[3,4]]"},
    {WITH("header=false", .body = "2 2\n1 2\n3 4\n"), "[[2,2],[1,2],[3,4]]"},
    {WITH("header=true", .body = "sep=,\n0,1,2\n5,-4,12\n7,8,9\n"), SIX},
    {WITH("header=false", .body = "0,1,2\n5,6,7\n"), "[[0,1,2],[5,6,7]]"},
    {WITH("header=false", .body = "0,5\n1,6\n2,7\n"), "[[0,5],[1,6],[2,7]]"},
    {WITH("header=true", .body = "Case 1\n[[5,-4,12],[7,8,9]]"), SIX},
    {BITS(.body = "2 3\n110\n011\n"), SIX_BITS},
    {BITS(.body = "Grid 1\n110\n011\n"), SIX_BITS},
    {BITS(.body = "2 2\n1 0\n1 1\n"), "[[1,0],[1,1]]"},
    {BITS(.body = "0,1\n1,1\n"), "[[0,1],[1,1]]"},

    /* A contest's first line */
    {BITS(.body = "2\n10\n11\n"), "[[1,0],[1,1]]"},
    {INTEGERS(.body = "Sample 1:\n2\n4 5\n6 9\n"), "[[4,5],[6,9]]"},
    {INTEGERS(.body = "2\n4\n6\n"), "[[2],[4],[6]]"},
    {WITH_X(.body = "2 3 1\n5 -4 12\n7 8 9\n"), SIX},
    {INTEGERS(.body = "2 2 1\n4 5\n6 9\n"), "[[4,5],[6,9]]"},
    {INTEGERS(.body = "1 3 2\n5 -4 12\n"), "[[1,3,2],[5,-4,12]]"},
    {INTEGERS(.body = "1,3,1\n5,-4,12\n"), "[[1,3,1],[5,-4,12]]"},
    {WITH_X(.body = "2,2,1\n4,5\n6,9\n"), "[[4,5],[6,9]]"},
    {INTEGERS(.body = "2,3,1\n5,-4,12\n7,8,9\n"), "[[2,3,1],[5,-4,12],[7,8,9]]"},

    /* A count of one case */
    {BITS(.body = "1\n2 3\n1 1 0\n0 1 1\n"), SIX_BITS},
    {BITS(.body = "1\n\n2\n10\n11\n"), "[[1,0],[1,1]]"},
    {MARKED("#", .body = "1\n2 3\n##.\n.##\n"), SIX_BITS},
    {INTEGERS(.body = "1\n2 2\n4 5\n6 9\n"), "[[4,5],[6,9]]"},
    {INTEGERS(.body = "1\n2 3 1\n5 -4 12\n7 8 9\n"), SIX},
    {WITH_X(.body = "1\n2 3 1\n5 -4 12\n7 8 9\n"), SIX},
    {INTEGERS(.body = "1\n1\n5\n"), "[[1],[1],[5]]"},
    {INTEGERS(.body = "2\n2 2\n4 5\n"), "[[2,2],[4,5]]"},

    /* A flat list */
    {WITH_X(.body = "Input: nums = [5,-4,12], x = 1\nOutput: 16"), "[[5,-4,12]]"},
    {WITH_X(.body = "[5,-4,12]\n1\n"), "[[5,-4,12]]"},
    {INTEGERS(.body = "[\n  5,\n  -4,\n  12,\n]\n"), "[[5,-4,12]]"},
    {INTEGERS(.body = "[ 5 -4 12]"), "[[5,-4,12]]"},
    {INTEGERS(.body = "np.array([5, -4, 12])"), "[[5,-4,12]]"},
    {INTEGERS(.body = "int nums[] = {5, -4, 12};"), "[[5,-4,12]]"},
    {INTEGERS(.body = "vec![5, -4, 12]"), "[[5,-4,12]]"},
    {INTEGERS(.body = "[5]"), "[[5]]"},
    {INTEGERS(.body = "{\"grid\":[5,-4,12]}"), "[[5,-4,12]]"},
    {INTEGERS(.body = "S = {1, 2}\n5,-4,12\n7,8,9\n"), SIX},

    /* Titles that are neither rows nor headings beside labels */
    {BITS(.body = "Room 101\n1,1,0\n0,1,1\n"), SIX_BITS},
    {INTEGERS(.body = "Data (raw)\n1 5 9\n2 6 10\n"), "[[1,5,9],[2,6,10]]"},
    {INTEGERS(.body = " 5 6 7\n4 5 10\n"), "[[5,6,7],[4,5,10]]"},
    {INTEGERS(.body = "   Totals\n5  -4  12\n7   8   9\n"), SIX},
    {INTEGERS(.body = "  My big\n5 -4 120\n7 8 9\n"), "[[5,-4,120],[7,8,9]]"},
    {INTEGERS(.body = "My grid\n1 5 9\n2 6 10\n"), "[[1,5,9],[2,6,10]]"},
    {INTEGERS(.body = "My grid\n1 4 7\n2 4 8\n3 6 9\n"), "[[1,4,7],[2,4,8],[3,6,9]]"},
    {BITS(.body = "My grid\n0 1 0\n1 0 0\n"), "[[0,1,0],[1,0,0]]"},
    {BITS(.body = "test_110.txt of 2011-101\n110\n011\n"), SIX_BITS},
    {INTEGERS(.body = "Sales 2022 2023 2024\n5,-4,12\n7,8,9\n"), SIX},
    {INTEGERS(.body = "SORTED GRID\n1 2 3\n4 5 6\n"), "[[1,2,3],[4,5,6]]"},
    {INTEGERS(.body = "Grid\n1 5\n2 6\n"), "[[1,5],[2,6]]"},
    {INTEGERS(.body = "2 3\n1 5 9\n2 6 10\n"), "[[1,5,9],[2,6,10]]"},
    {INTEGERS(.body = "Totals (north)\n5,-4,12\n7,8,9\n"), SIX},
    {INTEGERS(.body = "v[0],v[1],v[2]\n5,-4,12\n7,8,9\n"), SIX},
    {INTEGERS(.body = "Week [1],Week [2],Week [3]\n5,-4,12\n7,8,9\n"), SIX},
    {INTEGERS(.body = "Age (5 years),Size (2 m),Rank (1st)\n5,-4,12\n7,8,9\n"), SIX},
    {INTEGERS(.body = "Sheet ('a')\n5,-4,12\n7,8,9\n"), SIX},
    {INTEGERS(.body = "Range [-9; 20]\n5,-4,12\n7,8,9\n"), SIX},
    {INTEGERS(.body = "Sales (2024\n5,-4,12\n7,8,9\n"), SIX},
    {INTEGERS(.body = "A =\n\n   1   5   9\n   2   6  10\n"), "[[1,5,9],[2,6,10]]"},
    {INTEGERS(.body = "order: rising\n1 5 9\n2 6 10\n"), "[[1,5,9],[2,6,10]]"},
    {INTEGERS(.body = "Sales:2024\n5\n6\n"), "[[5],[6]]"},
    {BITS(.body = "Saved 2025-10-11 10:11\n10\n11\n"), "[[1,0],[1,1]]"},

    /* Comments and Markdown */
    {INTEGERS(.body = "#TODO\n#A,B,C\n5,-4,12\n7,8,9\n"), SIX},
    {INTEGERS(.body = "#data\n#данные\n#NOTE:\n#---\n5\n#\n6\n"), "[[5],[6]]"},
    {INTEGERS(.body = "#DATA\n#TEST1\n5\n#TODO\n6\n#数据ID\n"), "[[5],[6]]"},
    {BITS(.body = "#MAP\n2 3\n110\n####\n011\n"), SIX_BITS},
    {INTEGERS(.body = "#Size: 2 3\n5 -4 12\n#Row 2\n7 8 9\n"), SIX},
    {INTEGERS(.body = "| | | |\n|-|-|-|\n|5|-4|12|\n|7|8|9|\n"), SIX},
    {INTEGERS(.body = "# 2 rows\n5,-4,12\n  # 0,0,0\n#1,1,1\n7,8,9\n####\n"), SIX},
    {WITH("header=false", .body = "# a note\n5,-4,12\n7,8,9\n"), SIX},
    {WITH("header=true", .body = "# a note\n5,-4,12\n7,8,9\n"), SIX},
    {BITS(.body = "2 3\n# top\n110\n# bottom\n011\n"), SIX_BITS},
    {INTEGERS(.body = "| a | b | c |\n|:--|--:|---|\n| 5 | -4 | 12 |\n| 7 | 8 | 9 |\n"), SIX},
    {INTEGERS(.body = "a | b | c\n- | - | -\n5 | -4 | 12\n7|8|9\n"), SIX},

    /* Characters */
    {MARKED("#", .body = "[#, #, .]\n[., #, #]\n"), SIX_BITS},
    {MARKED("#", .body = "Map\n2 3\n##.\n# a note\n.##\n"), SIX_BITS},
    {MARKED("#", .body = "# # .\n. # #\n"), SIX_BITS},
    {MARKED("█", .body = "██░\n░██\n"), SIX_BITS},
    {MARKED("0", .body = "001\n100\n"), SIX_BITS},
    {MARKED("#", .body = "2\n..\n..\n"), "[[0,0],[0,0]]"},
    {MARKED("#", .body = "{\"##.\", \".##\"}"), SIX_BITS},
    {MARKED("X", .body = "board = [['X','X','O'],['O','X','X']]"), SIX_BITS},
    {BITS(.body = "{\"grid\":[\"##.\",[\".\",\"#\",\"#\"]],\"mark\":\"#\"}"), SIX_BITS},
    {BITS(.body = "{\"grid\":\"##.\\n.##\",\"mark\":\"#\"}"), SIX_BITS},

    /* Source code */
    {INTEGERS(.body = "Out[3]: [[5, -4, 12], [7, 8, 9]]"), SIX},
    {INTEGERS(.body = "A = [5 -4 12; ...\n     7 8 9];"), SIX},
    {WITH_X(.body = "<b>输入：</b>&nbsp;grid = [[5,-4,12],[7,8,9]], x = 1\n<b>输出：</b>21"), SIX},
    {INTEGERS(.body = "{{5,-4,12},{7,8,9}}"), SIX},
    {INTEGERS(.body = "g={{5,-4,12},{7,8,9}}", .content_type = FORM), SIX},
    {INTEGERS(.body = "int a[2][3] =\n{\n  {5, -4, 12}, // top\n  {7, 8, 9},\n};\n"), SIX},
    {INTEGERS(.body = "array<array<int, 3>, 2> grid{{{5,-4,12},{7,8,9}}};"), SIX},
    {INTEGERS(.body = "var g = new int[2,3] { {5,-4,12}, {7,8,9} };"), SIX},
    {INTEGERS(.body = "g := [][]int{{5,-4,12},{7,8,9}}"), SIX},
    {INTEGERS(.body = "let g: [[i32; 3]; 2] = [[5,-4,12],[7,8,9]];"), SIX},
    {INTEGERS(.body = "vec![vec![5,-4,12], vec![7,8,9]]"), SIX},
    {INTEGERS(.body = "val g = listOf(listOf(5,-4,12), listOf(7,8,9))"), SIX},
    {INTEGERS(.body = "[array([5, -4, 12]), array([7, 8, 9])]"), SIX},
    {INTEGERS(.body = "A = [5, -4, 12; 7, 8, 9];"), SIX},
    {INTEGERS(.body = "A = [\n5 -4 12\n# a note\n7 8 9\n]"), SIX},
    {INTEGERS(.body = "(5, -4, 12)\n(7, 8, 9)\n"), SIX},
    {INTEGERS(.body = "[main.rs:4:5] &g = [\n[\n5,\n-4,\n12,\n],\n[\n7,\n8,\n9,\n],\n]\n"), SIX},
    {INTEGERS(.body = "int g[2][3] = { /* top */ {5,-4,12},\n/* and\nbottom */ {7,8,9} };"), SIX},
    {INTEGERS(.body = "np.array([[5,-4,12],[7,8,9]], dtype='int64')"), SIX},
    {INTEGERS(.body = "((5, -4, 12),)"), "[[5,-4,12]]"},
    {BITS(.body = "['1','1','0']\n['0','1','1']\n"), SIX_BITS},
    {WITH_X(.body = "const int x = 1;\nint[][] g = {{5,-4,12},{7,8,9}};\n"), SIX},
    {WITH_X(.body = "**Input**:\u00a0grid\u00a0= [[5,\u00a0-4,12],[7,8,9]], x "
                    "=\u00a01\n**Output**: 21"),
     SIX},
    {WITH_X(.body = "> **Input:** `grid = [[5,-4,12],[7,8,9]], x = 1`\n> **Output:** `21`\n"), SIX},
    {WITH_X(.body = "- *Input:* x = 1, grid = [[5,-4,12],[7,8,9]]\n- *Output:* 21\n"), SIX},
    {WITH_X(.body = "**Input:** grid = \\[\\[5,-4,12\\],\\[7,8,9\\]\\], x = 1\n"), SIX},
    {WITH_X(.body = "<strong>Input:</strong> grid = [[5,-4,12],[7,8,9]], x = 1\n"
                    "<strong>Output:</strong> 21\n"),
     SIX},
    {WITH_X(.body = "x:1\ngrid:[[5,-4,12],[7,8,9]]\n"), SIX},
    {WITH_X(.body = "示例 1：\n输入：grid = [[5,-4,12],[7,8,9]]，x = 1\n输出：21\n"), SIX},

    /* Pasted */
    {BITS(.body = "[[1,1,0],[0,1,1]]", .content_type = FORM), SIX_BITS},
    {BITS(.body = "[\n  [1, 1, 0],\n  [0, 1, 1],\n]\n"), SIX_BITS},
    {BITS(.body = "[[1 1 0]\n [0 1 1]]"), SIX_BITS},
    {BITS(.body = "[[1. 1.\n  0.]\n [0. 1.\n  1.]]"), SIX_BITS},
    {BITS(.body = "[[ True  True False]\n [False  True  True]]"), SIX_BITS},
    {BITS(.body = "array([[1, 1, 0],\n       [0, 1, 1]], dtype=int8)"), SIX_BITS},
    {BITS(.body = "matrix = [[\"1\",\"1\",\"0\"],['0','1','1']];"), SIX_BITS},
    {BITS(.body = "[\"110\", '011']"), SIX_BITS},
    {WITH_X(.body = "Input: grid = [[5,-4,12],[7,8,9]], x = 1"), SIX},
    {WITH_X(.body = "25/12/2026\nInput: grid = [[5,-4,12],[7,8,9]], x = 1\n"), SIX},
    {WITH_X(.body = "Example 1:\nInput: grid = [[5,-4,12],[7,8,9]], x = 1\nOutput: 21\n"), SIX},
    {WITH_X(.body = "[[5,-4,12],[7,8,9]]\n1\n"), SIX},
    {WITH_X(.body = "grid =\n[[5,-4,12],[7,8,9]]\nx =\n1"), SIX},
    {WITH_X(.body = "x = 1\ngrid = np.array([[5,-4,12],[7,8,9]])\n"), SIX},

    /* Numbers */
    {INTEGERS(.body = "5.0,−4,+12\n7.,08,9.00\n"), SIX},
    {INTEGERS(.body = "5.000000000000000000e+00 –4e0 1.2e+01\n7 8 0.9E1\n"), SIX},
    {INTEGERS(.body = "001,050\n"), "[[1,50]]"},
    {INTEGERS(.body = "9007199254740991,9007199254740990\n"),
     "[[9007199254740991,9007199254740990]]"},
    {BITS(.body = "TRUE,true,False\nFALSE,1,tRuE\n"), SIX_BITS},

    /* In JSON */
    {INTEGERS(.body = "{\"grid\":[[\"5\",\"−4\",\"1.2e1\"],[7.000,\"+8\",9]]}"), SIX},
    {BITS(.body = "{\"grid\":[[true,\"TRUE\",false],[\"0\",1,true]]}"), SIX_BITS},
    {INTEGERS(.body = "{\"grid\":\"a\\tb\\tc\\n5\\t-4\\t12\\n7\\t8\\t9\"}"), SIX},
    {INTEGERS(.body = "{\"grid\":\"0,1,2\\n5,-4,12\\n7,8,9\",\"header\":true}"), SIX},
    {INTEGERS(.body = "{\"grid\":\"5 -4 12\"}", .content_type = FORM), "[[5,-4,12]]"},
    {WITH_X(.body = "{\"grid\":\"grid = [[5,-4,12],[7,8,9]], x = 1\"}"), SIX},
    {INTEGERS(.body = "```json\n{\"grid\":[[5,-4,12],[7,8,9]]}\n```\n"), SIX},
};

START_TEST(a_form_reads_as_its_json) {
    const Ask ask = FORMS[_i].ask;
    Phrase json = phrase("{\"grid\":%s}", FORMS[_i].grid);
    Answer expected =
        exchange(ask.wants_text ? (Ask)BITS(.body = json.text) : (Ask)INTEGERS(.body = json.text));
    Answer answer = exchange(ask);
    ck_assert_uint_eq(expected.status, 200);
    ck_assert_str_eq(answer.body, expected.body);
    answer_free(&expected);
    answer_free(&answer);
}
END_TEST

/* Returns whether the request was halted. */
static bool run_short(Ask ask, size_t failing_allocation, uint64_t work) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    heap.fail_at = failing_allocation;
    context.work_left = work;
    Answer answer = exchange_in(&context, ask);
    if (answer.status != (context.halt ? 503 : 200) || heap.bytes) {
        ck_abort_msg("%zu bytes are left after %s", heap.bytes, answer.body);
    }
    answer_free(&answer);
    return context.halt;
}

/* A reader that is cut short sees less of the text, and must not answer from that. */
START_TEST(a_halt_anywhere_is_told_as_one) {
    size_t allocation = 1;
    while (run_short(FORMS[_i].ask, allocation, UINT64_MAX)) {
        allocation++;
    }
    uint64_t work = 0;
    while (run_short(FORMS[_i].ask, 0, work)) {
        work += work / 256 + 1;
    }
    ck_assert(allocation > 1 && work > 0);
}
END_TEST

START_TEST(other_operations_take_text) {
    cJSON *check = exchange_json((Ask){.problem = "line-cover",
                                       .operation = OPERATION_CHECK,
                                       .query = "hole=1&answer=1",
                                       .body = "0,1\n0,1\n"});
    ck_assert(cJSON_IsTrue(cJSON_GetObjectItem(check, "correct")));
    cJSON_Delete(check);

    Answer batch =
        exchange((Ask){.body = "{\"requests\":[{\"problem\":\"uni-value\",\"operation\":\"solve\","
                               "\"body\":{\"grid\":\"2 4\\n6 8\",\"x\":2}}]}"});
    ck_assert_ptr_nonnull(strstr(batch.body, "\"rows\":2,\"cols\":2,\"answer\":4"));
    answer_free(&batch);
}
END_TEST

START_TEST(the_limit_on_cells_holds) {
    static const Ask ASKS[] = {INTEGERS(.body = "5,-4,12\n7,8,9\n"),
                               INTEGERS(.body = "[[5,-4,12],[7,8,9]]"), BITS(.body = "110\n011\n"),
                               BITS(.body = "1 1 0\n0 1 1\n")};
    ApiLimits limits = USUAL_LIMITS;
    for (size_t i = 0; i < COUNT_OF(ASKS); i++) {
        for (limits.max_cells = 1; limits.max_cells <= 6; limits.max_cells++) {
            Ask ask = ASKS[i];
            ask.limits = &limits;
            Answer answer = exchange(ask);
            ck_assert_int_eq(answer.fault.code,
                             limits.max_cells < 6 ? FAULT_TOO_MANY_CELLS : FAULT_NONE);
            ck_assert(limits.max_cells == 6 || strstr(answer.body, "there are 6 cells"));
            answer_free(&answer);
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, a_form_reads_as_its_json, FORMS);
    add_table_test(tests, a_halt_anywhere_is_told_as_one, FORMS);
    tcase_add_test(tests, other_operations_take_text);
    tcase_add_test(tests, the_limit_on_cells_holds);
}

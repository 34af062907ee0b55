#include <stdlib.h>

#include "api/reply/picture.h"
#include "tests/support/exchange.h"
#include "tests/support/suite.h"

#define FLIPS_LEGEND "\nX  a 1 to flip    1  a 1 that stays    .  a 0\n"
#define BOARDS_LEGEND                                           \
    "\nO  a hole    .  an intact cell    +  two boards cross\n" \
    "-  a board on the row marked <    |  a board on the column marked ^\n"

static const struct {
    const char *problem, *query, *body, *reply;
} DRAWN[] = {
    {"adjacent-ones", "include=proof", "110\n011\n111\n",
     "Answer: 3 flips\n\n"
     "   0 1 2\n"
     "0  1 X .\n"
     "1  . 1 X\n"
     "2  1 X 1\n" FLIPS_LEGEND},
    {"adjacent-ones", NULL, "00000000000000000000000000000000000111\n",
     "Answer: 1 flip\n\n"
     "             1         2         3\n"
     "   01234567890123456789012345678901234567\n"
     "0  ...................................1X1\n" FLIPS_LEGEND},
    {"line-cover", NULL, "0101\n1011\n1011\n1111\n",
     "Answer: 2 boards (1 row, 1 column)\n\n"
     "   0 1 2 3\n"
     "0  O + O - <\n"
     "1  . O . .\n"
     "2  . O . .\n"
     "3  . | . .\n"
     "     ^\n" BOARDS_LEGEND},
    {"line-cover", "hole=1", "01\n00\n",
     "Answer: 1 board (1 row, 0 columns)\n\n"
     "   0 1\n"
     "0  - O <\n"
     "1  . .\n" BOARDS_LEGEND},
    {"line-cover", NULL, "{\"rows\":2,\"cols\":2,\"holes\":[[0,1],[1,1],[0,1]]}",
     "Answer: 1 board (0 rows, 1 column)\n\n"
     "   0 1\n"
     "0  . O\n"
     "1  . O\n"
     "     ^\n" BOARDS_LEGEND},
    {"line-cover", NULL, "{\"rows\":2147483647,\"cols\":2,\"holes\":[[7,1]]}",
     "Answer: 1 board (1 row, 0 columns)\n\n"
     "The grid is 2147483647 by 2, and pictures end at 200 rows and 80 columns.\n"
     "For the solution, ask for JSON with include=cover.\n"},
    {"uni-value", "x=2", "-20,4\n6,8\n",
     "Answer: 15 steps of 2, to make every cell 4\n\n"
     "      0        1\n"
     "0 | -20 (+12)  4\n"
     "1 |   6 (-1)   8 (-2)\n"
     "\n(+n)  add 2, n times    (-n)  subtract 2, n times\n"},
    {"uni-value", "x=2", "1,3\n4,5\n",
     "Answer: -1 (impossible)\n"
     "The 1 in cell [0, 0] and the 4 in cell [1, 0] differ by no multiple of 2, so they can never "
     "meet, and the answer is -1.\n\n"
     "    0   1\n"
     "0 | 1*  3\n"
     "1 | 4*  5\n"
     "\n*  two cells that can never be equal\n"},
    {"adjacent-ones", NULL, "1,7\n",
     "invalid_value: line 1, column 3: grid[0][1] is \"7\", but cells must be 0 or 1\n"},
    {"adjacent-ones", "include=moves", "1\n",
     "invalid_value: include is \"moves\", but it must be one of: cover, proof, choices, steps, "
     "grid\n"},
    {"uni-value", "x=1", "-9007199254740991,9007199254740991\n",
     "answer_out_of_range: the answer is above 9007199254740991 (2^53 - 1), the largest integer "
     "that every JSON client reads exactly\n"},
};

START_TEST(replies_are_exact) {
    Answer answer = exchange((Ask){.problem = DRAWN[_i].problem,
                                   .query = DRAWN[_i].query,
                                   .body = DRAWN[_i].body,
                                   .wants_text = true});
    ck_assert_str_eq(answer.body, DRAWN[_i].reply);
    answer_free(&answer);
}
END_TEST

static const struct {
    const char *problem, *query;
} PROBLEMS[] = {{"adjacent-ones", NULL}, {"line-cover", NULL}, {"uni-value", "x=1"}};

static size_t lines_drawn(size_t problem, size_t rows, size_t cols) {
    char *body = calloc(2 * rows * cols + 1, 1);
    for (size_t i = 0; i < rows * cols; i++) {
        body[2 * i] = i % 7 ? '1' : '0';
        body[2 * i + 1] = i % cols == cols - 1 ? '\n' : ',';
    }
    Answer answer = exchange((Ask){.problem = PROBLEMS[problem].problem,
                                   .query = PROBLEMS[problem].query,
                                   .body = body,
                                   .wants_text = true});
    ck_assert_int_eq(strncmp(answer.body, "Answer: ", strlen("Answer: ")), 0);
    size_t lines = 0;
    for (const char *at = answer.body; *at; at++) {
        lines += *at == '\n';
    }
    answer_free(&answer);
    free(body);
    return lines;
}

START_TEST(pictures_end_at_their_limits) {
    enum { WITHOUT_PICTURE = 4 };
    const size_t problem = (size_t)_i;
    ck_assert_uint_gt(lines_drawn(problem, PICTURE_MAX_ROWS, PICTURE_MAX_COLS), PICTURE_MAX_ROWS);
    ck_assert_uint_eq(lines_drawn(problem, PICTURE_MAX_ROWS + 1, PICTURE_MAX_COLS),
                      WITHOUT_PICTURE);
    ck_assert_uint_eq(lines_drawn(problem, PICTURE_MAX_ROWS, PICTURE_MAX_COLS + 1),
                      WITHOUT_PICTURE);
}
END_TEST

START_TEST(only_solve_draws) {
    cJSON *hint = exchange_json((Ask){.problem = "adjacent-ones",
                                      .operation = OPERATION_HINT,
                                      .body = "11\n",
                                      .wants_text = true});
    ck_assert_str_eq(cJSON_GetStringValue(cJSON_GetObjectItem(hint, "action")), "add");
    cJSON_Delete(hint);

    Answer batch = exchange((Ask){.body = "{\"requests\":[{\"problem\":\"adjacent-ones\","
                                          "\"operation\":\"solve\",\"body\":{\"grid\":\"11\"}}]}",
                                  .wants_text = true});
    ck_assert_ptr_nonnull(strstr(batch.body, "\"answer\":1"));
    answer_free(&batch);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, replies_are_exact, DRAWN);
    add_table_test(tests, pictures_end_at_their_limits, PROBLEMS);
    tcase_add_test(tests, only_solve_draws);
}

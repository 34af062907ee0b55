/* The operations without a server. */
#include <string.h>

#include "tests/cli/shell.h"
#include "tests/server/support/service.h"
#include "tests/support/suite.h"

static const struct {
    const char *arguments, *target, *input;
    int status;
} CALLS[] = {
    {"solve adjacent-ones --include=cover --include=proof",
     "adjacent-ones/solve?include=cover,proof", "110\n011\n", 0},
    {"solve uni-value input", "uni-value/solve", "2 2 2\n2 4\n6 8\n", 0},
    {"solve --x=2 uni-value -", "uni-value/solve?x=2", "{\"grid\":[[2,5]]}", 0},
    {"solve line-cover --text", "line-cover/solve", "010\n101\n", 0},
    {"check uni-value --answer=4", "uni-value/check?answer=4", "2 2 2\n2 4\n6 8\n", 0},
    {"check uni-value --answer=8", "uni-value/check?answer=8", "2 2 2\n2 4\n6 8\n", 1},
    {"check line-cover", "line-cover/check", "{\"grid\":[[0]],\"cover\":{}}", 1},
    {"hint line-cover", "line-cover/hint", "00\n11\n", 0},
    {"generate line-cover input", "line-cover/generate", "{\"seed\":7}", 0},
    {"tests uni-value --seed=a --max-cells=50 --max_x=3 input",
     "uni-value/tests?seed=a&max_cells=50&max_x=3", "", 0},
    {"tests --seed 5 uni-value --max-cells 9 --min_value -4",
     "uni-value/tests?seed=5&max_cells=9&min_value=-4", "", 0},
    {"solve --x 2 --text --json -- uni-value input", "uni-value/solve?x=2", "2 4\n", 0},
};

START_TEST(it_prints_what_the_server_sends) {
    service_start("");
    const Phrase target = phrase("/v1/problems/%s", CALLS[_i].target);
    const char *accept =
        strstr(CALLS[_i].arguments, "line-cover --text") ? "Accept: text/plain\r\n" : NULL;
    const Reply *reply = fetch(
        (Message){.target = target.text, .headers = accept, .body = CALLS[_i].input}, 200, "");
    const Run run = shell("printf '%s' | tee input >copy; gridsolve %s <copy", CALLS[_i].input,
                          CALLS[_i].arguments);
    ck_assert_str_eq(run.err, "");
    ck_assert_str_eq(run.out, reply->body);
    ck_assert_int_eq(run.status, CALLS[_i].status);
}
END_TEST

static const struct {
    const char *command, *printed;
} TEXTS[] = {
    {"gridsolve generate uni-value --seed 1 --difficulty easy --text", "3 2 3\n8 20\n17 5\n5 2\n"},
    {"gridsolve generate line-cover --seed 1 --difficulty easy --text | sed -n '1p;4p'",
     "6 4\n0 1 0 1\n"},
    {"gridsolve generate uni-value --text >a 2>seed && gridsolve generate uni-value --text --seed "
     "$(tr -cd 0-9 <seed) | cmp - a && echo same",
     "same\n"},
    {"echo 1 1 0 | gridsolve hint adjacent-ones --text | cut -c1-16", "Flip cell [0, 0]\n"},
    {"echo 1 2 9 | gridsolve check uni-value --x 1 --answer 10 --text | cut -d. -f1",
     "10 is not the answer\nThis is what you get if you take the mean\n"},
    {"gridsolve tests uni-value --count 1 --seed 1 --text",
     "01-sample: A first example.\n2 2 2\n2 4\n6 8\nAnswer: 4\n"},
};

START_TEST(every_operation_has_a_text_form) {
    const Run run = shell("%s", TEXTS[_i].command);
    ck_assert_str_eq(run.err, "");
    ck_assert_str_eq(run.out, TEXTS[_i].printed);
}
END_TEST

START_TEST(generate_and_tests_leave_stdin_alone) {
    const Run run = shell("echo rest | { gridsolve generate uni-value >out && gridsolve tests "
                          "uni-value --count=1 >out && cat; }");
    ck_assert_str_eq(run.out, "rest\n");
}
END_TEST

static const struct {
    const char *command, *advice;
} REFUSED[] = {
    {"gridsolve solve", "one of: adjacent-ones"},
    {"gridsolve solve sudoku", "no problem \"sudoku\""},
    {"gridsolve solve uni-value a b", "too many"},
    {"gridsolve solve uni-value --x", "--x=VALUE"},
    {"gridsolve solve uni-value --x --text", "--x=VALUE"},
    {"gridsolve solve uni-value -- --text", "cannot read --text"},
    {"gridsolve solve uni-value missing", "cannot read missing"},
    {"gridsolve solve uni-value .", "cannot read ."},
    {"gridsolve solve uni-value", "input is empty"},
    {"echo '# a note' | gridsolve solve uni-value", "no row of numbers"},
    {"echo 1 2 | gridsolve solve uni-value", "--x=2"},
    {"echo 1 2 | gridsolve solve uni-value --x=1 --x=2", "as a flag"},
    {"printf 'x = 2\\n1 2\\n' | gridsolve solve uni-value", "flags"},
    {"printf '1 2\\n3 4\\n' | gridsolve solve uni-value --x=1", "--header=true"},
    {"printf '.#\\n##\\n' | gridsolve solve line-cover", "--mark='#'"},
    {"echo .# | gridsolve solve line-cover --mark=ab", "one visible character"},
    {"echo 0 | gridsolve check line-cover --cover=1", "not as a flag"},
    {"echo 0 | gzip | gridsolve solve line-cover", "not text"},
    {"echo 0 >input; gridsolve tests line-cover input", "input must be a JSON object"},
    {"gridsolve tests uni-value --cuont=3", "did you mean \"count\""},
    {"gridsolve tests uni-value --count=1 >/dev/full", "cannot write"},
    {"gridsolve tests uni-value \"--$(printf 'a\\nb')=1\"", "a?b"},
};

START_TEST(bad_input_is_one_line_and_status_2) {
    const Run run = shell("%s", REFUSED[_i].command);
    assert_refused(run, REFUSED[_i].advice);
    ck_assert_msg(!strstr(run.err, "curl") && !strstr(run.err, "query") && !strstr(run.err, "body"),
                  "%s", run.err);
}
END_TEST

START_TEST(help_lists_the_flags_of_each_operation) {
    const Run run = shell("gridsolve tests --help");
    ck_assert_int_eq(run.status, 0);
    ck_assert(strstr(run.out, "--max-x") && strstr(run.out, "--density") &&
              !strstr(run.out, "--grid"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, shell_set_up, shell_tear_down);
    tcase_add_checked_fixture(tests, NULL, service_stop);
    add_table_test(tests, it_prints_what_the_server_sends, CALLS);
    add_table_test(tests, every_operation_has_a_text_form, TEXTS);
    tcase_add_test(tests, generate_and_tests_leave_stdin_alone);
    add_table_test(tests, bad_input_is_one_line_and_status_2, REFUSED);
    tcase_add_test(tests, help_lists_the_flags_of_each_operation);
}

/* gridsolve judge, on commands and on a stand-in for python3. judge_compilers_test.c has the real
 * languages. */
#include <signal.h>
#include <string.h>

#include "tests/cli/shell.h"
#include "tests/support/suite.h"

/* A right program, as a piece of a shell script. */
#define SOLVE(problem) "\"$PROGRAM\" solve " problem " | cut -d: -f5 | tr -cd 0-9-"
#define JUDGE "gridsolve judge uni-value --seed 1 "

START_TEST(a_right_program_passes_every_level) {
    const Run run = shell(JUDGE "-- sh -c '" SOLVE("uni-value") "'");
    assert_like(run.out, "with seed 1\n…correct   passed…textbook  passed…contest   passed"
                         "…Passed. Level reached: contest");
    ck_assert_str_eq(run.err, "");
    ck_assert_int_eq(run.status, 0);
}
END_TEST

START_TEST(a_wrong_answer_is_shrunk_drawn_and_explained) {
    write_file("swapped", "tail -n +2 | tee /dev/stderr | tr 01 10 | " SOLVE("line-cover"));
    Run run = shell("gridsolve judge line-cover --seed 1 -- sh swapped");
    assert_like(run.out,
                "wrong answer…smaller input:\n\n    1 1\n    1\n\nExpected: 0\nGot:      1\n"
                "…by chance…cover the intact cells…printed:\n\n    1\n\n…Answer: 0 boards…Level "
                "reached: none");
    ck_assert_int_eq(run.status, 1);

    run = shell(JUDGE "--json -- echo 7");
    ck_assert_str_eq(run.out,
                     "{\"problem\":\"uni-value\",\"seed\":\"1\",\"passed\":false,\"verdict\":"
                     "\"wrong_answer\",\"level_passed\":null,\"tests_passed\":0,\"left_running\":"
                     "null,\"failure\":{\"test\":\"01-sample\",\"input\":\"1 1 1\\n1\\n\","
                     "\"expected\":\"0\",\"got\":\"7\",\"level\":\"correct\",\"shrunk\":true,"
                     "\"mistakes\":[],\"stderr\":\"\"}}\n");
}
END_TEST

START_TEST(shrinking_keeps_the_kind_of_failure) {
    write_file("crash", "read -r rows cols x\n"
                        "[ $cols = 1 ] && { echo IndexError >&2; exit 1; }\n"
                        "[ $rows = 1 ] && { echo KeyError >&2; exit 2; }\n"
                        "[ $x = 1 ] && { echo 99; exit; }\n"
                        "echo KeyError >&2; exit 1\n");
    assert_like(shell(JUDGE "--json -- sh crash").out,
                "\"run_time_error\"…\"input\":\"2 2 2\\n1 1\\n1 1\\n\"…\"KeyError\\n\"");
}
END_TEST

/* The program is right until the last test, which belongs to the level contest. */
static const struct {
    const char *flags, *last_act, *report;
    int status;
} LATE_FAILURES[] = {
    {"", "while :; do :; done",
     "contest   too slow…answers were right…Hopcroft-Karp…Passed. Level reached: textbook", 0},
    {"--level contest --json", "exit 1", "\"passed\":false…\"level_passed\":\"textbook\"", 1},
    {"--level correct", "echo -1", "contest   wrong answer…Failed, since an answer was wrong", 1},
};

START_TEST(only_a_wrong_answer_at_a_higher_level_fails_a_lower_one) {
    write_file("late",
               "echo >>runs\n"
               "[ $(wc -l <runs) -lt $2 ] || { eval \"$1\"; exit; }\n" SOLVE("adjacent-ones"));
    const Run run = shell("tests=$(gridsolve tests adjacent-ones --seed 1 --count 20 --text | "
                          "grep -c ^Answer); gridsolve judge adjacent-ones --seed 1 --count 20 "
                          "--time-limit-ms 1000 %s -- sh late '%s' $tests",
                          LATE_FAILURES[_i].flags, LATE_FAILURES[_i].last_act);
    assert_like(run.out, LATE_FAILURES[_i].report);
    ck_assert_int_eq(run.status, LATE_FAILURES[_i].status);
}
END_TEST

/* The program fails in some other way on the first test of contest, and is wrong on the last. */
static const char *const EARLIER_FAILURES[] = {"while :; do :; done", "exit 1"};

START_TEST(another_failure_does_not_hide_a_later_wrong_answer) {
    write_file("late", "echo >>runs\n"
                       "[ $(wc -l <runs) -ne $2 ] || eval \"$1\"\n"
                       "[ $(wc -l <runs) -lt $3 ] || { echo -2; exit; }\n" SOLVE("adjacent-ones"));
    const Run run =
        shell("flags='adjacent-ones --seed 1 --count 20'; "
              "left=$(gridsolve tests $flags | grep -o 'contest.,.purpose' | wc -l); "
              "gridsolve judge $flags --time-limit-ms 1000 -- sh late '%s' $((21 - left)) 20",
              EARLIER_FAILURES[_i]);
    assert_like(run.out, "on test 1 of…contest   wrong answer on a later test…Got:      -2"
                         "…Failed, since an answer was wrong. Level reached: textbook");
    ck_assert_int_eq(run.status, 1);
}
END_TEST

static const struct {
    const char *flags, *script, *verdict, *report;
} FAILURES[] = {
    {"", "echo 4.0", "wrong_answer", "Got:      4.0\n…one integer"},
    {"", "echo 4; echo 4", "wrong_answer", "these lines\n\n    4\n    4\n"},
    {"", "true", "wrong_answer", "Got:      nothing"},
    {"", "echo 4; exit 3", "run_time_error", "exit status 3"},
    {"", "echo Exception in thread >&2", "run_time_error", "crashed, in one of its threads"},
    {"", "kill -SEGV $$", "run_time_error", "signal 11"},
    {"", "echo RecursionError >&2; exit 1", "stack_overflow", "overflowed its stack"},
    {"--time-limit-ms 50", "while :; do :; done", "time_limit_exceeded", "0.05 s…endless loop"},
    {"--time-limit-ms 50", "sleep 100", "idle_limit_exceeded", "asleep"},
    {"--memory-limit-mib 32", "a=x; while :; do a=$a$a; done", "memory_limit_exceeded", "32 MiB"},
    {"", "yes", "output_limit_exceeded", "8 MiB…[more lines left out]"},
};

START_TEST(each_kind_of_failure_has_its_name) {
    const char *flags = FAILURES[_i].flags;
    const char *script = FAILURES[_i].script;
    const Run run = shell(JUDGE "--count 1 %s --json -- sh -c '%s' & " JUDGE
                                "--count 1 %s -- sh -c '%s' >text; wait; cat text",
                          flags, script, flags, script);
    assert_like(run.out, FAILURES[_i].verdict);
    assert_like(strchr(run.out, '\n'), FAILURES[_i].report);
}
END_TEST

START_TEST(a_child_left_running_is_named_but_fails_nothing) {
    const Run run = shell(JUDGE "--count 1 -- sh -c 'sleep 100 & printf \" 4\\r\\n\\n\"'");
    assert_like(run.out, "left a child process running…Passed");
    ck_assert_int_eq(run.status, 0);
}
END_TEST

START_TEST(what_a_program_prints_stays_text) {
    write_file("noisy", "printf 'a\\033[2J\\0\\377\"\\302\\233\\tb\\r\\n' | tee /dev/stderr");
    assert_like(shell(JUDGE "--count 1 -- sh noisy").out, "a?[2J??\"???b\n…a?[2J??\"??\tb\n");
    assert_like(shell(JUDGE "--count 1 --json -- sh noisy").out, "\"a?[2J??\\\"??\\tb\"");
}
END_TEST

/* The stand-in accepts any file's syntax, and then runs the script. */
static void fake_python(const char *script) {
    write_file("mine.py", "class Solution:\n    pass\n");
    write_file("script", script);
    ck_assert_int_eq(
        shell("mkdir bin tmp; printf '#!/bin/sh\\n[ $1 = -c ] || . %%s/script\\n' \"$PWD\" "
              ">bin/python3; chmod +x bin/python3")
            .status,
        0);
}

#define WITH_FAKE_PYTHON "export PATH=$PWD/bin:$PATH TMPDIR=$PWD/tmp; "

START_TEST(a_trace_points_into_the_learners_file) {
    fake_python("mkdir -p litter/more; n=$(grep -n -m1 '^class Solution' main.py | cut -d: -f1)\n"
                "printf '  File \"%s\", line %d, in f\\n    code %s\\n' "
                "$PWD/main.py $((n + 2)) a $PWD/main.py $((n + 1)) b /lib/x.py 5 c >&2\n"
                "echo KeyError >&2; exit 1\n");
    assert_like(shell(WITH_FAKE_PYTHON JUDGE "--count 1 --json mine.py").out,
                "\"stderr\":\"  File \\\"mine.py\\\", line 2, in f\\n    code b\\nKeyError\\n\"");
    ck_assert_str_eq(shell("ls tmp").out, "");
}
END_TEST

START_TEST(a_function_that_has_passed_a_test_is_not_shown_the_starter) {
    fake_python("[ -e ran ] || { touch ran; echo 4; exit; }; echo oops >&2; exit 1\n");
    const Run run = shell(WITH_FAKE_PYTHON JUDGE "mine.py");
    assert_like(run.out, "crashed on test 2 …oops\n\nA solution:");
}
END_TEST

/* Each ends the judge, which is the parent of the program's parent, while the program runs. */
static const struct {
    const char *signal, *status;
} STOPS[] = {{"INT", "130\n"}, {"TERM", "143\n"}, {"HUP", "129\n"}};

START_TEST(a_signal_leaves_nothing_behind) {
    fake_python("setsid sleep 100 & echo $$ $! >../../pids\n"
                "kill -$STOP $(cut -d' ' -f4 /proc/$PPID/stat); wait\n");
    signal(SIGINT, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    const Run run =
        shell(WITH_FAKE_PYTHON "export STOP=%s; trap : INT; " JUDGE "mine.py; echo $?; ls tmp; "
                               "for id in $(cat pids); do ls /proc/$id; done",
              STOPS[_i].signal);
    ck_assert_str_eq(run.out, STOPS[_i].status);
}
END_TEST

START_TEST(a_reader_that_leaves_ends_the_judging_and_leaves_nothing_behind) {
    fake_python("echo $$ >../../pid; exec sleep 100\n");
    const Run run = shell(WITH_FAKE_PYTHON JUDGE "mine.py --time-limit-ms 500000 | "
                                                 "until [ -s pid ]; do sleep 0.01; done; "
                                                 "ls tmp /proc/$(cat pid)");
    ck_assert_str_eq(run.out, "tmp:\n");
}
END_TEST

static const struct {
    const char *command, *advice;
} REFUSED[] = {
    {"gridsolve judge", "needs a problem"},
    {JUDGE, "FILE or -- COMMAND"},
    {JUDGE "--", "FILE or -- COMMAND"},
    {JUDGE "a.py -- true", "not both"},
    {JUDGE "a.rs", ".py, .java, .cpp, .js…-- ./a.out"},
    {JUDGE "a.py", "cannot read a.py"},
    {JUDGE "--level hard a.py", "correct, textbook, contest"},
    {JUDGE "--time-limit-ms 0 a.py", "--time-limit-ms is \"0\""},
    {JUDGE "--sed 1 -- true", "did you mean \"seed\""},
    {JUDGE "-- ./missing", "cannot run ./missing"},
    {"printf 'a\\0' >a.py; " JUDGE "a.py", "UTF-8"},
    {"touch a.py; export TMPDIR=missing; " JUDGE "a.py", "cannot make a folder in missing"},
    {"touch A.java; PATH=/missing; " JUDGE "A.java", "needs javac"},
    {JUDGE "--count 1 -- true >/dev/full", "cannot write"},
};

START_TEST(bad_arguments_and_missing_tools_are_one_line_and_status_2) {
    const Run run = shell("%s", REFUSED[_i].command);
    assert_refused(run, REFUSED[_i].advice);
}
END_TEST

START_TEST(help_warns_that_it_is_no_sandbox) {
    assert_like(shell("gridsolve judge --help").out,
                "no sandbox…does not read stdin…minOperations");
    assert_like(shell("gridsolve --help").out, "gridsolve judge…solve, check");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, shell_set_up, shell_tear_down);
    tcase_add_test(tests, a_right_program_passes_every_level);
    tcase_add_test(tests, a_wrong_answer_is_shrunk_drawn_and_explained);
    tcase_add_test(tests, shrinking_keeps_the_kind_of_failure);
    add_table_test(tests, only_a_wrong_answer_at_a_higher_level_fails_a_lower_one, LATE_FAILURES);
    add_table_test(tests, another_failure_does_not_hide_a_later_wrong_answer, EARLIER_FAILURES);
    add_table_test(tests, each_kind_of_failure_has_its_name, FAILURES);
    tcase_add_test(tests, a_child_left_running_is_named_but_fails_nothing);
    tcase_add_test(tests, what_a_program_prints_stays_text);
    tcase_add_test(tests, a_trace_points_into_the_learners_file);
    tcase_add_test(tests, a_function_that_has_passed_a_test_is_not_shown_the_starter);
    add_table_test(tests, a_signal_leaves_nothing_behind, STOPS);
    tcase_add_test(tests, a_reader_that_leaves_ends_the_judging_and_leaves_nothing_behind);
    add_table_test(tests, bad_arguments_and_missing_tools_are_one_line_and_status_2, REFUSED);
    tcase_add_test(tests, help_warns_that_it_is_no_sandbox);
}

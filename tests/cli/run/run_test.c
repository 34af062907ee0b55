#include "cli/run/run.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/suite.h"

/* Only there to end a program that hangs. */
static const RunLimits AMPLE = {
    .cpu_ms = 30000, .idle_ms = 30000, .memory_bytes = 1 << 30, .output_bytes = 1 << 20};

static Execution execution;

static void run_script(const char *script, Launch launch) {
    launch.command = (char *[]){"sh", "-c", (char *)script, NULL};
    launch.input = span_of("one\ntwo\n");
    run_program(&launch, &execution);
}

static bool has_printed(const Capture *capture, const char *text) {
    return span_equals(capture_text(capture), span_of(text));
}

static void assert_printed_process_is_gone(void) {
    const pid_t process = (pid_t)strtol(execution.out.text, NULL, 10);
    ck_assert_int_gt(process, 0);
    ck_assert(kill(process, 0) == -1 && errno == ESRCH);
}

START_TEST(a_program_gets_its_input_and_folder_and_its_streams_are_kept_apart) {
    run_script("read -r a; echo $a $(pwd) $TMPDIR; cat >&2; exit 3",
               (Launch){.limits = AMPLE, .folder = "/proc"});
    ck_assert_int_eq(execution.end, RUN_EXITED);
    ck_assert_int_eq(execution.code, 3);
    ck_assert(has_printed(&execution.out, "one /proc /proc\n"));
    ck_assert(has_printed(&execution.err, "two\n"));
    ck_assert_str_eq(execution.left_running.text, "");
}
END_TEST

START_TEST(signals_are_at_their_defaults_and_do_not_reach_us) {
    signal(SIGTERM, SIG_IGN);
    signal(SIGCHLD, SIG_IGN);
    run_script("kill -TERM 0; echo survived", (Launch){.limits = AMPLE});
    ck_assert_int_eq(execution.end, RUN_SIGNALLED);
    ck_assert_int_eq(execution.code, SIGTERM);
}
END_TEST

START_TEST(a_missing_program_is_not_started) {
    const Launch launch = {
        .command = (char *[]){"no-such-program", NULL}, .input = span_of(""), .limits = AMPLE};
    run_program(&launch, &execution);
    ck_assert_int_eq(execution.end, RUN_NOT_STARTED);
    ck_assert_int_eq(execution.code, ENOENT);
}
END_TEST

START_TEST(a_long_output_keeps_its_start_and_its_end) {
    run_script("seq 10000 99999", (Launch){.limits = AMPLE});
    const Span text = capture_text(&execution.out);
    ck_assert_uint_eq(execution.out.total, 6 * 90000);
    ck_assert(span_equals(span_head(text, 12), span_of("10000\n10001\n")));
    ck_assert(span_equals((Span){text.end - 12, text.end}, span_of("99998\n99999\n")));
}
END_TEST

/* In each, a grandchild does the harm, and prints its id first. A limit of 0 stands for ample. */
static const struct {
    const char *script;
    RunLimits limits;
    RunEnd end;
} EXCESSES[] = {
    {"while :; do :; done", {.cpu_ms = 50}, RUN_OVER_CPU},
    {"while :; do (:); done", {.cpu_ms = 50}, RUN_OVER_CPU},
    {"exec sleep 100", {.idle_ms = 300}, RUN_OVER_IDLE},
    {"kill -STOP $$", {.idle_ms = 300}, RUN_OVER_IDLE},
    {"exec yes >&2", {.output_bytes = 100000}, RUN_OVER_OUTPUT},
    {"a=x; while :; do a=$a$a; done", {.memory_bytes = 32 << 20}, RUN_OVER_MEMORY},
};

START_TEST(each_limit_holds_for_the_whole_family) {
    const RunLimits *tight = &EXCESSES[_i].limits;
    const RunLimits limits = {
        .cpu_ms = tight->cpu_ms ? tight->cpu_ms : AMPLE.cpu_ms,
        .idle_ms = tight->idle_ms ? tight->idle_ms : AMPLE.idle_ms,
        .memory_bytes = tight->memory_bytes ? tight->memory_bytes : AMPLE.memory_bytes,
        .output_bytes = tight->output_bytes ? tight->output_bytes : AMPLE.output_bytes};
    run_script(phrase("setsid sh -c 'echo $$; %s'; echo", EXCESSES[_i].script).text,
               (Launch){.limits = limits});
    ck_assert_int_eq(execution.end, EXCESSES[_i].end);
    assert_printed_process_is_gone();
}
END_TEST

START_TEST(sleeping_takes_no_cpu_time_and_computing_is_not_idle) {
    RunLimits limits = AMPLE;
    limits.cpu_ms = 150;
    run_script("sleep 0.3", (Launch){.limits = limits});
    ck_assert_int_eq(execution.end, RUN_EXITED);

    limits.idle_ms = 100;
    run_script("while :; do :; done", (Launch){.limits = limits});
    ck_assert_int_eq(execution.end, RUN_OVER_CPU);
}
END_TEST

START_TEST(an_orphan_in_another_session_that_holds_the_pipes_is_killed_and_named) {
    run_script("setsid sleep 100 & echo $!; until grep -qx sleep /proc/$!/comm; do :; done",
               (Launch){.limits = AMPLE});
    ck_assert_int_eq(execution.end, RUN_EXITED);
    ck_assert_str_eq(execution.left_running.text, "sleep");
    assert_printed_process_is_gone();
}
END_TEST

START_TEST(our_other_children_are_left_alone) {
    const pid_t other = fork();
    if (other == 0) {
        pause();
        _exit(0);
    }
    run_script("sleep 100 &", (Launch){.limits = AMPLE});
    ck_assert_int_eq(waitpid(other, NULL, WNOHANG), 0);
    kill(other, SIGKILL);
}
END_TEST

static bool refuse(Watcher *self) {
    (void)self;
    return false;
}

START_TEST(the_watcher_can_cancel_a_run) {
    run_script("sleep 1000", (Launch){.limits = AMPLE, .watcher = &(Watcher){refuse}});
    ck_assert_int_eq(execution.end, RUN_CANCELLED);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_program_gets_its_input_and_folder_and_its_streams_are_kept_apart);
    tcase_add_test(tests, signals_are_at_their_defaults_and_do_not_reach_us);
    tcase_add_test(tests, a_missing_program_is_not_started);
    tcase_add_test(tests, a_long_output_keeps_its_start_and_its_end);
    add_table_test(tests, each_limit_holds_for_the_whole_family, EXCESSES);
    tcase_add_test(tests, sleeping_takes_no_cpu_time_and_computing_is_not_idle);
    tcase_add_test(tests, an_orphan_in_another_session_that_holds_the_pipes_is_killed_and_named);
    tcase_add_test(tests, our_other_children_are_left_alone);
    tcase_add_test(tests, the_watcher_can_cancel_a_run);
}

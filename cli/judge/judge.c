#include "cli/judge/judge.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/problems/problems.h"
#include "cli/common/execute.h"
#include "cli/common/files.h"
#include "cli/common/report.h"
#include "cli/judge/json_report.h"
#include "cli/judge/program/program.h"
#include "cli/judge/terminal.h"
#include "cli/judge/text_report.h"

/* A function here that returns false has set `error`, or was asked to stop. */
typedef struct {
    JudgeOptions options;
    Tests suite;
    Program program; /* All zero if a command is judged. */
    Launch launch;
    JudgeResult result;
    Phrase error;
} Session;

/* Prints the text report's next part at once, since the rest may take a while. */
static void tell(const Session *session, void (*write)(Buffer *, const JudgeResult *)) {
    if (!session->options.arguments.wants_json) {
        Buffer text = {.context = heap_context()};
        write(&text, &session->result);
        terminal_hide();
        fwrite(contents(&text).at, 1, text.size, stdout);
        fflush(stdout);
        buffer_free(&text);
    }
}

static bool open_program(Session *session) {
    const JudgeOptions *options = &session->options;
    if (options->command) {
        session->launch = (Launch){
            .command = options->command, .limits = options->limits, .watcher = terminal_watcher()};
        return true;
    }
    if (!program_open(&session->program, options->arguments.path, options->arguments.problem->id,
                      options->limits, terminal_watcher(), &session->error)) {
        return false;
    }
    session->launch = session->program.launch;
    JudgeResult *result = &session->result;
    result->is_function = session->program.is_function;
    terminal_show(phrase("compiling"));
    const Build build = program_build(&session->program, &result->err, &session->error);
    result->verdict = build == BUILD_DONE ? OUTCOME_ACCEPTED : OUTCOME_COMPILE_ERROR;
    result->is_in_driver = build == BUILD_REFUSED_IN_DRIVER;
    return build != BUILD_IMPOSSIBLE;
}

/* False if the program could not be run. */
static bool run_trial(Session *session, Trial *trial, Launch launch, const Test *test) {
    trial_run(trial, launch, span_of(test->input), test->answer);
    const Execution *execution = &trial->execution;
    if (*execution->left_running.text) {
        session->result.left_running = execution->left_running;
    }
    session->error = phrase("cannot run %s: %s", launch.command[0], strerror(execution->code));
    return trial->outcome != OUTCOME_NONE;
}

static bool run_test(Session *session, const Test *test) {
    JudgeResult *result = &session->result;
    LevelScore *score = &result->scores[test->level];
    Trial *trial = &result->failure.trial;
    terminal_show(phrase("%-9s test %zu of %zu, %s", LEVEL_NAMES[test->level], score->passed + 1,
                         score->tests, test->name));
    if (!run_trial(session, trial, session->launch, test)) {
        return false;
    }
    /* Only now is it known that the program can be run at all. */
    if (test == session->suite.tests) {
        tell(session, text_report_heading);
    }
    result->verdict = trial->outcome;
    if (trial->outcome != OUTCOME_ACCEPTED) {
        result->failure.test = test;
        return true;
    }
    score->passed++;
    const uint64_t cpu_ms = trial->execution.cpu_ms;
    score->slowest_ms = cpu_ms > score->slowest_ms ? cpu_ms : score->slowest_ms;
    return true;
}

/* Stops at the first failure. */
static bool run_levels(Session *session) {
    JudgeResult *result = &session->result;
    const Test *test = session->suite.tests;
    for (size_t i = 0; i < session->suite.count; i++) {
        result->scores[test[i].level].tests++;
    }
    while (result->verdict == OUTCOME_ACCEPTED && result->failed_level < LEVEL_COUNT) {
        const LevelScore *score = &result->scores[result->failed_level];
        while (result->verdict == OUTCOME_ACCEPTED && score->passed < score->tests) {
            if (!run_test(session, test++)) {
                return false;
            }
        }
        tell(session, text_report_level);
        result->failed_level += result->verdict == OUTCOME_ACCEPTED;
    }
    return true;
}

/* A wrong answer fails a program at any level, so a slow test or a crash above the goal must not
 * hide one. Each later test gets one second: a slow program would use the whole limit on most. */
static bool run_later_tests(Session *session) {
    enum { LATER_TEST_MS = 1000 };
    JudgeResult *result = &session->result;
    Launch launch = session->launch;
    if (launch.limits.cpu_ms > LATER_TEST_MS) {
        launch.limits = trial_limits(LATER_TEST_MS, launch.limits.memory_bytes >> 20);
    }
    const Test *end = session->suite.tests + session->suite.count;
    for (const Test *test = result->failure.test + 1; test < end && result_is_pass(result);
         test++) {
        terminal_show(phrase("looking for a wrong answer in %s", test->name));
        Trial trial;
        if (!run_trial(session, &trial, launch, test)) {
            return false;
        }
        if (trial.outcome == OUTCOME_WRONG_ANSWER) {
            result->verdict = trial.outcome;
            result->failure = (Failure){.test = test, .trial = trial};
            tell(session, text_report_later_test);
        }
    }
    return true;
}

static bool examine_failure(Session *session) {
    JudgeResult *result = &session->result;
    Failure *failure = &result->failure;
    Program *program = session->options.command ? NULL : &session->program;
    terminal_show(phrase("shrinking the failure, for ten seconds at most"));
    if (!failure_examine(failure, session->options.arguments.problem, &session->suite,
                         session->launch)) {
        session->error = phrase(NO_MEMORY);
        return false;
    }
    if (program && trial_has_crashed(&failure->trial)) {
        terminal_show(phrase("looking for the line of the crash"));
        failure->crash_line = program_locate_crash(program, contents(&failure->text));
        result->is_in_driver = failure->test == session->suite.tests &&
                               program_has_crashed_in_driver(program, &failure->trial.execution);
    }
    messages_write(&result->out, &failure->trial.execution.out, NULL);
    messages_write(&result->err, &failure->trial.execution.err, program ? &program->map : NULL);
    return true;
}

static bool judge(Session *session) {
    if (!run_is_possible(&session->error) ||
        !tests_open(&session->suite, &session->options.arguments, &session->error)) {
        return false;
    }
    session->result.seed = session->suite.seed;
    return open_program(session) && run_levels(session) &&
           (!session->result.failure.test ||
            (run_later_tests(session) && examine_failure(session)));
}

static int conclude(const JudgeResult *result) {
    Buffer text = {.context = heap_context()};
    (result->options->arguments.wants_json ? json_report : text_report_ending)(&text, result);
    const bool is_printed = print_result(&text);
    buffer_free(&text);
    return !is_printed ? EXIT_USAGE : result_is_pass(result) ? EXIT_SUCCESS : EXIT_FAILURE;
}

int judge_main(int argc, char **argv) {
    Session session = {.result = {.options = &session.options,
                                  .out = {.context = heap_context()},
                                  .err = {.context = heap_context()}}};
    if (!options_read(&session.options, argc, argv, &session.error)) {
        return report(EXIT_USAGE, session.error);
    }
    if (session.options.arguments.wants_help) {
        options_print_help();
        return EXIT_SUCCESS;
    }
    terminal_open();
    const bool is_judged = judge(&session);
    program_close(&session.program);
    terminal_close();

    const int status = is_judged ? conclude(&session.result) : report(EXIT_USAGE, session.error);
    failure_free(&session.result.failure);
    buffer_free(&session.result.out);
    buffer_free(&session.result.err);
    tests_close(&session.suite);
    return status;
}

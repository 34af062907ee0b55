#include "cli/judge/text_report.h"

#include <inttypes.h>

#include "api/problems/problems.h"
#include "cli/common/execute.h"
#include "cli/common/files.h"
#include "cli/common/lines.h"
#include "cli/judge/layout.h"

/* An input is shown if it fits on a screen, and its solution drawn if that does too. */
enum { MAX_SHOWN_ROWS = 40, MAX_SHOWN_WIDTH = 120 };

/* On a grid this small, no sensible method is slow. */
enum { TINY_CELLS = 16 };

static const char *const OUTCOME_WORDS[OUTCOME_NONE] = {
    [OUTCOME_ACCEPTED] = "passed",
    [OUTCOME_WRONG_ANSWER] = "wrong answer",
    [OUTCOME_TIME_LIMIT] = "too slow",
    [OUTCOME_RUN_TIME_ERROR] = "crashed",
    [OUTCOME_STACK_OVERFLOW] = "stack overflow",
    [OUTCOME_IDLE_LIMIT] = "asleep",
    [OUTCOME_MEMORY_LIMIT] = "out of memory",
    [OUTCOME_OUTPUT_LIMIT] = "too much output",
};

static double seconds(uint64_t ms) {
    return (double)ms / 1000;
}

static const Problem *problem_of(const JudgeResult *result) {
    return result->options->arguments.problem;
}

static Phrase describe_program(const JudgeResult *result) {
    const JudgeOptions *options = result->options;
    if (options->command) {
        return phrase("%s%s", options->command[0], options->command[1] ? " …" : "");
    }
    return result->is_function
               ? phrase("%s, a %s function,", options->arguments.path, options->language->name)
               : phrase("%s, a whole %s program,", options->arguments.path,
                        options->language->name);
}

void text_report_heading(Buffer *out, const JudgeResult *result) {
    buffer_printf(out, "Judging %s on %s with seed %s\n\n", describe_program(result).text,
                  problem_of(result)->id, result->seed);
}

void text_report_level(Buffer *out, const JudgeResult *result) {
    const LevelScore *score = &result->scores[result->failed_level];
    buffer_printf(out, "  %-9s ", LEVEL_NAMES[result->failed_level]);
    layout_status(out, result->verdict == OUTCOME_ACCEPTED,
                  phrase("%s", OUTCOME_WORDS[result->verdict]));
    if (result->verdict != OUTCOME_ACCEPTED) {
        buffer_printf(out, " on test %zu of %zu\n", score->passed + 1, score->tests);
    } else if (score->tests == 0) {
        buffer_puts(out, ", as it adds no tests\n");
    } else {
        buffer_printf(out, " %s, the slowest in %.2f s of the %g s allowed\n",
                      counted(score->tests, "test").text, seconds(score->slowest_ms),
                      seconds(result->options->limits.cpu_ms));
    }
}

void text_report_later_test(Buffer *out, const JudgeResult *result) {
    buffer_printf(out, "  %-9s ", LEVEL_NAMES[result->failure.test->level]);
    layout_status(out, false, phrase("%s", OUTCOME_WORDS[result->verdict]));
    buffer_puts(out, " on a later test\n");
}

static void write_starter(Buffer *out, const JudgeResult *result, const char *advice) {
    layout_paragraph(out, phrase("%s", advice));
    layout_block(out, span_of(language_starter(result->options->language, problem_of(result)->id)));
}

static void write_compile_error(Buffer *out, const JudgeResult *result) {
    buffer_printf(out, "%s does not compile:\n", describe_program(result).text);
    layout_excerpt(out, contents(&result->err), 30, 0);
    if (result->is_in_driver) {
        write_starter(out, result,
                      "The driver is the code that follows yours and calls it. Check that your "
                      "braces match, and that your code has this form:");
    }
}

static bool fits_on_screen(Span text) {
    bool fits = count_lines(text) <= MAX_SHOWN_ROWS;
    while (fits && span_size(text) > 0) {
        fits = span_size(take_line(&text)) <= MAX_SHOWN_WIDTH;
    }
    return fits;
}

static void write_input(Buffer *out, const Failure *failure) {
    const Test *test = failure->test;
    layout_paragraph(
        out, phrase("Test %s, %u × %u: %s", test->name, test->rows, test->cols, test->purpose));
    const bool is_shown = fits_on_screen(contents(&failure->text));
    if (failure->is_shrunk) {
        layout_paragraph(out, phrase("Your program fails in the same way on %s smaller input%s%s",
                                     is_shown ? "this" : "a",
                                     failure->is_minimal ? "" : ", the best found in ten seconds",
                                     is_shown ? ":"
                                              : phrase(". It is %u × %u, too large to show, but "
                                                       "--json has it.",
                                                       failure->input.rows, failure->input.cols)
                                                    .text));
    }
    if (is_shown) {
        layout_block(out, contents(&failure->text));
    }
}

static void write_solution(Buffer *out, const JudgeResult *result) {
    Buffer picture = {.context = out->context};
    if (fits_on_screen(contents(&result->failure.text))) {
        failure_draw(&result->failure, problem_of(result), &picture);
        layout_paragraph(out, phrase("A solution:"));
        layout_block(out, contents(&picture));
    }
    buffer_free(&picture);
}

static void write_answers(Buffer *out, const JudgeResult *result) {
    const Span printed = span_trim(contents(&result->out));
    const bool is_one_line = count_lines(printed) == 1;
    buffer_printf(out, "\nExpected: %" PRId64 "\nGot:      ", result->failure.answer);
    layout_status(out, false,
                  is_one_line ? excerpt(printed.at, span_size(printed))
                              : phrase("%s", span_size(printed) ? "these lines" : "nothing"));
    buffer_puts(out, "\n");
    if (count_lines(printed) > 1) {
        layout_excerpt(out, printed, 5, 5);
    }
}

static void explain_wrong_answer(Buffer *out, const JudgeResult *result) {
    const JudgeOptions *options = result->options;
    const char *function = language_function(problem_of(result)->id);
    int64_t unused = 0;
    write_answers(out, result);
    if (!trial_printed_number(&result->failure.trial, &unused)) {
        layout_paragraph(
            out, result->is_function
                     ? phrase("%s must return the answer, as an integer.", function)
                     : phrase("A whole program must print one integer on stdout, and anything else "
                              "on stderr.%s",
                              options->command || result->out.size
                                  ? ""
                                  : phrase(" To be called as on LeetCode, the file must have the "
                                           "function %s, and must not read stdin.",
                                           function)
                                        .text));
    }
    const int count = cJSON_GetArraySize(result->failure.mistakes);
    if (count > 0) {
        layout_paragraph(out, phrase("%s would give the same number, though perhaps by chance:",
                                     count == 1 ? "One common mistake" : "Some common mistakes"));
    }
    const cJSON *mistake = NULL;
    cJSON_ArrayForEach (mistake, result->failure.mistakes) {
        layout_paragraph(out, phrase("%s", member_text(mistake, "detail")));
    }
}

/* Names the simplest of our solutions that passes the level. */
static void suggest_faster_method(Buffer *out, const JudgeResult *result) {
    const Language *language = result->options->language;
    const char *problem = problem_of(result)->id;
    language = language ? language : &LANGUAGES[LANGUAGE_PYTHON];
    ModelSolution solutions[LEVEL_COUNT];
    const Mark start = context_mark(out->context);
    if (!language_solutions(out->context, language, problem, solutions)) {
        return;
    }
    context_rewind(out->context, start); /* Their code is not needed. */
    const ModelSolution *solution = solutions;
    while (solution->level < result->failed_level) {
        solution++;
    }
    layout_paragraph(out, phrase("A method that is fast enough for this level: %s, in %s. To read "
                                 "our solutions:",
                                 solution->method, solution->cost));
    layout_block(out, span_of(phrase("gridsolve code %s --language %s --include solutions --text",
                                     problem, language->id)
                                  .text));
}

static void explain_time_limit(Buffer *out, const JudgeResult *result) {
    enum { MUCH_OUTPUT_BYTES = 100000 };
    const Failure *failure = &result->failure;
    const size_t passed = result_tests_passed(result);
    const Phrase stop = phrase("stopped at the time limit, %g s of CPU time",
                               seconds(result->options->limits.cpu_ms));
    layout_paragraph(out, passed ? phrase("Your answers were right on the %s before it, but here "
                                          "your program was %s.",
                                          counted(passed, "test").text, stop.text)
                                 : phrase("Your program was %s.", stop.text));
    const uint64_t printed =
        failure->trial.execution.err.total + failure->trial.execution.out.total;
    if (printed > MUCH_OUTPUT_BYTES) {
        layout_paragraph(
            out, phrase("It printed %" PRIu64 " kB, which takes time too.", printed / 1000));
    }
    if (input_size(&failure->input) <= TINY_CELLS) {
        layout_paragraph(out, phrase("The grid is tiny, so look for an endless loop."));
    } else {
        suggest_faster_method(out, result);
    }
}

static Phrase describe_crash(const JudgeResult *result) {
    const Failure *failure = &result->failure;
    const Execution *execution = &failure->trial.execution;
    const Phrase place = failure->crash_line ? phrase(" at %s:%zu", result->options->arguments.path,
                                                      failure->crash_line)
                                             : (Phrase){""};
    if (result->verdict == OUTCOME_STACK_OVERFLOW) {
        return phrase("Your program overflowed its stack%s: its recursion is %s.", place.text,
                      result->is_function || input_size(&failure->input) <= TINY_CELLS
                          ? "probably endless"
                          : "endless, or deeper than the limit that its runtime sets");
    }
    if (execution->code == 0) {
        return phrase("Your program crashed, in one of its threads.");
    }
    return execution->end == RUN_SIGNALLED
               ? phrase("Your program crashed%s, with signal %d (%s).", place.text, execution->code,
                        strsignal(execution->code))
               : phrase("Your program crashed%s, with exit status %d.", place.text,
                        execution->code);
}

static Phrase describe_limit(const JudgeResult *result) {
    const RunLimits *limits = &result->options->limits;
    if (result->verdict == OUTCOME_IDLE_LIMIT) {
        return phrase("Your program was stopped after it had spent %g s asleep or waiting, without "
                      "computing. Look for a sleep, or a thread that never ends.",
                      seconds(limits->idle_ms));
    }
    return result->verdict == OUTCOME_MEMORY_LIMIT
               ? phrase("Your program ran out of memory. The limit is %" PRIu64 " MiB.",
                        limits->memory_bytes >> 20)
               : phrase("Your program was stopped when its output passed the limit of %" PRIu64
                        " MiB. Look for a print in a loop.",
                        limits->output_bytes >> 20);
}

static void write_printed(Buffer *out, const char *heading, const Buffer *lines) {
    if (span_size(span_trim(contents(lines))) > 0) {
        layout_paragraph(out, phrase("%s", heading));
        layout_excerpt(out, contents(lines), 8, 12);
    }
}

static void write_failure(Buffer *out, const JudgeResult *result) {
    const bool is_wrong = result->verdict == OUTCOME_WRONG_ANSWER;
    const bool has_crashed = trial_has_crashed(&result->failure.trial);
    write_input(out, &result->failure);
    if (is_wrong) {
        explain_wrong_answer(out, result);
    } else if (has_crashed) {
        buffer_printf(out, "\nExpected: %" PRId64 "\n", result->failure.answer);
        layout_paragraph(out, describe_crash(result));
    } else if (result->verdict == OUTCOME_TIME_LIMIT) {
        explain_time_limit(out, result);
    } else {
        layout_paragraph(out, describe_limit(result));
    }
    if (!is_wrong) {
        write_printed(out, "On stdout it printed:", &result->out);
    }
    write_printed(out, result->is_function ? "It printed:" : "On stderr it printed:", &result->err);
    if (result->is_in_driver) {
        write_starter(out, result,
                      "The error names no line of yours. Check that your code has this form:");
    } else if (is_wrong || has_crashed) {
        write_solution(out, result);
    }
}

static Phrase describe_level_reached(const JudgeResult *result) {
    const char *reached = result->failed_level ? LEVEL_NAMES[result->failed_level - 1] : "none";
    if (result_is_pass(result)) {
        return phrase("Passed. Level reached: %s%s.", reached,
                      result->failed_level == LEVEL_COUNT ? ", the highest" : "");
    }
    return result->failed_level > result->options->level
               ? phrase("Failed, since an answer was wrong. Level reached: %s.", reached)
               : phrase("Failed, since the goal is %s. Level reached: %s.",
                        LEVEL_NAMES[result->options->level], reached);
}

void text_report_ending(Buffer *out, const JudgeResult *result) {
    if (result->verdict == OUTCOME_COMPILE_ERROR) {
        write_compile_error(out, result);
    } else if (result->failure.test) {
        write_failure(out, result);
    }
    if (*result->left_running.text) {
        layout_paragraph(out, phrase("Your program left a child process running when it ended: %s. "
                                     "All such processes were killed.",
                                     result->left_running.text));
    }
    buffer_puts(out, "\n");
    layout_status(out, result_is_pass(result), describe_level_reached(result));
    buffer_puts(out, "\n");
}

#include "tests/exercises/programs/judge.h"

#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "exercises/adjacent_ones/exercise.h"
#include "exercises/line_cover/exercise.h"
#include "exercises/uni_value/exercise.h"
#include "solvers/line_cover/line_cover.h"
#include "solvers/uni_value/uni_value.h"
#include "tests/support/heap.h"

const char *const OUTCOME_NAMES[] = {
    [ACCEPTED] = "accepted",
    [WRONG_ANSWER] = "wrong_answer",
    [TIME_LIMIT_EXCEEDED] = "time_limit_exceeded",
    [RUN_TIME_ERROR] = "run_time_error",
};

static void insist(bool done, const char *what) {
    if (!done) {
        perror(what);
        abort();
    }
}

static void print_bits(FILE *out, const void *instance) {
    const BitGrid *grid = instance;
    fprintf(out, "%u %u\n", grid->rows, grid->cols);
    for (size_t row = 0; row < grid->rows; row++) {
        for (size_t col = 0; col < grid->cols; col++) {
            putc_unlocked('0' + grid->cells[row * grid->cols + col], out);
            putc_unlocked(col + 1 < grid->cols ? ' ' : '\n', out);
        }
    }
}

static void print_floor(FILE *out, const void *instance) {
    print_bits(out, &((const LineCoverInstance *)instance)->grid);
}

static void print_values(FILE *out, const void *given) {
    const UniValueInstance *instance = given;
    const IntGrid *grid = &instance->grid;
    fprintf(out, "%u %u %" PRId64 "\n", grid->rows, grid->cols, instance->x);
    for (size_t i = 0; i < int_grid_size(grid); i++) {
        fprintf(out, "%" PRId64 "%c", grid->cells[i], (i + 1) % grid->cols ? ' ' : '\n');
    }
}

const JudgedProblem JUDGED_PROBLEMS[] = {
    {.id = "adjacent-ones", .exercise = &ADJACENT_ONES_EXERCISE, .print = print_bits},
    {.id = "line-cover", .exercise = &LINE_COVER_EXERCISE, .print = print_floor},
    {.id = "uni-value", .exercise = &UNI_VALUE_EXERCISE, .print = print_values},
};

JudgedSuite judge_open(const JudgedProblem *problem, const char *seed, size_t count) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    SuiteLimits limits = problem->exercise->suite->defaults;
    insist(suite_limits_complete(&limits) == LIMITS_VALID, "limits");
    const TestSuite *suite = suite_open(&context, problem->exercise, seed, &limits, count);
    insist(suite != NULL, "suite");
    JudgedSuite judged = {.count = suite_count(suite)};
    for (size_t i = 0; i < judged.count; i++) {
        const Mark scratch = context_mark(&context);
        JudgedTest *test = &judged.tests[i];
        test->input = tmpfile();
        insist(test->input && suite_test(&context, suite, i, &test->test) &&
                   problem->exercise->answer(&context, test->test.instance, &test->answer),
               "test");
        problem->print(test->input, test->test.instance);
        insist(fflush(test->input) == 0, "input");
        judged.bytes += (size_t)ftell(test->input);
        test->test.instance = NULL;
        context_rewind(&context, scratch);
    }
    context_rewind(&context, 0);
    return judged;
}

void judge_close(JudgedSuite *suite) {
    while (suite->count > 0) {
        fclose(suite->tests[--suite->count].input);
    }
}

glob_t judge_find_programs(const char *folder, const JudgedProblem *problem, Outcome outcome) {
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/%s/%s/*", folder, problem->id, OUTCOME_NAMES[outcome]);
    glob_t found = {0};
    const int status = glob(pattern, 0, NULL, &found);
    insist(status == 0 || status == GLOB_NOMATCH, pattern);
    return found;
}

static double seconds(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

Run judge_run(const char *program, const JudgedTest *test, unsigned cpu_limit_s) {
    FILE *output = tmpfile();
    insist(output && lseek(fileno(test->input), 0, SEEK_SET) == 0, "files");
    const pid_t child = fork();
    insist(child >= 0, "fork");
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_CPU, &(struct rlimit){cpu_limit_s, cpu_limit_s + 1});
        dup2(fileno(test->input), STDIN_FILENO);
        dup2(fileno(output), STDOUT_FILENO);
        execl(program, program, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage;
    insist(wait4(child, &status, 0, &usage) == child, "wait");
    char printed[32] = "";
    char expected[32];
    insist(pread(fileno(output), printed, sizeof printed - 1, 0) >= 0, "output");
    fclose(output);
    snprintf(expected, sizeof expected, "%" PRId64 "\n", test->answer);

    Run run = {.cpu_s = seconds(usage.ru_utime) + seconds(usage.ru_stime)};
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU) {
        run.outcome = TIME_LIMIT_EXCEEDED;
    } else if (status != 0) {
        run.outcome = RUN_TIME_ERROR;
    } else {
        run.outcome = strcmp(printed, expected) == 0 ? ACCEPTED : WRONG_ANSWER;
    }
    return run;
}

#include "cli/judge/failure.h"

#include <ctype.h>
#include <inttypes.h>

#include "api/base/system.h"
#include "api/operations/operations.h"
#include "api/reply/json.h"
#include "cli/common/execute.h"
#include "cli/common/files.h"
#include "cli/judge/shrink.h"

enum { SHRINK_MS = 10000 };

/* The input as the JSON body of an operation. The caller frees it. */
static Buffer as_request(const Problem *problem, const Input *input) {
    Buffer body = {.context = heap_context()};
    put_open(&body, NULL, '{');
    put_int_grid(&body, spec_find_grid(problem->fields)->name,
                 &(IntGrid){.rows = input->rows, .cols = input->cols, .cells = input->cells}, 0, 1);
    if (input->has_parameter) {
        put_int(&body, spec_find_unnamed(problem->fields)->name, input->parameter);
    }
    put_close(&body, '}');
    return body;
}

/* NULL if the API refuses the input. The caller deletes the reply. */
static cJSON *ask(OperationId operation, const Arguments *arguments, const Input *input) {
    Buffer body = as_request(arguments->problem, input);
    Phrase error;
    cJSON *reply = execute_to_tree(&OPERATIONS[operation], arguments, contents(&body), &error);
    buffer_free(&body);
    return reply;
}

/* False if the input has no answer within the API's range. */
static bool find_answer(const Problem *problem, const Input *input, int64_t *answer) {
    cJSON *reply = ask(OPERATION_SOLVE, &(Arguments){.problem = problem}, input);
    if (!reply) {
        return false;
    }
    *answer = member_integer(reply, "answer");
    cJSON_Delete(reply);
    return true;
}

/* NULL unless the trial gave a wrong number. The caller deletes the list. */
static cJSON *find_mistakes(const Problem *problem, const Input *input, const Trial *trial) {
    int64_t number = 0;
    if (trial->outcome != OUTCOME_WRONG_ANSWER || !trial_printed_number(trial, &number)) {
        return NULL;
    }
    const Phrase answer = phrase("%" PRId64, number);
    const Arguments arguments = {
        .problem = problem, .fields = {{"answer", answer.text}}, .field_count = 1};
    cJSON *reply = ask(OPERATION_CHECK, &arguments, input);
    cJSON *mistakes = cJSON_DetachItemFromObject(reply, "mistakes");
    cJSON_Delete(reply);
    return mistakes;
}

static bool has_mistake(const cJSON *mistakes, const cJSON *wanted) {
    const cJSON *mistake = NULL;
    cJSON_ArrayForEach (mistake, mistakes) {
        if (cJSON_Compare(mistake, wanted, true)) {
            return true;
        }
    }
    return false;
}

/* On a tiny grid, many mistakes give the same number by chance. If some of them explain the answer
 * to the whole test too, only those are kept. */
static void keep_likeliest(cJSON *mistakes, const cJSON *of_whole_test) {
    bool has_both = false;
    const cJSON *candidate = NULL;
    cJSON_ArrayForEach (candidate, of_whole_test) {
        has_both |= has_mistake(mistakes, candidate);
    }
    for (int i = cJSON_GetArraySize(mistakes) - 1; has_both && i >= 0; i--) {
        if (!has_mistake(of_whole_test, cJSON_GetArrayItem(mistakes, i))) {
            cJSON_DeleteItemFromArray(mistakes, i);
        }
    }
}

/* The first word on stderr like IndexError or NullPointerException. It is empty if there is none.
 */
static Span exception_name(const Trial *trial) {
    const Span text = capture_text(&trial->execution.err);
    for (Span word = {text.at, text.at}; word.end < text.end; word.at = ++word.end) {
        while (word.end < text.end && isalpha((unsigned char)*word.end)) {
            word.end++;
        }
        if (span_contains(word, "Error") || span_contains(word, "Exception")) {
            return word;
        }
    }
    return span_of("");
}

/* Shrinking must not trade the bug that it started from for another one. */
static bool fails_alike(const Trial *a, const Trial *b) {
    int64_t unused = 0;
    if (a->outcome != b->outcome) {
        return false;
    }
    if (a->outcome == OUTCOME_WRONG_ANSWER) {
        return trial_printed_number(a, &unused) == trial_printed_number(b, &unused);
    }
    return a->execution.end == b->execution.end && a->execution.code == b->execution.code &&
           span_equals(exception_name(a), exception_name(b));
}

/* The probe that shrinking calls. It keeps the answer and the trial of each smaller failure. */
typedef struct {
    Probe probe;
    Failure *failure;
    const Problem *problem;
    Launch program;
    Buffer text;
} Retrial;

/* Stands between a run and its usual watcher. */
typedef struct {
    Watcher watcher;
    Watcher *inner; /* May be NULL. */
    uint64_t end_ns;
} Deadline;

static bool is_in_time(Watcher *self) {
    const Deadline *deadline = (const Deadline *)self;
    return now_ns() < deadline->end_ns &&
           (!deadline->inner || deadline->inner->may_go_on(deadline->inner));
}

static ProbeResult retry(Probe *self, const Input *input) {
    Retrial *retrial = (Retrial *)self;
    int64_t answer = 0;
    input_write(&retrial->text, input);
    if (!find_answer(retrial->problem, input, &answer)) {
        return heap_context()->halt ? PROBE_GIVES_UP : PROBE_PASSES;
    }
    Trial trial;
    trial_run(&trial, retrial->program, contents(&retrial->text), answer);
    Failure *failure = retrial->failure;
    if (!fails_alike(&trial, &failure->trial)) {
        return trial.outcome == OUTCOME_NONE ? PROBE_GIVES_UP : PROBE_PASSES;
    }
    failure->answer = answer;
    failure->trial = trial;
    failure->is_shrunk = true;
    return PROBE_FAILS;
}

static void shrink_failure(Failure *failure, const Problem *problem, const Tests *suite,
                           Launch program) {
    Context *context = heap_context();
    Deadline deadline = {{is_in_time}, program.watcher, now_ns() + SHRINK_MS * NS_PER_MS};
    program.watcher = &deadline.watcher;
    /* One variant on which the program loops must not use up all the time. */
    const uint64_t enough_ms = 2 * failure->trial.execution.cpu_ms + 500;
    program.limits.cpu_ms = enough_ms < program.limits.cpu_ms ? enough_ms : program.limits.cpu_ms;

    Retrial retrial = {{retry}, failure, problem, program, {.context = context}};
    const InputRanges ranges = problem->exercise->suite->ranges(&suite->limits);
    failure->is_minimal =
        shrink(context, &failure->input, &ranges, suite->limits.max_cols, &retrial.probe);
    buffer_free(&retrial.text);
}

bool failure_examine(Failure *failure, const Problem *problem, const Tests *suite, Launch program) {
    failure->text = (Buffer){.context = heap_context()};
    failure->answer = failure->test->answer;
    if (!input_read(heap_context(), failure->test->input, &failure->input)) {
        return false;
    }
    if (failure->trial.outcome == OUTCOME_WRONG_ANSWER || trial_has_crashed(&failure->trial)) {
        cJSON *of_whole_test = find_mistakes(problem, &failure->input, &failure->trial);
        shrink_failure(failure, problem, suite, program);
        failure->mistakes = find_mistakes(problem, &failure->input, &failure->trial);
        keep_likeliest(failure->mistakes, of_whole_test);
        cJSON_Delete(of_whole_test);
    }
    input_write(&failure->text, &failure->input);
    return !heap_context()->halt;
}

void failure_draw(const Failure *failure, const Problem *problem, Buffer *out) {
    const Arguments arguments = {.problem = problem, .wants_text = true};
    Buffer body = as_request(problem, &failure->input);
    ApiReply reply = execute(&OPERATIONS[OPERATION_SOLVE], &arguments, contents(&body));
    buffer_append(out, reply.body.data, reply.body.size);
    buffer_free(&reply.body);
    buffer_free(&body);
}

void failure_free(Failure *failure) {
    buffer_free(&failure->text);
    cJSON_Delete(failure->mistakes);
}

#include "cli/judge/json_report.h"

#include <inttypes.h>
#include <stdlib.h>

#include "api/problems/problems.h"
#include "api/reply/json.h"
#include "cli/common/execute.h"
#include "cli/common/files.h"

static void put_bool(Buffer *out, const char *key, bool value) {
    put_raw(out, key, value ? "true" : "false");
}

static void put_string_or_null(Buffer *out, const char *key, const char *text) {
    if (text && *text) {
        put_string(out, key, text);
    } else {
        put_raw(out, key, "null");
    }
}

static void put_span(Buffer *out, const char *key, Span text) {
    char *copy = strndup(text.at, span_size(text));
    if (copy) {
        put_string(out, key, copy);
    } else {
        context_halt(out->context, HALT_MEMORY_LIMIT);
    }
    free(copy);
}

static void put_failed_test(Buffer *out, const JudgeResult *result) {
    const Failure *failure = &result->failure;
    put_string(out, "test", failure->test->name);
    put_span(out, "input", contents(&failure->text));
    put_string(out, "expected", phrase("%" PRId64, failure->answer).text);
    put_span(out, "got", span_trim(contents(&result->out)));
    put_string(out, "level", LEVEL_NAMES[failure->test->level]);
    put_bool(out, "shrunk", failure->is_shrunk);
    put_open(out, "mistakes", '[');
    const cJSON *mistake = NULL;
    cJSON_ArrayForEach (mistake, failure->mistakes) {
        put_open(out, NULL, '{');
        put_string(out, "id", member_text(mistake, "id"));
        put_string(out, "detail", member_text(mistake, "detail"));
        put_close(out, '}');
    }
    put_close(out, ']');
    if (failure->crash_line) {
        put_int(out, "line", (int64_t)failure->crash_line);
    }
}

static void put_failure(Buffer *out, const JudgeResult *result) {
    if (result->verdict == OUTCOME_ACCEPTED) {
        put_raw(out, "failure", "null");
        return;
    }
    put_open(out, "failure", '{');
    if (result->failure.test) {
        put_failed_test(out, result);
    } else {
        buffer_puts(out, "\"test\":null,\"input\":null,\"expected\":null,\"got\":null");
    }
    put_span(out, "stderr", contents(&result->err));
    put_close(out, '}');
}

void json_report(Buffer *out, const JudgeResult *result) {
    put_open(out, NULL, '{');
    put_string(out, "problem", result->options->arguments.problem->id);
    put_string(out, "seed", result->seed);
    put_bool(out, "passed", result_is_pass(result));
    put_string(out, "verdict", OUTCOME_NAMES[result->verdict]);
    put_string_or_null(out, "level_passed",
                       result->failed_level > 0 ? LEVEL_NAMES[result->failed_level - 1] : NULL);
    put_int(out, "tests_passed", (int64_t)result_tests_passed(result));
    put_string_or_null(out, "left_running", result->left_running.text);
    put_failure(out, result);
    put_close(out, '}');
    buffer_puts(out, "\n");
}

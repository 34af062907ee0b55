/* Any bytes, as the body of a grid of bits and of a grid of integers. Each is answered or refused
 * in words, and the outcome does not depend on what should not matter: the encoding, the line ends,
 * whether the text comes inside JSON, or whether the shortcut for plain cells is taken. Advice
 * about `header`, `mark` or `format` works. */
#include <stdio.h>
#include <stdlib.h>

#include "solvers/base/common.h"
#include "tests/support/exchange.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const Ask ASKS[] = {
    {.problem = "adjacent-ones", .query = "include=cover,choices"},
    {.problem = "line-cover", .query = "header=true", .wants_text = true},
    {.problem = "line-cover", .query = "include=grid"},
    {.problem = "line-cover", .query = "mark=#&include=grid"},
    {.problem = "line-cover", .query = "format=costs", .wants_text = true},
    {.problem = "line-cover", .query = "format=pairs&include=grid"},
    {.problem = "uni-value", .query = "include=grid"},
    {.problem = "uni-value", .query = "x=1&include=moves"},
    {.problem = "uni-value", .query = "header=false", .wants_text = true},
};

static void require(bool holds, const char *claim, const Answer *first, const Answer *second) {
    if (!holds) {
        fprintf(stderr, "expected that %s:\n%s\n%s\n", claim, first->body, second->body);
        abort();
    }
}

static Answer post(Ask ask, const char *body, size_t size) {
    ask.body = size ? body : "";
    ask.body_size = size;
    return exchange(ask);
}

static void require_same(Ask ask, const char *body, size_t size, const Answer *expected,
                         const char *claim) {
    Answer answer = post(ask, body, size);
    require((answer.status == 200) == (expected->status == 200) &&
                (answer.status != 200 || strcmp(answer.body, expected->body) == 0),
            claim, expected, &answer);
    answer_free(&answer);
}

/* With room for one cell, all the others are judged one at a time. */
static void try_without_shortcut(Ask ask, const char *text, size_t size, const Answer *expected) {
    ApiLimits limits = USUAL_LIMITS;
    limits.max_cells = 1;
    ask.limits = &limits;
    Answer answer = post(ask, text, size);
    /* Only the pairs that were kept are held to their range. */
    const bool text_is_sound =
        !expected->fault.position.line || strstr(expected->body, "this pair has");
    require(strcmp(answer.body, expected->body) == 0 ||
                (text_is_sound && answer.fault.code == FAULT_TOO_MANY_CELLS),
            "the shortcut changes nothing", expected, &answer);
    answer_free(&answer);
}

static void try_utf16(Ask ask, const char *text, size_t size, const Answer *expected) {
    char *wide = calloc(size + 1, 2);
    wide[0] = '\xfe';
    wide[1] = '\xff';
    for (size_t i = 0; i < size; i++) {
        wide[2 * i + 3] = text[i];
    }
    require_same(ask, wide, 2 * size + 2, expected, "UTF-16 reads the same");
    free(wide);
}

static void try_other_line_ends(Ask ask, const char *text, size_t size, const Answer *expected) {
    char *other = strndup(text, size);
    for (char *at = other; (at = strchr(at, '\n'));) {
        *at = '\r';
    }
    require_same(ask, other, size, expected, "CR reads as LF does");
    free(other);
}

static void try_inside_json(Ask ask, const char *text, size_t size, const Answer *expected) {
    char *string = strndup(text, size);
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "grid", string);
    char *json = cJSON_PrintUnformatted(object);
    require_same(ask, json, strlen(json), expected, "a string in JSON reads the same");
    cJSON_free(json);
    cJSON_Delete(object);
    free(string);
}

/* A fault that has no line is about a field, or the answer, and not about the text. Advice follows
 * the last quotation, which is the client's own text. A format may leave a doubt about the first
 * line, and then the advice about `header` must work. */
static void try_advice(Ask ask, const char *text, size_t size, const Answer *refusal) {
    static const char *const ADVICE[][2] = {
        {"add header=true", "header=true"},   {" header=false", "header=false"},
        {"add format=costs", "format=costs"}, {"add format=pairs", "format=pairs"},
        {"add mark=%23", "mark=#"},           {"add mark=. ", "mark=."}};
    const char *detail = refusal->fault.detail.text;
    const char *advice = strrchr(detail, '"') ? strrchr(detail, '"') : detail;
    for (size_t i = 0; i < COUNT_OF(ADVICE); i++) {
        if (strstr(advice, ADVICE[i][0])) {
            const Phrase query = phrase("%s&%s", ask.query, ADVICE[i][1]);
            Ask mended = ask;
            mended.query = query.text;
            Answer answer = post(mended, text, size);
            if (strstr(ADVICE[i][1], "format") && answer.fault.code == FAULT_AMBIGUOUS_INPUT &&
                strstr(answer.body, "header=")) {
                const Phrase settled =
                    phrase("%s&header=%s", query.text,
                           strstr(answer.body, " header=false") ? "false" : "true");
                mended.query = settled.text;
                answer_free(&answer);
                answer = post(mended, text, size);
            }
            require(!answer.fault.position.line, "the advice works", refusal, &answer);
            answer_free(&answer);
        }
    }
}

/* ASCII that is neither JSON nor the start of some other kind of file. */
static bool is_plain_text(const char *text, size_t size, const Answer *answer) {
    for (size_t i = 0; i < size; i++) {
        if ((unsigned char)text[i] > '~' || text[i] == '\0' || text[i] == '{') {
            return false;
        }
    }
    return answer->fault.code != FAULT_UNSUPPORTED_FORMAT;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static bool ready = false;
    if (!ready) {
        api_init();
        ready = true;
    }
    const char *text = (const char *)data;
    for (size_t i = 0; i < COUNT_OF(ASKS); i++) {
        Answer answer = post(ASKS[i], text, size);
        require(answer.status == 200 || (answer.status < 500 && answer.fault.detail.text[0]),
                "it is answered, or refused in words", &answer, &answer);
        try_advice(ASKS[i], text, size, &answer);
        if (is_plain_text(text, size, &answer)) {
            try_without_shortcut(ASKS[i], text, size, &answer);
            try_utf16(ASKS[i], text, size, &answer);
            try_other_line_ends(ASKS[i], text, size, &answer);
            try_inside_json(ASKS[i], text, size, &answer);
        }
        answer_free(&answer);
    }
    return 0;
}

/* code: what a site needs to judge a function in a learner's language. It is all text, and none of
 * it is run here. */
#include "api/operations/handlers.h"
#include "api/operations/include.h"
#include "api/reply/json.h"
#include "exercises/languages.h"

typedef struct {
    const Language *language;
    ModelSolution solutions[LEVEL_COUNT];
    size_t solution_count; /* 0 unless they were asked for. */
} CodeRequest;

static bool read_language(Call *call, const Language **language) {
    const char *ids[LANGUAGE_COUNT + 1] = {NULL};
    Phrase list = {""};
    for (LanguageId id = 0; id < LANGUAGE_COUNT; id++) {
        ids[id] = LANGUAGES[id].id;
        phrase_list(&list, ids[id]);
    }
    const Field *field = field_require(call, "language", phrase("one of: %s", list.text).text);
    size_t index = 0;
    if (!field || !read_choice(call, field->value, &field->place, ids, &index)) {
        return false;
    }
    *language = &LANGUAGES[index];
    return true;
}

static bool read_request(Call *call, CodeRequest *request) {
    unsigned wants_solutions = 0;
    if (!read_language(call, &request->language) ||
        !read_included(call, (Names){"solutions"}, 1, &wants_solutions)) {
        return false;
    }
    if (wants_solutions) {
        request->solution_count = language_solutions(call->context, request->language,
                                                     call->problem->id, request->solutions);
    }
    return !call->context->halt;
}

static void put_solutions(Buffer *out, const ModelSolution *solutions, size_t count) {
    put_open(out, "solutions", '[');
    for (const ModelSolution *solution = solutions; solution < solutions + count; solution++) {
        put_open(out, NULL, '{');
        put_string(out, "level", LEVEL_NAMES[solution->level]);
        put_string(out, "method", solution->method);
        put_string(out, "cost", solution->cost);
        put_string(out, "code", solution->code);
        put_close(out, '}');
    }
    put_close(out, ']');
}

bool operation_code(Call *call, const Instance *instance) {
    (void)instance;
    CodeRequest request = {0};
    if (!read_request(call, &request)) {
        return false;
    }
    const Language *language = request.language;
    const char *problem = call->problem->id;
    const char *suffix = language_suffix(call->context, language, problem);
    if (!suffix) {
        return false;
    }
    Buffer *out = call->out;
    put_string(out, "language", language->id);
    put_string(out, "function_name", language_function(problem));
    put_string(out, "file_name", language->file_name);
    put_int(out, "time_limit_ms", language->time_limit_ms);
    put_int(out, "memory_limit_mib", language->memory_limit_mib);
    put_string(out, "starter", language_starter(language, problem));
    put_string(out, "prefix", language_prefix(language));
    put_string(out, "suffix", suffix);
    if (request.solution_count > 0) {
        put_solutions(out, request.solutions, request.solution_count);
    }
    return true;
}

/* The text is one file for a learner: the starter, or else the solution that passes every level. */
bool operation_code_as_text(Call *call, const Instance *instance) {
    (void)instance;
    CodeRequest request = {0};
    if (!read_request(call, &request)) {
        return false;
    }
    buffer_puts(call->out, request.solution_count > 0
                               ? request.solutions[request.solution_count - 1].code
                               : language_starter(request.language, call->problem->id));
    return !call->context->halt;
}

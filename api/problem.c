#include "api/problem.h"

#include "api/json/write.h"

static const Problem *const PROBLEMS[] = {&ADJACENT_ONES, &LINE_COVER, &UNI_VALUE, NULL};

const Problem *api_problem(size_t index) {
    return index < COUNT_OF(PROBLEMS) ? PROBLEMS[index] : NULL;
}

size_t api_problem_index(const Problem *problem) {
    size_t index = 0;
    while (PROBLEMS[index] != problem) {
        index++;
    }
    return index;
}

const char *api_problem_id(const Problem *problem) {
    return problem->id;
}

const Problem *api_find_problem(const char *id, size_t size, Fault *fault) {
    for (size_t i = 0; PROBLEMS[i]; i++) {
        if (strlen(PROBLEMS[i]->id) == size && memcmp(PROBLEMS[i]->id, id, size) == 0) {
            return PROBLEMS[i];
        }
    }
    Phrase ids = {""};
    for (size_t i = 0; PROBLEMS[i]; i++) {
        phrase_list(&ids, PROBLEMS[i]->id);
    }
    fault_set(fault, FAULT_UNKNOWN_PROBLEM,
              phrase("there is no problem \"%s\"; the problems are: %s", excerpt(id, size).text,
                     ids.text));
    return NULL;
}

void put_step(Buffer *out, const char *kind, const char *detail) {
    put_open(out, NULL, '{');
    put_string(out, "kind", kind);
    put_string(out, "detail", detail);
}

void put_hint(Buffer *out, const char *action, const char *detail) {
    put_string(out, "action", action);
    put_string(out, "detail", detail);
}

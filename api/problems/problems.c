#include "api/problems/problems.h"

#include <assert.h>

#include "api/problems/adjacent_ones/adjacent_ones.h"
#include "api/problems/line_cover/line_cover.h"
#include "api/problems/uni_value/uni_value.h"
#include "solvers/base/common.h"

static const Problem *const PROBLEMS[] = {&ADJACENT_ONES, &LINE_COVER, &UNI_VALUE, NULL};

const Problem *problem_at(size_t index) {
    return index < problem_count() ? PROBLEMS[index] : NULL;
}

size_t problem_count(void) {
    return COUNT_OF(PROBLEMS) - 1;
}

size_t problem_index(const Problem *problem) {
    size_t index = 0;
    while (PROBLEMS[index] && PROBLEMS[index] != problem) {
        index++;
    }
    assert(PROBLEMS[index]);
    return index;
}

Phrase problem_list(void) {
    Phrase ids = {""};
    for (size_t i = 0; PROBLEMS[i]; i++) {
        phrase_list(&ids, PROBLEMS[i]->id);
    }
    return ids;
}

const Problem *problem_find(const char *id, size_t size, Fault *fault) {
    for (size_t i = 0; PROBLEMS[i]; i++) {
        if (strlen(PROBLEMS[i]->id) == size && memcmp(PROBLEMS[i]->id, id, size) == 0) {
            return PROBLEMS[i];
        }
    }
    fault_set(fault, FAULT_UNKNOWN_PROBLEM,
              phrase("there is no problem \"%s\"; the problems are: %s", excerpt(id, size).text,
                     problem_list().text));
    return NULL;
}

bool problem_has_list_named(Span name) {
    for (size_t i = 0; PROBLEMS[i]; i++) {
        for (const FieldSpec *field = PROBLEMS[i]->fields; field->name; field++) {
            if (spec_is_body_only(field) && !spec_is_grid(field) && span_is(name, field->name)) {
                return true;
            }
        }
    }
    return false;
}

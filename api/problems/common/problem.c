#include "api/problems/common/problem.h"

#include <assert.h>

#include "api/reply/json.h"

const FieldSpec *problem_solution_field(const Problem *problem) {
    const FieldSpec *field = problem->fields;
    while (field->name && !field->is_solution) {
        field++;
    }
    assert(field->name);
    return field;
}

void put_step(Buffer *out, const char *kind, const char *detail) {
    put_open(out, NULL, '{');
    put_string(out, "kind", kind);
    put_string(out, "detail", detail);
}

void put_hint(Buffer *out, const char *action, bool is_done, const char *detail) {
    put_string(out, "action", action);
    put_raw(out, "done", is_done ? "true" : "false");
    put_string(out, "detail", detail);
}

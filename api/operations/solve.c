#include "api/operations/handlers.h"
#include "api/operations/include.h"
#include "api/reply/json.h"

bool operation_solve(Call *call, const Instance *instance) {
    unsigned include = 0;
    if (!read_included(call, call->problem->parts, PART_COUNT, &include)) {
        return false;
    }
    if (includes(include, PART_STEPS) && instance->cells > MAX_CELLS_FOR_STEPS) {
        return call_fail(call, FAULT_TOO_LARGE_FOR_STEPS, &field_find(call, "include")->place,
                         phrase("steps are given for up to %d cells or listed holes, but there are "
                                "%zu; leave steps out of include",
                                MAX_CELLS_FOR_STEPS, instance->cells));
    }
    call->memory_advice = include ? "include less" : NULL;
    put_int(call->out, "rows", instance->rows);
    put_int(call->out, "cols", instance->cols);
    if (includes(include, PART_GRID)) {
        call->problem->write(call->out, instance->data);
    }
    return call->problem->solve(call, instance->data, include);
}

/* A picture shows the solution and no more, but a mistake in `include` is still refused. */
bool operation_draw(Call *call, const Instance *instance) {
    unsigned include = 0;
    return read_included(call, call->problem->parts, PART_COUNT, &include) &&
           call->problem->draw(call, instance->data);
}

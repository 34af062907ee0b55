#include "api/operations/handlers.h"
#include "api/reply/json.h"

static bool add_include(Call *call, const cJSON *value, const Place *place, unsigned *include) {
    const char *names[PART_COUNT + 1] = {NULL};
    Part parts[PART_COUNT];
    size_t count = 0;
    for (Part part = 0; part < PART_COUNT; part++) {
        names[count] = call->problem->parts[part];
        parts[count] = part;
        count += names[count] != NULL;
    }
    size_t index = 0;
    if (!read_choice(call, value, place, names, &index)) {
        return false;
    }
    *include |= 1U << parts[index];
    return true;
}

/* "cover,proof", as a query has it. */
static bool read_include_words(Call *call, const Field *field, unsigned *include) {
    const char *at = field->value->valuestring;
    while (*(at += strspn(at, ", ")) && context_spend(call->context, sizeof(Phrase))) {
        size_t size = strcspn(at, ", ");
        Phrase word = excerpt(at, size);
        if (!add_include(call, &(cJSON){.type = cJSON_String, .valuestring = word.text},
                         &field->place, include)) {
            return false;
        }
        at += size;
    }
    return !call->context->halt;
}

static bool read_include(Call *call, const Field *field, unsigned *include) {
    if (cJSON_IsString(field->value)) {
        return read_include_words(call, field, include);
    }
    if (!cJSON_IsArray(field->value)) {
        return refuse_value(call, field->value, &field->place,
                            "it must be a list such as [\"proof\"]");
    }
    Place place = place_of_element(&field->place, 0);
    for (const cJSON *item = field->value->child; item; item = item->next, place.index++) {
        if (!add_include(call, item, &place, include) ||
            !context_step(call->context, place.index)) {
            return false;
        }
    }
    return true;
}

bool operation_solve(Call *call, const Instance *instance) {
    const Field *field = field_find(call, "include");
    unsigned include = 0;
    if (field && !read_include(call, field, &include)) {
        return false;
    }
    if (includes(include, PART_STEPS) && instance->cells > MAX_CELLS_FOR_STEPS) {
        return call_fail(call, FAULT_TOO_LARGE_FOR_STEPS, &field->place,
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
    const Field *field = field_find(call, "include");
    unsigned include = 0;
    return (!field || read_include(call, field, &include)) &&
           call->problem->draw(call, instance->data);
}

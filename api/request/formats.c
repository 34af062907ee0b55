#include "api/request/formats.h"

bool read_format(Call *call, Format *format) {
    const Field *field = field_of_kind(call, FIELD_FORMAT);
    const Field *mark = field_of_kind(call, FIELD_MARK);
    size_t index = FORMAT_UNSTATED;
    const bool is_valid =
        !field || read_choice(call, field->value, &field->place, FORMAT_NAMES, &index);
    *format = (Format)index;
    return is_valid && (!field || !mark ||
                        call_fail(call, FAULT_INVALID_VALUE, &mark->place,
                                  phrase("%s cannot come with %s, which is for numbers",
                                         mark->spec->name, field->spec->name)));
}

static bool has_only_integers(Context *context, const cJSON *grid) {
    bool found = false;
    for (const cJSON *row = cJSON_IsArray(grid) ? grid->child : NULL; row; row = row->next) {
        found = cJSON_IsArray(row) && row->child;
        for (const cJSON *cell = row->child; cell && found; cell = cell->next) {
            found = context_spend(context, 1) && value_is_integer(cell, &(int64_t){0});
        }
        if (!found) {
            break;
        }
    }
    return found;
}

void ask_for_costs(Call *call, const Field *grid) {
    if (spec_find_kind(call->schema.fields, FIELD_FORMAT) &&
        call->fault->code == FAULT_INVALID_VALUE &&
        (grid->matrix || has_only_integers(call->context, grid->value))) {
        advise_format(call, FORMAT_COSTS, &call->fault->detail);
    }
}

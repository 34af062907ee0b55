#include "api/base/schema.h"

#include <assert.h>
#include <string.h>

const FieldSpec *spec_find(const FieldSpec *specs, const char *name) {
    while (specs->name && strcmp(specs->name, name) != 0) {
        specs++;
    }
    return specs->name ? specs : NULL;
}

const FieldSpec *spec_find_kind(const FieldSpec *specs, FieldKind kind) {
    while (specs->name && (specs->kind != kind || specs->is_solution)) {
        specs++;
    }
    return specs->name ? specs : NULL;
}

const FieldSpec *spec_find_grid(const FieldSpec *specs) {
    while (specs->name && !spec_is_grid(specs)) {
        specs++;
    }
    return specs->name ? specs : NULL;
}

const FieldSpec *spec_find_unnamed(const FieldSpec *specs) {
    while (specs->name && !specs->may_be_unnamed) {
        specs++;
    }
    return specs->name ? specs : NULL;
}

void schema_add(Schema *schema, FieldSpec spec) {
    FieldSpec *end = schema->fields;
    while (end->name) {
        end++;
    }
    assert(end < schema->fields + MAX_FIELDS);
    *end = spec;
}

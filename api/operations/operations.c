#include "api/operations/operations.h"

#include "api/operations/handlers.h"
#include "api/reply/json.h"
#include "api/request/payload.h"

#define FIELDS(...) ((const FieldSpec[]){__VA_ARGS__, {0}})

const Operation OPERATIONS[OPERATION_COUNT] = {
    [OPERATION_SOLVE] = {.name = "solve",
                         .takes_problem = true,
                         .takes_instance = true,
                         .fields = FIELDS({.name = "include", .kind = FIELD_WORDS}),
                         .run = operation_solve,
                         .run_as_text = operation_draw},
    [OPERATION_CHECK] = {.name = "check",
                         .takes_problem = true,
                         .takes_instance = true,
                         .takes_solution = true,
                         .fields = FIELDS({.name = "answer"}),
                         .run = operation_check},
    [OPERATION_HINT] = {.name = "hint",
                        .takes_problem = true,
                        .takes_instance = true,
                        .takes_solution = true,
                        .run = operation_hint},
    [OPERATION_GENERATE] = {.name = "generate",
                            .takes_problem = true,
                            .may_be_empty = true,
                            .fields = FIELDS({.name = "seed"}, {.name = "difficulty"},
                                             {.name = "rows"}, {.name = "cols"}, {.name = "family"},
                                             {.name = "defeats"}, {.name = "generator"}),
                            .add_fields = generate_add_fields,
                            .run = operation_generate},
    [OPERATION_TESTS] = {.name = "tests",
                         .takes_problem = true,
                         .may_be_empty = true,
                         .fields = FIELDS({.name = "seed"}, {.name = "count"}, {.name = "max_rows"},
                                          {.name = "max_cols"}, {.name = "max_cells"}),
                         .add_fields = tests_add_fields,
                         .run = operation_tests},
    [OPERATION_CODE] = {.name = "code",
                        .takes_problem = true,
                        .may_be_empty = true,
                        .fields =
                            FIELDS({.name = "language"}, {.name = "include", .kind = FIELD_WORDS}),
                        .run = operation_code,
                        .run_as_text = operation_code_as_text},
    [OPERATION_BATCH] = {.name = "batch",
                         .fields = FIELDS({.name = "requests", .kind = FIELD_COMPOUND}),
                         .run = operation_batch},
};

Phrase operation_list(void) {
    Phrase names = {""};
    for (OperationId id = 0; id < OPERATION_COUNT; id++) {
        if (OPERATIONS[id].takes_problem) {
            phrase_list(&names, OPERATIONS[id].name);
        }
    }
    return names;
}

void operation_prepare(Call *call) {
    const Operation *operation = call->operation;
    Schema *schema = &call->schema;
    if (operation->takes_instance) {
        schema->is_list_name = problem_has_list_named;
        for (const FieldSpec *field = call->problem->fields; field->name; field++) {
            if (!field->is_solution) {
                schema_add(schema, *field);
            }
        }
        schema_add(schema, HEADER_FIELD);
    }
    if (operation->takes_solution) {
        schema_add(schema, *problem_solution_field(call->problem));
    }
    for (const FieldSpec *field = operation->fields; field && field->name; field++) {
        schema_add(schema, *field);
    }
    if (operation->add_fields) {
        operation->add_fields(schema, call->problem);
    }
}

bool operation_read_instance(Call *call, Instance *instance) {
    return !call->operation->takes_instance || call->problem->read(call, instance);
}

bool operation_write_reply(Call *call, const Instance *instance, const char *key) {
    put_open(call->out, key, '{');
    if (call->problem) {
        put_string(call->out, "problem", call->problem->id);
    }
    const bool succeeded = call->operation->run(call, instance);
    put_close(call->out, '}');
    return succeeded && !call->context->halt;
}

#include "cli/plain_text.h"

#include <stdio.h>

#include "cli/common/execute.h"

typedef void TextWriter(Buffer *out, const cJSON *reply, const Problem *problem);

/* The verdict or the hint, and then a line for each mistake that would explain a wrong answer. */
static void write_details(Buffer *out, const cJSON *reply, const Problem *problem) {
    (void)problem;
    buffer_printf(out, "%s\n", member_text(reply, "detail"));
    const cJSON *mistakes = cJSON_GetObjectItem(reply, "mistakes");
    const cJSON *mistake = NULL;
    cJSON_ArrayForEach (mistake, mistakes) {
        buffer_printf(out, "%s\n", member_text(mistake, "detail"));
    }
}

/* In the format of a test's input, so that a program can read it. */
static void write_instance(Buffer *out, const cJSON *reply, const Problem *problem) {
    const cJSON *instance = cJSON_GetObjectItem(reply, "instance");
    const cJSON *grid = cJSON_GetObjectItem(instance, spec_find_grid(problem->fields)->name);
    const FieldSpec *parameter = spec_find_unnamed(problem->fields);
    buffer_printf(out, "%d %d", cJSON_GetArraySize(grid), cJSON_GetArraySize(grid->child));
    if (parameter) {
        buffer_printf(out, " %.0f", cJSON_GetObjectItem(instance, parameter->name)->valuedouble);
    }
    buffer_puts(out, "\n");
    for (const cJSON *row = grid->child; row; row = row->next) {
        for (const cJSON *cell = row->child; cell; cell = cell->next) {
            buffer_printf(out, "%.0f%c", cell->valuedouble, cell->next ? ' ' : '\n');
        }
    }
}

static void write_tests(Buffer *out, const cJSON *reply, const Problem *problem) {
    (void)problem;
    for (const cJSON *test = cJSON_GetObjectItem(reply, "tests")->child; test; test = test->next) {
        buffer_printf(out, "%s: %s\n%sAnswer: %s%s", member_text(test, "name"),
                      member_text(test, "purpose"), member_text(test, "input"),
                      member_text(test, "output"), test->next ? "\n" : "");
    }
}

static TextWriter *const WRITERS[OPERATION_COUNT] = {
    [OPERATION_CHECK] = write_details,
    [OPERATION_HINT] = write_details,
    [OPERATION_GENERATE] = write_instance,
    [OPERATION_TESTS] = write_tests,
};

void rewrite_as_text(const Operation *operation, const Arguments *arguments, Buffer *body) {
    TextWriter *write = WRITERS[operation_id(operation)];
    if (!write) {
        return;
    }
    cJSON *reply = cJSON_ParseWithLength(body->data, body->size);
    if (!reply) {
        context_halt(body->context, HALT_MEMORY_LIMIT);
        return;
    }
    body->size = 0;
    write(body, reply, arguments->problem);
    /* The text has no place for a seed that was drawn, and the user may want to repeat it. */
    if (cJSON_HasObjectItem(reply, "seed") && !arguments_find(arguments, "seed")) {
        fprintf(stderr, "The seed is %s.\n", member_text(reply, "seed"));
    }
    cJSON_Delete(reply);
}

#include "cli/judge/tests.h"

#include <stdlib.h>

#include "api/operations/operations.h"
#include "cli/common/execute.h"

static Test read_test(const cJSON *item, Level level) {
    Test test = {.name = member_text(item, "name"),
                 .purpose = member_text(item, "purpose"),
                 .input = member_text(item, "input"),
                 .answer = strtoll(member_text(item, "output"), NULL, 10),
                 .level = level};
    char *after_rows = NULL;
    test.rows = (uint32_t)strtoul(test.input, &after_rows, 10);
    test.cols = (uint32_t)strtoul(after_rows, NULL, 10);
    return test;
}

static SuiteLimits read_limits(const cJSON *given, const SuitePlan *plan) {
    SuiteLimits limits = plan->defaults;
    limits.max_rows = (uint32_t)member_integer(given, "max_rows");
    limits.max_cols = (uint32_t)member_integer(given, "max_cols");
    limits.max_cells = (uint32_t)member_integer(given, "max_cells");
    for (size_t i = 0; i < plan->own_limit_count; i++) {
        limits.own[i] = member_integer(given, plan->own_limits[i].name);
    }
    return limits;
}

bool tests_open(Tests *suite, const Arguments *arguments, Phrase *error) {
    cJSON *reply = execute_to_tree(&OPERATIONS[OPERATION_TESTS], arguments, span_of(""), error);
    *suite = (Tests){.reply = reply};
    if (!reply) {
        return false;
    }
    suite->seed = member_text(reply, "seed");
    suite->limits =
        read_limits(cJSON_GetObjectItem(reply, "limits"), arguments->problem->exercise->suite);
    const cJSON *items = cJSON_GetObjectItem(reply, "tests");
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        for (const cJSON *item = items->child; item; item = item->next) {
            if (strcmp(member_text(item, "level"), LEVEL_NAMES[level]) == 0) {
                suite->tests[suite->count++] = read_test(item, level);
            }
        }
    }
    return true;
}

void tests_close(Tests *suite) {
    cJSON_Delete(suite->reply);
}

/* What the rows of the table point to. Each finds its fields in the call. */
#pragma once

#include "api/operations/operations.h"
#include "exercises/suite_limits.h"

Handler operation_solve, operation_draw, operation_check, operation_hint, operation_generate,
    operation_tests, operation_code, operation_code_as_text, operation_batch;

FieldAdder generate_add_fields, tests_add_fields;

/* The member `limits`, as `tests` and the catalogue give it. */
void put_suite_limits(Buffer *out, const SuitePlan *plan, const SuiteLimits *limits);

extern Names DIFFICULTY_NAMES;

enum { MAX_BATCH_ITEMS = 1000 };

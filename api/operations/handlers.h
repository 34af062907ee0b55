/* What the rows of the table point to. Each finds its fields in the call. */
#pragma once

#include "api/operations/operations.h"

Handler operation_solve, operation_draw, operation_check, operation_hint, operation_generate,
    operation_batch;

extern Names DIFFICULTY_NAMES;

enum { MAX_BATCH_ITEMS = 1000 };

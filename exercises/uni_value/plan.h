/* The test suite of uni-value. */
#pragma once

#include "exercises/suite_plan.h"

/* The places of its own limits in SuiteLimits. */
enum { UNI_VALUE_MIN_VALUE, UNI_VALUE_MAX_VALUE, UNI_VALUE_MAX_X, UNI_VALUE_LIMIT_COUNT };

extern const SuitePlan UNI_VALUE_PLAN;

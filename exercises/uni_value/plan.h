/* The test suite of uni-value. */
#pragma once

#include "exercises/suite_plan.h"

extern const SuitePlan UNI_VALUE_PLAN;

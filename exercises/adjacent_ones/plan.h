/* The test suite of adjacent-ones. */
#pragma once

#include "exercises/suite_plan.h"

extern const SuitePlan ADJACENT_ONES_PLAN;

/* The test suite of adjacent-ones. */
#pragma once

#include "solvers/suite_plan.h"

extern const SuitePlan ADJACENT_ONES_PLAN;

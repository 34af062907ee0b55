/* The test suite of line-cover. */
#pragma once

#include "exercises/suite_plan.h"

extern const SuitePlan LINE_COVER_PLAN;

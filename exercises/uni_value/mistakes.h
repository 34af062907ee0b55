/* The right method of uni-value, and the wrong ones. */
#pragma once

#include "exercises/exercise.h"

enum {
    NO_REMAINDER_CHECK,
    MEAN_TARGET,
    UNSORTED_MEDIAN,
    NO_DIVISION,
    OVERFLOW_32,
    SIGNED_REMAINDER,
    UNI_VALUE_MISTAKE_COUNT
};

extern const Mistake UNI_VALUE_MISTAKES[UNI_VALUE_MISTAKE_COUNT];

Method uni_value_answer;

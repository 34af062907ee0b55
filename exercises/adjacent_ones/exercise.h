/* The mistakes and families of adjacent-ones. Its instances are of type BitGrid. */
#pragma once

#include "exercises/exercise.h"

extern const Exercise ADJACENT_ONES_EXERCISE;

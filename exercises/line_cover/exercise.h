/* The mistakes and families of line-cover. Its instances are of type LineCoverInstance. */
#pragma once

#include "exercises/exercise.h"

extern const Exercise LINE_COVER_EXERCISE;

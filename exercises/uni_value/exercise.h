/* The mistakes and families of uni-value. Its instances are of type UniValueInstance. */
#pragma once

#include "exercises/exercise.h"

extern const Exercise UNI_VALUE_EXERCISE;

/* The right method of adjacent-ones, and the wrong ones. */
#pragma once

#include "exercises/exercise.h"

enum { SMALLER_COLOUR, GREEDY_DEGREE, NO_AUGMENTING, DOUBLE_COUNTED, ADJACENT_ONES_MISTAKE_COUNT };

extern const Mistake ADJACENT_ONES_MISTAKES[ADJACENT_ONES_MISTAKE_COUNT];

Method adjacent_ones_answer;

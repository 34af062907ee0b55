/* The right method of line-cover, and the wrong ones. */
#pragma once

#include "exercises/exercise.h"

enum { ONE_DIRECTION, GREEDY_LINE, NO_AUGMENTING, WRONG_POLARITY, LINE_COVER_MISTAKE_COUNT };

extern const Mistake LINE_COVER_MISTAKES[LINE_COVER_MISTAKE_COUNT];

Method line_cover_answer;

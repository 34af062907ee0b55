#include "exercises/level.h"

const char *const LEVEL_NAMES[LEVEL_COUNT + 1] = {
    [LEVEL_CORRECT] = "correct",
    [LEVEL_TEXTBOOK] = "textbook",
    [LEVEL_CONTEST] = "contest",
};

/* How much a suite asks of a program. Each level includes the tests of those before it. */
#pragma once

typedef enum {
    LEVEL_CORRECT,  /* Any right method that is polynomial passes, even in plain Python. */
    LEVEL_TEXTBOOK, /* The usual method passes, however plainly it is written. */
    LEVEL_CONTEST,  /* Only the fast methods pass. */
    LEVEL_COUNT
} Level;

/* It ends with NULL. */
extern const char *const LEVEL_NAMES[LEVEL_COUNT + 1];

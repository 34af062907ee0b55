/* How a command ends. */
#pragma once

#include "api/base/phrase.h"

enum { EXIT_USAGE = 2 };

#define NO_MEMORY "there is not enough memory"

/* Prints one line on stderr, and returns `status`. */
int report(int status, Phrase message);

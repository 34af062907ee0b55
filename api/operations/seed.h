/* The field `seed`. */
#pragma once

#include "api/base/call.h"

/* Gives the seed as text, so that 7 and "7" are the same. Without the field, it draws one. */
bool read_seed(Call *call, Phrase *seed);

/* The forms that are never guessed, because a grid of 0 and 1 with a typing error looks the same.
 * The request has to name them. */
#pragma once

#include "api/base/call.h"

typedef enum {
    FORMAT_COSTS, /* A grid of any integers. */
    FORMAT_PAIRS, /* A list of cells, one on each line, with no line of sizes. */
    FORMAT_UNSTATED,
} Format;

/* By format, and ending with NULL. */
extern const char *const FORMAT_NAMES[];

/* Adds to a refusal that the input would read with this format. */
void advise_format(const Call *call, Format format, Phrase *detail);

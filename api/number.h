/* Reads a decimal numeral exactly. A double would take 1.00000000000000000001 for 1, and 2^53 + 1
 * for 2^53. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef enum {
    NUMBER_WHOLE, /* An integer within ±INTEGER_MAX, however it is written: 12, +12.0, 1.2e1. */
    NUMBER_FRACTION,
    NUMBER_TOO_LARGE,
    NUMBER_MALFORMED,
} NumberKind;

/* Sets *value only for NUMBER_WHOLE. */
NumberKind number_parse(const char *text, size_t size, int64_t *value);

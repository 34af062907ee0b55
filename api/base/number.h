/* Reads a decimal numeral exactly. A double would take 1.00000000000000000001 for 1, and 2^53 + 1
 * for 2^53. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef enum {
    NUMBER_WHOLE, /* An integer within ±INTEGER_MAX, however it is written: 12, +12.0, 1.2e1. */
    NUMBER_FRACTION,
    NUMBER_TOO_LARGE,
    NUMBER_AMBIGUOUS, /* 1.000 or 1,000: one in some countries, and a thousand in others. */
    NUMBER_MALFORMED,
} NumberKind;

#define NUMBER_AMBIGUOUS_RULE \
    "that may be thousands or have decimals; write it without the point or comma, as 1000 or 1"

/* Sets *value only for NUMBER_WHOLE. A point is a decimal point, as in JSON. */
NumberKind number_parse(const char *text, size_t size, int64_t *value);

/* More bytes than any program prints of a number. */
enum { LONGEST_TYPED_NUMBER = 2048 };

/* The same for what a person or a spreadsheet wrote, where the minus may be typographic and a point
 * may mark thousands. Only this gives NUMBER_AMBIGUOUS. It reads no further than
 * LONGEST_TYPED_NUMBER, and takes a numeral that goes on for too large. */
NumberKind number_parse_typed(const char *text, size_t size, int64_t *value);

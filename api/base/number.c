#include "api/base/number.h"

#include <stdbool.h>
#include <string.h>

#include "solvers/base/common.h"

/* A numeral as digits · 10^scale, where `digits` does not end in 0. */
typedef struct {
    const char *at, *end;
    int64_t digits; /* Stops growing once it is beyond INTEGER_MAX. */
    int64_t scale;
} Numeral;

static bool at_digit(const Numeral *numeral) {
    return numeral->at < numeral->end && *numeral->at >= '0' && *numeral->at <= '9';
}

static bool skip(Numeral *numeral, char wanted) {
    bool found = numeral->at < numeral->end && *numeral->at == wanted;
    numeral->at += found;
    return found;
}

static int64_t read_sign(Numeral *numeral) {
    return !skip(numeral, '+') && skip(numeral, '-') ? -1 : 1;
}

static int64_t times_power_of_ten(int64_t value, int64_t power) {
    for (; power > 0 && value != 0 && value <= INTEGER_MAX; power--) {
        value *= 10;
    }
    return value;
}

/* Appends a run of digits, and counts them. Zeros wait in `scale` until another digit follows. */
static int64_t read_digits(Numeral *numeral) {
    const char *start = numeral->at;
    for (; at_digit(numeral); numeral->at++) {
        numeral->scale++;
        if (*numeral->at != '0') {
            int64_t shifted = times_power_of_ten(numeral->digits, numeral->scale);
            numeral->digits = shifted > INTEGER_MAX ? shifted : shifted + (*numeral->at - '0');
            numeral->scale = 0;
        }
    }
    return numeral->at - start;
}

static bool read_exponent(Numeral *numeral) {
    int64_t sign = read_sign(numeral);
    int64_t exponent = 0;
    bool found = at_digit(numeral);
    for (; at_digit(numeral); numeral->at++) {
        exponent = exponent > INTEGER_MAX ? exponent : exponent * 10 + (*numeral->at - '0');
    }
    numeral->scale += sign * exponent;
    return found;
}

NumberKind number_parse(const char *text, size_t size, int64_t *value) {
    Numeral numeral = {.at = text, .end = text + size};
    int64_t sign = read_sign(&numeral);
    int64_t whole_digits = read_digits(&numeral);
    int64_t decimals = skip(&numeral, '.') ? read_digits(&numeral) : 0;
    numeral.scale -= decimals;
    if (whole_digits + decimals == 0 ||
        ((skip(&numeral, 'e') || skip(&numeral, 'E')) && !read_exponent(&numeral)) ||
        numeral.at != numeral.end) {
        return NUMBER_MALFORMED;
    }
    if (numeral.digits != 0 && numeral.scale < 0) {
        return NUMBER_FRACTION;
    }
    int64_t magnitude = times_power_of_ten(numeral.digits, numeral.scale);
    if (magnitude > INTEGER_MAX) {
        return NUMBER_TOO_LARGE;
    }
    *value = sign * magnitude;
    return NUMBER_WHOLE;
}

/* One to three digits with no 0 in front, a point or comma, and three digits. */
static bool may_be_thousands(const char *text, size_t size) {
    Numeral numeral = {.at = text, .end = text + size};
    read_sign(&numeral);
    if (size < strlen("1.000") || size > strlen("-100.000") || skip(&numeral, '0')) {
        return false;
    }
    int64_t leading = read_digits(&numeral);
    return leading >= 1 && leading <= 3 && (skip(&numeral, '.') || skip(&numeral, ',')) &&
           read_digits(&numeral) == 3 && numeral.at == numeral.end;
}

NumberKind number_parse_typed(const char *text, size_t size, int64_t *value) {
    /* U+2212, and the en dash that word processors put for it. */
    enum { MINUS_BYTES = sizeof "−" - 1 };
    const bool negative =
        size > MINUS_BYTES &&
        (memcmp(text, "−", MINUS_BYTES) == 0 || memcmp(text, "–", MINUS_BYTES) == 0) &&
        text[MINUS_BYTES] != '-' && text[MINUS_BYTES] != '+';
    const size_t start = negative ? MINUS_BYTES : 0;
    if (may_be_thousands(text + start, size - start)) {
        return NUMBER_AMBIGUOUS;
    }
    if (size > LONGEST_TYPED_NUMBER) {
        const NumberKind head =
            number_parse(text + start, LONGEST_TYPED_NUMBER - start, &(int64_t){0});
        return head == NUMBER_MALFORMED ? NUMBER_MALFORMED : NUMBER_TOO_LARGE;
    }
    NumberKind kind = number_parse(text + start, size - start, value);
    if (kind == NUMBER_WHOLE && negative) {
        *value = -*value;
    }
    return kind;
}

/* Exits with 42 if stdin is a test within the limits, to the byte, and else with 43. */
#include <stdio.h>
#include <stdlib.h>

#include "test_limits.h"

enum { VALID = 42, INVALID = 43, MAX_DIGITS = 18 };

static void require(int holds, const char *rule) {
    if (!holds) {
        fprintf(stderr, "invalid input: %s\n", rule);
        exit(INVALID);
    }
}

/* Reads an integer in its shortest form, and the one character that must follow it. */
static long long read_integer(long long low, long long high, int follower) {
    int next = getchar();
    const int is_negative = next == '-';
    if (is_negative) {
        next = getchar();
    }
    const int first = next;
    long long value = 0;
    int digits = 0;
    for (; next >= '0' && next <= '9' && digits < MAX_DIGITS; next = getchar(), digits++) {
        value = value * 10 + (next - '0');
    }
    require(digits > 0, "a number is missing");
    require(first != '0' || (digits == 1 && !is_negative), "a number has a needless 0 or sign");
    value = is_negative ? -value : value;
    require(value >= low && value <= high, "a number is beyond its limits");
    require(next == follower, "numbers need one space between them, and a line feed after a row");
    return value;
}

int main(void) {
    const long long rows = read_integer(1, MAX_ROWS, ' ');
#ifdef MAX_PARAMETER
    const long long cols = read_integer(1, MAX_COLS, ' ');
    read_integer(MIN_PARAMETER, MAX_PARAMETER, '\n');
#else
    const long long cols = read_integer(1, MAX_COLS, '\n');
#endif
    require(rows * cols <= MAX_CELLS, "there are too many cells");
    for (long long cell = 1; cell <= rows * cols; cell++) {
        read_integer(MIN_VALUE, MAX_VALUE, cell % cols ? ' ' : '\n');
    }
    require(getchar() == EOF, "text follows the last row");
    return VALID;
}

#include "api/base/digits.h"

/* Reads an integer of at most seven digits and no sign that has `after` right after it, and returns
 * how many digits it has, or else 0. It looks at eight bytes. */
static inline unsigned read_short_integer(const char *at, char after, int64_t *value) {
    /* The next number waits only for `length`, so the checks come after it. The subtraction borrows
     * first at the byte that is sought. */
    const uint64_t bytes = load_eight(at);
    const uint64_t ends = ((bytes ^ EACH_BYTE((uint8_t)after)) - EACH_BYTE(1)) & EACH_BYTE(0x80);
    const unsigned length = ends ? (unsigned)__builtin_ctzll(ends) / 8 : 0;
    if (length == 0 || at[length] != after || (*at == '0' && length > 1)) {
        return 0;
    }
    const uint64_t number = (bytes ^ EACH_BYTE('0')) << (64 - 8 * length);
    if (not_digits(number)) {
        return 0;
    }
    *value = (int64_t)join_digits(number);
    return length;
}

size_t read_short_integers(const char **text, const char *end, char separator, int64_t *values,
                           size_t most) {
    const char *at = *text;
    size_t count = 0;
    while (count < most && end - at >= 8) {
        /* A long run of spaces is left to the caller, which can report it as work. */
        if (*at == ' ' && load_eight(at) != EACH_BYTE(' ')) {
            at++;
            continue;
        }
        const unsigned length = read_short_integer(at, separator, &values[count]);
        if (length == 0) {
            break;
        }
        count++;
        at += length + 1;
    }
    *text = at;
    return count;
}

size_t read_short_pairs(const char **text, const char *end, int64_t *values, size_t most) {
    enum { LONGEST = sizeof " [1234567, 1234567]," - 1 };
    const char *at = *text;
    size_t count = 0;
    for (; count < most && end - at >= LONGEST; count++) {
        const char *first = at + 1;
        if (*at != '[' && (*at != ' ' || *first++ != '[')) {
            break;
        }
        const unsigned first_length = read_short_integer(first, ',', &values[2 * count]);
        const char *second = first + first_length + 1;
        second += first > at + 1 && *second == ' ';
        const unsigned second_length = read_short_integer(second, ']', &values[2 * count + 1]);
        if (first_length == 0 || second_length == 0 || second[second_length + 1] != ',') {
            break;
        }
        at = second + second_length + 2;
    }
    *text = at;
    return count;
}

#include "api/base/digits.h"

size_t read_short_integers(const char **text, const char *end, char separator, int64_t *values,
                           size_t most) {
    const uint64_t separators = EACH_BYTE((uint8_t)separator);
    const char *at = *text;
    size_t count = 0;
    while (count < most && end - at >= 8) {
        if (*at == ' ') {
            at++;
            continue;
        }
        /* The next number waits only for `length`, so the checks come after it. The subtraction
         * borrows first at the separator. */
        const uint64_t bytes = load_eight(at);
        const uint64_t ends = ((bytes ^ separators) - EACH_BYTE(1)) & EACH_BYTE(0x80);
        const unsigned length = ends ? (unsigned)__builtin_ctzll(ends) / 8 : 0;
        if (length == 0 || at[length] != separator || (*at == '0' && length > 1)) {
            break;
        }
        const uint64_t number = (bytes ^ EACH_BYTE('0')) << (64 - 8 * length);
        if (not_digits(number)) {
            break;
        }
        values[count++] = (int64_t)join_digits(number);
        at += length + 1;
    }
    *text = at;
    return count;
}

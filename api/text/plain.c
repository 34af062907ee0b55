#include "api/text/plain.h"

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* Any number of this many digits is within INTEGER_MAX. */
enum { SAFE_DIGITS = 15 };

/* The loops over a block of this many cells have no branch, and the compiler vectorises them. */
enum { BLOCK = 32 };

static inline uint64_t load_eight(const char *at) {
    uint64_t bytes = 0;
    for (int i = 0; i < 8; i++) {
        bytes |= (uint64_t)(unsigned char)at[i] << 8 * i;
    }
    return bytes;
}

/* Reads the digits after a sign of 0 or 1 bytes, at most SAFE_DIGITS of them, and returns where
 * they end. A number of up to seven bytes takes no branch on its length, and its end is found
 * without waiting for its sign, so the processor can start on the next one. */
static inline const char *read_digits(const char *at, size_t sign, const char *end,
                                      int64_t *magnitude) {
    if (end - at >= 8) {
        uint64_t bytes = load_eight(at) ^ EACH_BYTE('0');
        uint64_t others = (bytes | ((bytes & EACH_BYTE(0x7f)) + EACH_BYTE(0x76))) & EACH_BYTE(0x80)
                                                                                        << 8;
        if (others && (sign | is_digit(*at))) {
            const unsigned length = (unsigned)__builtin_ctzll(others) / 8;
            /* Digits are joined in twos, fours and then all eight. */
            bytes = (bytes ^ sign * ('-' ^ '0')) << (64 - 8 * length);
            bytes = (bytes * 10 + (bytes >> 8)) & UINT64_C(0x00ff00ff00ff00ff);
            bytes = (bytes * 100 + (bytes >> 16)) & UINT64_C(0x0000ffff0000ffff);
            *magnitude = (uint32_t)(bytes * 10000 + (bytes >> 32));
            return at + length;
        }
    }
    at += sign;
    end = end - at > SAFE_DIGITS ? at + SAFE_DIGITS : end;
    for (*magnitude = 0; at < end && is_digit(*at); at++) {
        *magnitude = *magnitude * 10 + (*at - '0');
    }
    return at;
}

size_t plain_integers(Cells *row, int64_t *values, size_t most) {
    const char *at = row->rest.at;
    const char *end = row->rest.end;
    const char separator = row->separator;
    size_t count = 0;
    while (count < most && at < end) {
        if (*at == ' ') {
            at++;
            continue;
        }
        const int64_t negative = *at == '-';
        const char *digits = at + negative;
        int64_t magnitude = 0;
        const char *next = read_digits(at, (size_t)negative, end, &magnitude);
        if (next == digits || ((next - digits > 1) & (*digits == '0'))) {
            break;
        }
        values[count] = (magnitude ^ -negative) + negative;
        if (next == end) {
            row->rest.at = end;
            return count + 1;
        }
        if (*next != separator) {
            break;
        }
        count++;
        at = next + 1;
    }
    row->rest.at = at;
    return count;
}

/* Cells written "0," or, with a pitch of 3, "0, ". */
static inline bool read_block(const char *restrict at, size_t pitch, char separator,
                              uint8_t *restrict bits) {
    uint8_t stray = 0;
    for (size_t i = 0; i < BLOCK; i++) {
        const char *cell = at + i * pitch;
        bits[i] = (uint8_t)(cell[0] ^ '0');
        stray |=
            (uint8_t)((bits[i] & 0xfe) | (cell[1] ^ separator) | (pitch == 3 ? cell[2] ^ ' ' : 0));
    }
    return !stray;
}

static inline size_t read_blocks(Cells *row, size_t pitch, uint8_t *bits, size_t most) {
    Span rest = row->rest;
    const char separator = row->separator;
    size_t count = 0;
    while (count + BLOCK <= most && span_size(rest) >= pitch * BLOCK &&
           read_block(rest.at, pitch, separator, bits + count)) {
        rest.at += pitch * BLOCK;
        count += BLOCK;
    }
    row->rest = rest;
    return count;
}

size_t plain_bits(Cells *row, uint8_t *bits, size_t most) {
    size_t count = 0;
    if (span_size(row->rest) > 2 && row->rest.at[1] == row->separator) {
        count = row->rest.at[2] == ' ' ? read_blocks(row, 3, bits, most)
                                       : read_blocks(row, 2, bits, most);
    }
    const char *at = row->rest.at;
    const char *end = row->rest.end;
    const char separator = row->separator;
    while (count < most && at < end) {
        if (*at == ' ') {
            at++;
        } else if (is_bit(*at) && (at + 1 == end || at[1] == separator)) {
            bits[count++] = *at == '1';
            at += at + 1 == end ? 1 : 2;
        } else {
            break;
        }
    }
    row->rest.at = at;
    return count;
}

size_t plain_bit_run(Span *run, uint8_t *restrict bits, size_t most) {
    const char *restrict digits = run->at;
    size_t count = span_size(span_head(*run, most));
    uint8_t all = 0;
    for (size_t i = 0; i < count; i++) {
        bits[i] = (uint8_t)(digits[i] ^ '0');
        all |= bits[i];
    }
    if (all > 1) {
        for (count = 0; bits[count] <= 1;) {
            count++;
        }
    }
    run->at += count;
    return count;
}

size_t count_numerals(Context *context, Span text) {
    enum { PIECE = 192 }; /* Its count fits a byte, so every byte of a vector is used. */
    const char *at = text.at;
    size_t total = 0;
    for (; text.end - at > PIECE && context_spend(context, PIECE / 8); at += PIECE) {
        uint8_t count = 0;
        for (int i = 0; i < PIECE; i++) {
            count = (uint8_t)(count + (is_digit(at[i]) > is_digit(at[i + 1])));
        }
        total += count;
    }
    return total + span_size((Span){at, text.end});
}

/* Digits read many at a time, for the bulk reader of JSON and the plain path of text. */
#pragma once

#include <endian.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* Any number of this many digits is within INTEGER_MAX. */
enum { SAFE_DIGITS = 15 };

static inline bool is_digit(char byte) {
    return (uint8_t)(byte - '0') <= 9;
}

/* The first byte is the lowest, whatever the processor's own order. */
static inline uint64_t load_eight(const char *at) {
    uint64_t bytes = 0;
    memcpy(&bytes, at, sizeof bytes);
    return le64toh(bytes);
}

/* These two take eight bytes from which '0' has been taken by XOR. The first has the top bit set in
 * each byte that is no digit. */
static inline uint64_t not_digits(uint64_t bytes) {
    return (bytes | ((bytes & EACH_BYTE(0x7f)) + EACH_BYTE(0x76))) & EACH_BYTE(0x80);
}

/* Digits are joined in twos, fours and then all eight. */
static inline uint64_t join_digits(uint64_t bytes) {
    bytes = (bytes * (1 + (10 << 8)) >> 8) & UINT64_C(0x00ff00ff00ff00ff);
    bytes = (bytes * (1 + (100 << 16)) >> 16) & UINT64_C(0x0000ffff0000ffff);
    return bytes * (1 + (UINT64_C(10000) << 32)) >> 32;
}

/* Reads a minus sign if there is one, and then at most SAFE_DIGITS digits, and returns where they
 * end. Returns `at`, which is before `end`, if there is no digit or a needless leading 0.
 *
 * A number of up to seven bytes takes no branch on its length or sign, and its end is found without
 * waiting for its sign, so the processor can start on the next one. */
static inline const char *read_plain_integer(const char *at, const char *end, int64_t *value) {
    const int64_t negative = *at == '-';
    const char *digits = at + negative;
    const uint64_t bytes = end - at >= 8 ? load_eight(at) ^ EACH_BYTE('0') : 0;
    const uint64_t others = not_digits(bytes) & ~(uint64_t)UINT8_MAX;
    const char *next = digits;
    int64_t magnitude = 0;
    if (others && (negative | is_digit(*at))) {
        const unsigned length = (unsigned)__builtin_ctzll(others) / 8;
        const uint64_t signless = bytes ^ (uint64_t)negative * ('-' ^ '0');
        magnitude = (int64_t)join_digits(signless << (64 - 8 * length));
        next = at + length;
    } else {
        end = end - digits > SAFE_DIGITS ? digits + SAFE_DIGITS : end;
        for (; next < end && is_digit(*next); next++) {
            magnitude = magnitude * 10 + (*next - '0');
        }
    }
    if (next == digits || ((next - digits > 1) & (*digits == '0'))) {
        return at;
    }
    *value = (magnitude ^ -negative) + negative;
    return next;
}

/* The commonest case, in half the instructions: up to `most` integers of at most seven digits and
 * no sign, each with the separator right after it. Moves *text past them, and counts them. */
size_t read_short_integers(const char **text, const char *end, char separator, int64_t *values,
                           size_t most);

/* The same for up to `most` pairs of them, each written "[1,2]," or " [1, 2],". It may write a pair
 * more than it counts, within `most`. */
size_t read_short_pairs(const char **text, const char *end, int64_t *values, size_t most);

enum { BIT_BLOCK = 32 };

/* Reads a block of cells written "0," or, with a pitch of 3, "0, ", and tells whether they all
 * were. It has no branch, and the compiler vectorises it. */
static inline bool read_bit_block(const char *restrict at, size_t pitch, char separator,
                                  uint8_t *restrict bits) {
    uint8_t stray = 0;
    for (size_t i = 0; i < BIT_BLOCK; i++) {
        const char *cell = at + i * pitch;
        bits[i] = (uint8_t)(cell[0] ^ '0');
        stray |=
            (uint8_t)((bits[i] & 0xfe) | (cell[1] ^ separator) | (pitch == 3 ? cell[2] ^ ' ' : 0));
    }
    return !stray;
}

/* Digits read many at a time, for the two shortcuts: json/bulk.h and text/plain.h. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* Any number of this many digits is within INTEGER_MAX. */
enum { SAFE_DIGITS = 15 };

static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/* The first byte is the lowest, whatever the processor's own order. It compiles to one load. */
static inline uint64_t load_eight(const char *at) {
    uint64_t bytes = 0;
    for (int i = 0; i < 8; i++) {
        bytes |= (uint64_t)(unsigned char)at[i] << 8 * i;
    }
    return bytes;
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
    const uint64_t others =
        (bytes | ((bytes & EACH_BYTE(0x7f)) + EACH_BYTE(0x76))) & EACH_BYTE(0x80) << 8;
    const char *next = digits;
    int64_t magnitude = 0;
    if (others && (negative | is_digit(*at))) {
        const unsigned length = (unsigned)__builtin_ctzll(others) / 8;
        /* Digits are joined in twos, fours and then all eight. */
        uint64_t parts = (bytes ^ (uint64_t)negative * ('-' ^ '0')) << (64 - 8 * length);
        parts = (parts * 10 + (parts >> 8)) & UINT64_C(0x00ff00ff00ff00ff);
        parts = (parts * 100 + (parts >> 16)) & UINT64_C(0x0000ffff0000ffff);
        magnitude = (uint32_t)(parts * 10000 + (parts >> 32));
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

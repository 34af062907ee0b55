#include "api/request/text/cells/plain.h"

#include "solvers/base/vector.h"

/* Leaves a long run of spaces to next_cell, which reports its work. */
static inline const char *skip_padding(const char *at, const char *end) {
    enum { MOST_SPACES = 32 };
    for (int i = 0; at < end && *at == ' ' && i < MOST_SPACES; i++) {
        at++;
    }
    return at;
}

size_t plain_integers(Cells *row, int64_t *values, size_t most) {
    const char *end = row->rest.end;
    const char separator = row->separator;
    size_t count = read_short_integers(&row->rest.at, end, separator, values, most);
    const char *at = row->rest.at;
    while (count < most && (at = skip_padding(at, end)) < end) {
        const char *next = read_plain_integer(at, end, &values[count]);
        if (next == at || (next < end && *next != separator)) {
            break;
        }
        count++;
        at = next + (next < end);
    }
    row->rest.at = at;
    return count;
}

static inline size_t read_blocks(Cells *row, size_t pitch, uint8_t *bits, size_t most) {
    Span rest = row->rest;
    const char separator = row->separator;
    size_t count = 0;
    while (count + BIT_BLOCK <= most && span_size(rest) >= pitch * BIT_BLOCK &&
           read_bit_block(rest.at, pitch, separator, bits + count)) {
        rest.at += pitch * BIT_BLOCK;
        count += BIT_BLOCK;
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
    while (count < most && (at = skip_padding(at, end)) < end && is_bit(*at) &&
           (at + 1 == end || at[1] == separator)) {
        bits[count++] = *at == '1';
        at += at + 1 == end ? 1 : 2;
    }
    row->rest.at = at;
    return count;
}

/* Returns whether every byte was one of the two. */
VECTORISED static bool copy_run(const char *restrict at, size_t count, char one, char zero,
                                uint8_t *restrict bits) {
    uint8_t stray = 0;
    for (size_t i = 0; i < count; i++) {
        bits[i] = at[i] == one;
        stray |= (at[i] != one) & (at[i] != zero);
    }
    return !stray;
}

size_t plain_run(Span *run, char one, char zero, uint8_t *restrict bits, size_t most) {
    const char *at = run->at;
    size_t count = span_size(span_head(*run, most));
    if (!copy_run(at, count, one, zero, bits)) {
        for (count = 0; at[count] == one || at[count] == zero;) {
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

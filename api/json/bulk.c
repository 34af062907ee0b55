#include "api/json/bulk.h"

#include <string.h>

#include "api/json/tokens.h"
#include "solvers/grid.h"

typedef struct {
    Context *context;
    const char *at, *end;
    Matrix matrix;
    size_t count;    /* Of cells read. */
    size_t capacity; /* Cells past it are counted but not kept. */
    bool other_cell; /* Reading bits ended at an integer that is neither 0 nor 1. */
} Reader;

static inline bool skip(Reader *reader, char wanted) {
    if (reader->at < reader->end && *reader->at != wanted) {
        reader->at = skip_json_space(reader->at, reader->end);
    }
    bool found = reader->at < reader->end && *reader->at == wanted;
    reader->at += found;
    return found;
}

/* Any JSON integer in range, a digit at a time. */
static bool read_integer(Reader *reader, int64_t *value) {
    bool negative = skip(reader, '-');
    const char *digits = reader->at;
    int64_t magnitude = 0;
    for (; reader->at < reader->end && *reader->at >= '0' && *reader->at <= '9'; reader->at++) {
        magnitude = magnitude * 10 + (*reader->at - '0');
        if (magnitude > INTEGER_MAX) {
            return false;
        }
    }
    *value = negative ? -magnitude : magnitude;
    return reader->at > digits && (*digits != '0' || reader->at == digits + 1);
}

static inline uint64_t load_eight(const char *at) {
    uint64_t bytes = 0;
    for (int i = 0; i < 8; i++) {
        bytes |= (uint64_t)(unsigned char)at[i] << 8 * i;
    }
    return bytes;
}

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* Reads integers of up to seven digits that each have a comma right after them, eight bytes at a
 * time and with no branch on their length or sign. It stops before anything else. */
static void read_short_integers(Reader *reader) {
    const char *at = reader->at;
    int64_t *values = reader->matrix.values;
    size_t count = reader->count;
    const size_t limit = stride_end(count, reader->capacity);
    for (; count < limit && reader->end - at >= 10; count++) {
        const char *digits = at;
        if (*digits == ' ') {
            digits++;
        }
        int64_t negative = *digits == '-';
        digits += negative;
        uint64_t bytes = load_eight(digits) ^ EACH_BYTE('0');
        uint64_t others = (bytes | (bytes + EACH_BYTE(0x76))) & EACH_BYTE(0x80);
        unsigned length = (unsigned)__builtin_ctzll(others | UINT64_C(1) << 63) / 8;
        if (length == 0 || digits[length] != ',' || ((length > 1) & (*digits == '0'))) {
            break;
        }
        /* Digits are joined in twos, fours and then all eight. */
        bytes <<= 64 - 8 * length;
        bytes = (bytes * 10 + (bytes >> 8)) & UINT64_C(0x00ff00ff00ff00ff);
        bytes = (bytes * 100 + (bytes >> 16)) & UINT64_C(0x0000ffff0000ffff);
        int64_t magnitude = (uint32_t)(bytes * 10000 + (bytes >> 32));
        values[count] = (magnitude ^ -negative) + negative;
        at = digits + length + 1;
    }
    reader->at = at;
    reader->count = count;
}

enum { BIT_BLOCK = 32 };

/* Reads a block of cells written "0," or, with a pitch of 3, " 0,". The compiler vectorises it. */
static inline bool read_bit_block(const char *restrict at, size_t pitch, uint8_t *restrict bits) {
    uint8_t stray = 0;
    for (size_t i = 0; i < BIT_BLOCK; i++) {
        const char *cell = at + i * pitch;
        bits[i] = (uint8_t)(cell[pitch - 2] ^ '0');
        stray |= (uint8_t)((bits[i] & 0xfe) | (cell[pitch - 1] ^ ',') |
                           (pitch == 3 ? cell[0] ^ ' ' : 0));
    }
    return !stray;
}

static void read_bit_blocks(Reader *reader) {
    const size_t limit = stride_end(reader->count, reader->capacity);
    while (reader->count + BIT_BLOCK <= limit && reader->end - reader->at >= 3L * BIT_BLOCK) {
        uint8_t *bits = reader->matrix.bits + reader->count;
        size_t pitch = *reader->at == ' ' ? 3 : 2;
        if (reader->at[pitch * BIT_BLOCK - 1] != ',' ||
            !(pitch == 3 ? read_bit_block(reader->at, 3, bits)
                         : read_bit_block(reader->at, 2, bits))) {
            return;
        }
        reader->at += pitch * BIT_BLOCK;
        reader->count += BIT_BLOCK;
    }
}

static bool read_cell(Reader *reader) {
    int64_t value = 0;
    if (!read_integer(reader, &value)) {
        return false;
    }
    reader->other_cell = reader->matrix.bits && value != 0 && value != 1;
    if (reader->count < reader->capacity && reader->matrix.bits) {
        reader->matrix.bits[reader->count] = (uint8_t)value;
    } else if (reader->count < reader->capacity) {
        reader->matrix.values[reader->count] = value;
    }
    reader->count++;
    return !reader->other_cell;
}

static bool read_row(Reader *reader) {
    const size_t row_end = reader->count + reader->matrix.cols;
    if (!skip(reader, '[')) {
        return false;
    }
    do {
        size_t before = reader->count;
        if (reader->count < reader->capacity && reader->matrix.values) {
            read_short_integers(reader);
        } else if (reader->count < reader->capacity &&
                   (reader->matrix.rows == 0 || reader->count + BIT_BLOCK < row_end)) {
            read_bit_blocks(reader);
        }
        if (!read_cell(reader) || !context_spend(reader->context, reader->count - before)) {
            return false;
        }
    } while (skip(reader, ','));
    if (reader->matrix.rows++ == 0) {
        reader->matrix.cols = reader->count;
    } else if (reader->count != row_end) {
        return false;
    }
    return skip(reader, ']');
}

static bool read_rows(Reader *reader, CellKind cells) {
    if (cells == CELLS_BITS) {
        reader->matrix.bits = context_alloc(reader->context, reader->capacity, sizeof(uint8_t));
    } else {
        reader->matrix.values = context_alloc(reader->context, reader->capacity, sizeof(int64_t));
    }
    if (reader->context->halt || !skip(reader, '[')) {
        return false;
    }
    do {
        if (!read_row(reader)) {
            return false;
        }
    } while (skip(reader, ','));
    return skip(reader, ']');
}

/* Counts in blocks whose total fits a byte, which lets the compiler use every byte of a vector. */
static size_t count_commas(const char *at, const char *end) {
    enum { BLOCK = 192 };
    size_t total = 0;
    for (; end - at >= BLOCK; at += BLOCK) {
        uint8_t count = 0;
        for (int i = 0; i < BLOCK; i++) {
            count = (uint8_t)(count + (at[i] == ','));
        }
        total += count;
    }
    for (; at < end; at++) {
        total += *at == ',';
    }
    return total;
}

static bool is_name(const char *token, const char *end, const char *name) {
    size_t size = strlen(name);
    return (size_t)(end - token) == size + 2 && memcmp(token + 1, name, size) == 0;
}

/* Moves to the value of the first top-level `grid` or `holes`, and returns its name. */
static const char *find_matrix(Context *context, Tokens *tokens) {
    const char *name = NULL;
    long depth = 0;
    for (size_t count = 0; context_step(context, count); count++) {
        TokenKind kind = tokens_next(tokens);
        if (kind == TOKEN_END || kind == TOKEN_INVALID) {
            break;
        }
        if (kind == TOKEN_COLON && name) {
            tokens->at = skip_json_space(tokens->at, tokens->end);
            return name;
        }
        depth += (kind == TOKEN_OPEN) - (kind == TOKEN_CLOSE);
        if (depth < 1) {
            break;
        }
        bool top_string = kind == TOKEN_STRING && depth == 1;
        name = top_string && is_name(tokens->start, tokens->at, "grid")    ? "grid"
               : top_string && is_name(tokens->start, tokens->at, "holes") ? "holes"
                                                                           : NULL;
    }
    return NULL;
}

bool bulk_read(Context *context, const char *text, size_t size, CellKind cells, size_t max_cells,
               Bulk *bulk) {
    *bulk = (Bulk){0};
    Tokens tokens = {.at = text, .end = text + size};
    const char *name = find_matrix(context, &tokens);
    Reader start = {.context = context, .at = tokens.at, .end = tokens.end};
    Reader reader = start;
    if (!name || !skip(&reader, '[') || !skip(&reader, '[')) {
        return !context->halt;
    }
    const bool is_holes = strcmp(name, "holes") == 0;
    const size_t most = is_holes ? 2 * max_cells : max_cells;
    start.capacity = count_commas(start.at, start.end) + 1;
    start.capacity = start.capacity < most ? start.capacity : most;

    Mark before = context_mark(context);
    reader = start;
    bool recognised = read_rows(&reader, is_holes ? CELLS_INTEGERS : cells);
    if (reader.other_cell) {
        context_rewind(context, before);
        reader = start;
        recognised = read_rows(&reader, CELLS_INTEGERS);
    }
    recognised = recognised && (!is_holes || reader.matrix.cols == 2);
    if (!recognised || reader.count > reader.capacity) {
        context_rewind(context, before);
        reader.matrix.bits = NULL;
        reader.matrix.values = NULL;
    }
    if (recognised) {
        *bulk = (Bulk){.name = name,
                       .start = (size_t)(start.at - text),
                       .end = (size_t)(reader.at - text),
                       .matrix = reader.matrix};
    }
    return !context->halt;
}

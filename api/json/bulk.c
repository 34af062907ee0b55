#include "api/json/bulk.h"

#include <string.h>

#include "api/digits.h"
#include "api/json/tokens.h"
#include "solvers/grid.h"
#include "solvers/vector.h"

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

/* Any JSON integer in range. */
static bool read_integer(Reader *reader, int64_t *value) {
    const char *start = skip_json_space(reader->at, reader->end);
    reader->at = start < reader->end ? read_plain_integer(start, reader->end, value) : start;
    if (reader->at > start && reader->at < reader->end && is_digit(*reader->at)) {
        const int digit = *reader->at++ - '0'; /* INTEGER_MAX has one more than SAFE_DIGITS. */
        *value = *value * 10 + (*value < 0 ? -digit : digit);
    }
    return reader->at > start && *value >= -INTEGER_MAX && *value <= INTEGER_MAX;
}

/* Reads integers that each have a comma right after them, and stops before anything else. */
static void read_integers(Reader *reader, size_t limit) {
    const char *end = reader->end;
    int64_t *values = reader->matrix.values;
    size_t count = reader->count;
    if (count < limit) {
        count += read_short_integers(&reader->at, end, ',', values + count, limit - count);
    }
    const char *at = reader->at;
    while (count < limit && end - at > 2) {
        if (*at == ' ') {
            at++;
            continue;
        }
        const char *next = read_plain_integer(at, end - 1, &values[count]);
        if (next == at || *next != ',') {
            break;
        }
        at = next + 1;
        count++;
    }
    reader->at = at;
    reader->count = count;
}

/* The same for 0s and 1s, in whole blocks. */
VECTORISED static void read_bit_blocks(Reader *reader, size_t limit) {
    const char *at = skip_json_space(reader->at, reader->end);
    size_t count = reader->count;
    while (count + BIT_BLOCK <= limit && reader->end - at >= 3L * BIT_BLOCK) {
        uint8_t *bits = reader->matrix.bits + count;
        const bool spaced = at[2] == ' ';
        if (!(spaced ? read_bit_block(at, 3, ',', bits) : read_bit_block(at, 2, ',', bits))) {
            break;
        }
        at += (2 + spaced) * BIT_BLOCK;
        count += BIT_BLOCK;
    }
    reader->at = at;
    reader->count = count;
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
    /* A row's last cell has no comma, so a run need not try it. */
    const bool end_is_known = reader->matrix.rows > 0 && row_end <= reader->capacity;
    const size_t runs_end = end_is_known ? row_end - 1 : reader->capacity;
    if (!skip(reader, '[')) {
        return false;
    }
    do {
        size_t before = reader->count;
        const size_t limit = before < runs_end ? stride_end(before, runs_end) : before;
        if (reader->matrix.values) {
            read_integers(reader, limit);
        } else if (before + BIT_BLOCK <= limit) {
            read_bit_blocks(reader, limit);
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
VECTORISED static size_t count_commas(const char *at, const char *end) {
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

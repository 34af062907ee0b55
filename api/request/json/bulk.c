#include "api/request/json/bulk.h"

#include <string.h>

#include "api/base/digits.h"
#include "api/base/search.h"
#include "api/request/json/tokens.h"
#include "solvers/base/common.h"
#include "solvers/base/vector.h"

typedef struct {
    Context *context;
    const char *at, *end;
    const char *reported; /* The work of reading up to here has been reported. */
    Matrix matrix;
    size_t count;    /* Of cells read. */
    size_t capacity; /* Cells past it are counted but not kept. */
    bool other_cell; /* Reading bits ended at an integer that is neither 0 nor 1. */
} Reader;

/* Reports this much work, and that of crossing the bytes since the last report. They may be many,
 * since white space can stand anywhere. */
static inline bool report(Reader *reader, size_t work) {
    work += scan_work(reader->reported, reader->at);
    reader->reported = reader->at;
    return context_spend(reader->context, work);
}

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
        const size_t before = reader->count;
        const size_t limit = before < runs_end ? stride_end(before, runs_end) : before;
        if (reader->matrix.values) {
            read_integers(reader, limit);
        } else if (before + BIT_BLOCK <= limit) {
            read_bit_blocks(reader, limit);
        }
        if (!read_cell(reader) || !report(reader, reader->count - before)) {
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

/* Reads rows written "[1,2]," as a list of cells has them, and stops before anything else. */
static bool read_pairs(Reader *reader) {
    const size_t room = reader->count < reader->capacity ? reader->capacity - reader->count : 0;
    if (room == 0) {
        return true;
    }
    const size_t pairs = read_short_pairs(
        &reader->at, reader->end, reader->matrix.values + reader->count, stride_end(0, room) / 2);
    reader->count += 2 * pairs;
    reader->matrix.rows += pairs;
    return report(reader, 2 * pairs);
}

static bool read_rows(Reader *reader) {
    if (!skip(reader, '[')) {
        return false;
    }
    do {
        const bool has_pairs = reader->matrix.values && reader->matrix.cols == 2;
        if ((has_pairs && !read_pairs(reader)) || !read_row(reader)) {
            return false;
        }
    } while (skip(reader, ','));
    return skip(reader, ']');
}

/* Whether all the characters are 0 or 1. It keeps them if `bits` is not NULL. */
VECTORISED static bool read_bit_run(const char *restrict text, size_t count,
                                    uint8_t *restrict bits) {
    uint8_t all = 0;
    for (size_t i = 0; i < count; i++) {
        all |= (uint8_t)(text[i] ^ '0');
    }
    for (size_t i = 0; bits && i < count; i++) {
        bits[i] = text[i] & 1;
    }
    return all <= 1;
}

/* Reads a row such as "0110", which must have the matrix's number of columns. */
static bool read_row_string(Reader *reader) {
    const size_t cols = reader->matrix.cols;
    if (!skip(reader, '"') || (size_t)(reader->end - reader->at) <= cols ||
        reader->at[cols] != '"' || !report(reader, 0)) {
        return false;
    }
    uint8_t *bits =
        reader->count + cols <= reader->capacity ? reader->matrix.bits + reader->count : NULL;
    for (size_t col = 0; col < cols; col += WORK_STRIDE) {
        const size_t count = stride_end(col, cols) - col;
        if (!read_bit_run(reader->at + col, count, bits ? bits + col : NULL) ||
            !context_spend(reader->context, count / 2 + 1)) {
            return false;
        }
    }
    reader->at += cols + 1;
    reader->count += cols;
    reader->matrix.rows++;
    return true;
}

/* Reads the rows of an array that begins with a string. */
static bool read_row_strings(Reader *reader, size_t max_cells) {
    Reader first = *reader;
    if (!skip(&first, '[') || !skip(&first, '"')) {
        return false;
    }
    const char *quote = search_any(reader->context, (Span){first.at, first.end}, "\"");
    const char *bracket = search_any(reader->context, (Span){first.at, first.end}, "]");
    if (!quote || !bracket || quote == first.at || !read_bit_run(first.at, 1, NULL)) {
        return false;
    }
    const size_t bytes = (size_t)(bracket - first.at);
    reader->matrix.cols = (size_t)(quote - first.at);
    /* Each row but the last has at least a comma and two quotes after it. */
    const size_t most = (bytes + 2) / (reader->matrix.cols + 3) * reader->matrix.cols;
    reader->capacity = most < max_cells ? most : max_cells;
    reader->matrix.bits = context_alloc(reader->context, reader->capacity, sizeof(uint8_t));
    skip(reader, '[');
    do {
        if (!read_row_string(reader)) {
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

/* Reads the array that the reader is at, as a field of the given kind. */
static bool read_as(Reader *reader, FieldKind kind) {
    if (kind == FIELD_BIT_GRID) {
        reader->matrix.bits = context_alloc(reader->context, reader->capacity, sizeof(uint8_t));
    } else {
        reader->matrix.values = context_alloc(reader->context, reader->capacity, sizeof(int64_t));
    }
    return !reader->context->halt &&
           (kind == FIELD_NUMBERS ? read_row(reader) : read_rows(reader)) &&
           (kind != FIELD_CELLS || reader->matrix.cols == 2);
}

/* Whether the value begins as a field of this kind does, so that it is worth taking memory for. */
static bool opens_as(Reader reader, FieldKind kind) {
    return skip(&reader, '[') && (kind == FIELD_NUMBERS || skip(&reader, '['));
}

/* The most numbers that are worth keeping: those before the next member's name, within the limit.
 */
static size_t capacity_for(const Reader *reader, FieldKind kind, size_t max_cells) {
    const char *quote = search_any(reader->context, (Span){reader->at, reader->end}, "\"");
    const size_t count = count_commas(reader->at, quote ? quote : reader->end) + 1;
    const size_t most = kind == FIELD_NUMBERS ? count
                        : kind == FIELD_CELLS ? 2 * max_cells
                                              : max_cells;
    return count < most ? count : most;
}

static bool read_numbers(Reader *reader, FieldKind kind, size_t max_cells) {
    reader->capacity = capacity_for(reader, kind, max_cells);
    const Reader start = *reader;
    const Mark before = context_mark(reader->context);
    const bool recognised = read_as(reader, kind);
    if (!reader->other_cell) {
        return recognised;
    }
    context_rewind(reader->context, before);
    *reader = start;
    return read_as(reader, FIELD_INTEGER_GRID);
}

/* Leaves the reader behind the array if it is recognised. */
static bool read_array(Reader *reader, FieldKind kind, size_t max_cells, bool takes_strings) {
    const Mark before = context_mark(reader->context);
    const bool recognised = opens_as(*reader, kind) ? read_numbers(reader, kind, max_cells)
                                                    : takes_strings && kind == FIELD_BIT_GRID &&
                                                          read_row_strings(reader, max_cells);
    if (!recognised || reader->count > reader->capacity) {
        context_rewind(reader->context, before);
        reader->matrix.bits = NULL;
        reader->matrix.values = NULL;
    }
    return report(reader, 0) && recognised;
}

/* A walk over the names of a body's fields, and of their members. */
typedef struct {
    Tokens tokens;
    long depth;
    const FieldSpec *specs;
    const FieldSpec *field; /* The top-level one in hand, if it is known. */
} Walk;

static const FieldSpec *find_quoted(const FieldSpec *specs, Span name) {
    for (; specs && specs->name; specs++) {
        const size_t size = strlen(specs->name);
        if (span_size(name) == size + 2 && memcmp(name.at + 1, specs->name, size) == 0) {
            return specs;
        }
    }
    return NULL;
}

static bool holds_integers(const FieldSpec *spec) {
    return spec && (spec_is_grid(spec) || spec->kind == FIELD_CELLS || spec->kind == FIELD_NUMBERS);
}

/* Moves to the value of the next field that is declared to hold integers. */
static const FieldSpec *next_field(Context *context, Walk *walk) {
    Tokens *tokens = &walk->tokens;
    Span name = {0};
    while (!context->halt) {
        const TokenKind kind = tokens_next_counted(context, tokens);
        walk->depth += (kind == TOKEN_OPEN) - (kind == TOKEN_CLOSE);
        if (kind == TOKEN_END || kind == TOKEN_INVALID || walk->depth < 1) {
            break;
        }
        const FieldSpec *spec = NULL;
        if (kind == TOKEN_COLON && walk->depth == 1) {
            spec = walk->field = find_quoted(walk->specs, name);
        } else if (kind == TOKEN_COLON && walk->depth == 2 && walk->field) {
            spec = find_quoted(walk->field->members, name);
        }
        if (holds_integers(spec)) {
            tokens->at = skip_json_space(tokens->at, tokens->end);
            return spec;
        }
        name = kind == TOKEN_STRING ? (Span){tokens->start, tokens->at} : (Span){0};
    }
    return NULL;
}

bool bulk_read(Context *context, Span json, const FieldSpec *specs, size_t max_cells,
               bool takes_strings, const BulkArray **arrays) {
    Walk walk = {.tokens = {.at = json.at, .end = json.end}, .specs = specs};
    *arrays = NULL;
    /* A sound body has no more such fields, and a body that repeats them must not cost more. */
    for (size_t tries = 0; tries < MAX_FIELDS; tries++) {
        const FieldSpec *spec = next_field(context, &walk);
        if (!spec) {
            break;
        }
        Reader reader = {
            .context = context, .at = walk.tokens.at, .end = json.end, .reported = walk.tokens.at};
        BulkArray *array = read_array(&reader, spec->kind, max_cells, takes_strings)
                               ? context_alloc(context, 1, sizeof *array)
                               : NULL;
        if (array) {
            *array = (BulkArray){.spec = spec,
                                 .start = (size_t)(walk.tokens.at - json.at),
                                 .end = (size_t)(reader.at - json.at),
                                 .matrix = reader.matrix};
            *arrays = array;
            arrays = &array->next;
            walk.tokens.at = reader.at;
        }
    }
    return !context->halt;
}

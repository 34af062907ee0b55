#include "api/reply/json.h"

#include <cjson/cJSON.h>

/* The most that print_int and print_cell write, scribbles beyond the text's end included. */
enum { INT_ROOM = 24, CELL_ROOM = 32 };

/* The four digits of a number below 10,000, the first in the low byte. Both halves, and then all
 * four quarters, are divided in one multiplication each. */
static inline uint32_t four_digits(uint32_t value) {
    uint32_t halves = value / 100 | value % 100 << 16;
    uint32_t tens = (halves * 103 >> 10) & 0x000f000f;
    return tens | (halves - tens * 10) << 8;
}

static inline char *print_digits(char *at, uint32_t digits, unsigned count) {
    digits |= 0x30303030;
    for (int i = 0; i < 4; i++) {
        at[i] = (char)(digits >> 8 * i);
    }
    return at + count;
}

/* Below 10,000. It drops the leading zeros without a branch that mixed lengths would mispredict. */
static inline char *print_small(char *at, uint32_t value) {
    uint32_t digits = four_digits(value);
    unsigned zeros = (unsigned)__builtin_ctz(digits | 1U << 24) / 8;
    return print_digits(at, digits >> 8 * zeros, 4 - zeros);
}

static inline char *print_unsigned(char *at, uint64_t value) {
    uint32_t groups[4];
    size_t count = 0;
    for (; value >= 10000; value /= 10000) {
        groups[count++] = (uint32_t)(value % 10000);
    }
    at = print_small(at, (uint32_t)value);
    while (count > 0) {
        at = print_digits(at, four_digits(groups[--count]), 4);
    }
    return at;
}

static inline char *print_int(char *at, int64_t value) {
    *at = '-';
    return print_unsigned(at + (value < 0), value < 0 ? -(uint64_t)value : (uint64_t)value);
}

static inline char *print_cell(char *at, Cell cell) {
    *at++ = '[';
    at = print_unsigned(at, cell.row);
    *at++ = ',';
    at = print_unsigned(at, cell.col);
    *at++ = ']';
    return at;
}

/* Writes the comma and key that go before a value, and returns where `room` bytes for it begin. */
static char *begin_value(Buffer *out, const char *key, size_t room) {
    size_t key_size = key ? strlen(key) : 0;
    char *at = buffer_reserve(out, key_size + room + 4);
    if (!at) {
        return NULL;
    }
    if (out->size > 0 && at[-1] != '[' && at[-1] != '{' && at[-1] != ':') {
        *at++ = ',';
    }
    if (key) {
        *at++ = '"';
        at = mempcpy(at, key, key_size);
        *at++ = '"';
        *at++ = ':';
    }
    buffer_commit(out, at);
    return at;
}

void put_open(Buffer *out, const char *key, char bracket) {
    if (begin_value(out, key, 1)) {
        out->data[out->size++] = bracket;
    }
}

/* The writers of long arrays put a comma after every element, and this drops the last. */
void put_close(Buffer *out, char bracket) {
    out->size -= out->data && out->size > 0 && out->data[out->size - 1] == ',';
    buffer_append(out, &bracket, 1);
}

void put_int(Buffer *out, const char *key, int64_t value) {
    char *at = begin_value(out, key, INT_ROOM);
    if (at) {
        buffer_commit(out, print_int(at, value));
    }
}

void put_string(Buffer *out, const char *key, const char *text) {
    size_t room = 8;
    for (const char *next = text; *next; next++) {
        room += (unsigned char)*next < ' ' ? 6 : 2;
    }
    cJSON string = {.type = cJSON_String, .valuestring = (char *)text};
    char *at = begin_value(out, key, room);
    if (at && cJSON_PrintPreallocated(&string, at, (int)room, false)) {
        out->size += strlen(at);
    }
}

void put_raw(Buffer *out, const char *key, const char *json) {
    if (begin_value(out, key, strlen(json))) {
        buffer_puts(out, json);
    }
}

void put_cell(Buffer *out, const char *key, Cell cell) {
    char *at = begin_value(out, key, CELL_ROOM);
    if (at) {
        buffer_commit(out, print_cell(at, cell));
    }
}

/* Long arrays are written in pieces of this many elements. */
enum { PIECE = 1024 };

static size_t piece_end(size_t start, size_t count) {
    return count - start > PIECE ? start + PIECE : count;
}

static char *begin_piece(Buffer *out, size_t count, size_t room_each) {
    return context_spend(out->context, count) ? buffer_reserve(out, count * room_each + 1) : NULL;
}

void put_numbers(Buffer *out, const char *key, const uint32_t *numbers, size_t count) {
    put_open(out, key, '[');
    char *at = NULL;
    for (size_t i = 0; i < count && (at = begin_piece(out, piece_end(i, count) - i, INT_ROOM));) {
        for (size_t end = piece_end(i, count); i < end; i++) {
            at = print_unsigned(at, numbers[i]);
            *at++ = ',';
        }
        buffer_commit(out, at);
    }
    put_close(out, ']');
}

void put_cells(Buffer *out, const char *key, const Cell *cells, size_t count) {
    put_open(out, key, '[');
    char *at = NULL;
    for (size_t i = 0; i < count && (at = begin_piece(out, piece_end(i, count) - i, CELL_ROOM));) {
        for (size_t end = piece_end(i, count); i < end; i++) {
            at = print_cell(at, cells[i]);
            *at++ = ',';
        }
        buffer_commit(out, at);
    }
    put_close(out, ']');
}

void put_bit_grid(Buffer *out, const char *key, const BitGrid *grid) {
    put_open(out, key, '[');
    for (size_t row = 0, cols = grid->cols; row < grid->rows; row++) {
        put_open(out, NULL, '[');
        char *at = begin_piece(out, cols, 2);
        if (!at) {
            return;
        }
        const uint8_t *cells = grid->cells + row * cols;
        for (size_t col = 0; col < cols; col++) {
            *at++ = (char)('0' + cells[col]);
            *at++ = ',';
        }
        buffer_commit(out, at);
        put_close(out, ']');
    }
    put_close(out, ']');
}

void put_int_grid(Buffer *out, const char *key, const IntGrid *grid, int64_t origin, int64_t unit) {
    put_open(out, key, '[');
    for (size_t row = 0, cols = grid->cols; row < grid->rows; row++) {
        const int64_t *cells = grid->cells + row * cols;
        put_open(out, NULL, '[');
        for (size_t col = 0; col < cols;) {
            char *at = begin_piece(out, piece_end(col, cols) - col, INT_ROOM);
            if (!at) {
                return;
            }
            for (size_t end = piece_end(col, cols); col < end; col++) {
                at = print_int(at, (cells[col] - origin) / unit);
                *at++ = ',';
            }
            buffer_commit(out, at);
        }
        put_close(out, ']');
    }
    put_close(out, ']');
}

/* Takes the place of the space after a row's last cell. */
static void end_line(Buffer *out) {
    out->size -= !out->context->halt;
    buffer_puts(out, "\\n");
}

void put_bit_lines(Buffer *out, const BitGrid *grid) {
    for (size_t row = 0, cols = grid->cols; row < grid->rows; row++) {
        char *at = begin_piece(out, cols, 2);
        if (!at) {
            return;
        }
        const uint8_t *cells = grid->cells + row * cols;
        for (size_t col = 0; col < cols; col++) {
            *at++ = (char)('0' + cells[col]);
            *at++ = ' ';
        }
        buffer_commit(out, at);
        end_line(out);
    }
}

void put_int_lines(Buffer *out, const IntGrid *grid) {
    const int64_t *cell = grid->cells;
    for (size_t row = 0; row < grid->rows; row++) {
        for (size_t col = 0; col < grid->cols; col++) {
            char *at = begin_piece(out, 1, INT_ROOM);
            if (!at) {
                return;
            }
            at = print_int(at, *cell++);
            *at++ = ' ';
            buffer_commit(out, at);
        }
        end_line(out);
    }
}

/* The marked cells of one row, between two columns. */
typedef struct {
    uint32_t row;
    const uint8_t *marks;
    uint32_t cols[PIECE];
    size_t count;
} Run;

static char *print_run(char *at, const Run *run) {
    char opening[16] = "["; /* "[row,", printed once. */
    char *opening_end = print_unsigned(opening + 1, run->row);
    *opening_end++ = ',';
    const size_t opening_size = (size_t)(opening_end - opening);
    for (size_t i = 0; i < run->count; i++) {
        memcpy(at, opening, sizeof opening);
        at = print_unsigned(at + opening_size, run->cols[i]);
        *at++ = ']';
        *at++ = ',';
    }
    return at;
}

static char *print_run_of_pairs(char *at, const Run *run, const Cell *reach) {
    for (size_t i = 0; i < run->count; i++) {
        Cell cell = {run->row, run->cols[i]};
        Cell further = reach[run->marks[cell.col]];
        *at++ = '[';
        at = print_cell(at, cell);
        *at++ = ',';
        at = print_cell(at, (Cell){cell.row + further.row, cell.col + further.col});
        *at++ = ']';
        *at++ = ',';
    }
    return at;
}

void put_marked_pairs(Buffer *out, const char *key, const uint8_t *marks, uint32_t rows,
                      uint32_t cols, const Cell *reach) {
    Run run;
    put_open(out, key, '[');
    for (run.row = 0; run.row < rows; run.row++) {
        run.marks = marks + (size_t)run.row * cols;
        for (size_t col = 0; col < cols;) {
            /* Gathering first keeps a branch on each mark, which is a coin toss, out of the loop.
             */
            size_t count = 0;
            for (size_t end = piece_end(col, cols); col < end; col++) {
                run.cols[count] = (uint32_t)col;
                count += run.marks[col] != 0;
            }
            run.count = count;
            char *at = begin_piece(out, count, reach ? 2 * CELL_ROOM : CELL_ROOM);
            if (!at) {
                return;
            }
            buffer_commit(out, reach ? print_run_of_pairs(at, &run, reach) : print_run(at, &run));
        }
    }
    put_close(out, ']');
}

void put_marked_cells(Buffer *out, const char *key, const uint8_t *marks, uint32_t rows,
                      uint32_t cols) {
    put_marked_pairs(out, key, marks, rows, cols, NULL);
}

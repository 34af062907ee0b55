#include "api/reply/picture.h"

#include <inttypes.h>
#include <stdio.h>

#include "api/base/phrase.h"

/* Up to here a picture fits 80 characters with a space between cells, which makes them square. */
enum { MOST_SPACED_COLS = 37 };

bool picture_admit(Buffer *out, uint32_t rows, uint32_t cols, const char *include) {
    const bool fits = rows <= PICTURE_MAX_ROWS && cols <= PICTURE_MAX_COLS;
    if (!fits) {
        buffer_printf(out,
                      "\nThe grid is %u by %u, and pictures end at %d rows and %d columns.\n"
                      "For the solution, ask for JSON with include=%s.\n",
                      rows, cols, PICTURE_MAX_ROWS, PICTURE_MAX_COLS, include);
    }
    return fits;
}

int decimal_width(int64_t number) {
    return snprintf(NULL, 0, "%" PRId64, number);
}

void picture_end_line(Buffer *out) {
    while (out->size > 0 && out->data[out->size - 1] == ' ') {
        out->size--;
    }
    buffer_puts(out, "\n");
}

/* Writes a label and a symbol for each column, up to the last that is not a space. */
static void write_line(Buffer *out, const Picture *picture, const char *label,
                       const char *symbols) {
    uint32_t count = picture->cols;
    while (count > 0 && symbols[count - 1] == ' ') {
        count--;
    }
    buffer_printf(out, "%*s ", decimal_width(picture->rows - 1), label);
    for (uint32_t col = 0; col < count; col++) {
        buffer_puts(out, col == 0 || picture->cols <= MOST_SPACED_COLS ? " " : "");
        buffer_append(out, &symbols[col], 1);
    }
}

/* A column's number reads downwards: its tens, at every tenth column, and then its units. */
static void write_ruler(Buffer *out, const Picture *picture) {
    char tens[PICTURE_MAX_COLS] = {0};
    char units[PICTURE_MAX_COLS] = {0};
    for (uint32_t col = 0; col < picture->cols; col++) {
        tens[col] = (char)(col > 0 && col % 10 == 0 ? '0' + col / 10 : ' ');
        units[col] = (char)('0' + col % 10);
    }
    if (picture->cols > 10) {
        write_line(out, picture, "", tens);
        buffer_puts(out, "\n");
    }
    write_line(out, picture, "", units);
    buffer_puts(out, "\n");
}

static void write_arrows(Buffer *out, const Picture *picture) {
    char arrows[PICTURE_MAX_COLS] = {0};
    for (uint32_t col = 0; col < picture->cols; col++) {
        arrows[col] = picture->marked_cols[col] ? '^' : ' ';
    }
    if (memchr(arrows, '^', picture->cols)) {
        write_line(out, picture, "", arrows);
        buffer_puts(out, "\n");
    }
}

void picture_write(Buffer *out, const Picture *picture, const char *legend) {
    buffer_puts(out, "\n");
    write_ruler(out, picture);
    for (uint32_t row = 0; row < picture->rows; row++) {
        write_line(out, picture, phrase("%u", row).text, picture->symbols[row]);
        buffer_puts(out, picture->marked_rows[row] ? " <\n" : "\n");
    }
    write_arrows(out, picture);
    buffer_printf(out, "\n%s\n", legend);
}

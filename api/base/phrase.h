/* Short texts, returned by value, and the care that a client's text needs before it is shown. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "api/base/span.h"

typedef struct {
    char text[512];
} Phrase;

/* Formats a phrase. It is cut to fit, and made printable. */
__attribute__((format(printf, 1, 2))) Phrase phrase(const char *format, ...);

/* The start of a client's text, printable, with an ellipsis if there is more. */
Phrase excerpt(const char *text, size_t size);

/* The same, in double quotes. */
Phrase quoted(Span text);

/* Adds an item to a list, after a comma unless it is the first. */
void phrase_list(Phrase *list, const char *item);

/* "1 row", "2 rows". */
Phrase counted(size_t count, const char *noun);

/* Replaces each byte of invalid UTF-8 or of a control character with '?'. */
void make_printable(char *text, size_t size);

/* Whether the byte belongs to a UTF-8 character, and is not its first. */
static inline bool utf8_continues(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* The length of the UTF-8 character at the start of text[0..size), or 0 if it is invalid. */
size_t utf8_length(const char *text, size_t size);

typedef struct {
    size_t line, column;
} Position;

/* How many characters must be added, dropped or changed to turn one word into the other, ignoring
 * case. Only the first 32 bytes of each count. */
size_t edit_distance(const char *a, const char *b);

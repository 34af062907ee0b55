#include "api/base/phrase.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

size_t utf8_length(const char *text, size_t size) {
    const unsigned char lead = (unsigned char)text[0];
    if (lead < 0x80) {
        return 1;
    }
    size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < 0xc2 || lead > 0xf4 || size < length) {
        return 0;
    }
    for (size_t i = 1; i < length; i++) {
        if (!utf8_continues(text[i])) {
            return 0;
        }
    }
    const unsigned char second = (unsigned char)text[1];
    bool overlong = (lead == 0xe0 && second < 0xa0) || (lead == 0xf0 && second < 0x90);
    bool no_character = (lead == 0xed && second > 0x9f) || (lead == 0xf4 && second > 0x8f);
    return overlong || no_character ? 0 : length;
}

void make_printable(char *text, size_t size) {
    for (size_t at = 0; at < size;) {
        const unsigned char *bytes = (const unsigned char *)text + at;
        size_t length = utf8_length(text + at, size - at);
        if (length == 0 || bytes[0] < ' ' || bytes[0] == 0x7f ||
            (bytes[0] == 0xc2 && bytes[1] < 0xa0)) {
            text[at] = '?';
            length = 1;
        }
        at += length;
    }
}

Phrase phrase(const char *format, ...) {
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    make_printable(result.text, strlen(result.text));
    return result;
}

Phrase excerpt(const char *text, size_t size) {
    enum { LONGEST = 40 };
    size_t kept = size < LONGEST ? size : LONGEST;
    while (kept < size && kept > LONGEST - 3 && utf8_continues(text[kept])) {
        kept--;
    }
    Phrase result;
    memcpy(result.text, text, kept);
    make_printable(result.text, kept);
    snprintf(result.text + kept, sizeof result.text - kept, "%s", kept < size ? "…" : "");
    return result;
}

Phrase quoted(Span text) {
    return phrase("\"%s\"", excerpt(text.at, span_size(text)).text);
}

void phrase_list(Phrase *list, const char *item) {
    size_t size = strlen(list->text);
    snprintf(list->text + size, sizeof list->text - size, "%s%s", size ? ", " : "", item);
}

Phrase counted(size_t count, const char *noun) {
    return phrase("%zu %s%s", count, noun, count == 1 ? "" : "s");
}

size_t edit_distance(const char *a, const char *b) {
    enum { LONGEST = 32 };
    const size_t a_size = strnlen(a, LONGEST);
    const size_t b_size = strnlen(b, LONGEST);
    size_t row[LONGEST + 1];
    for (size_t j = 0; j <= b_size; j++) {
        row[j] = j;
    }
    for (size_t i = 0; i < a_size; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 0; j < b_size; j++) {
            size_t changed =
                diagonal + (tolower((unsigned char)a[i]) != tolower((unsigned char)b[j]));
            size_t shifted = 1 + (row[j] < row[j + 1] ? row[j] : row[j + 1]);
            diagonal = row[j + 1];
            row[j + 1] = changed < shifted ? changed : shifted;
        }
    }
    return row[b_size];
}

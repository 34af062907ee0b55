/* A stretch of someone else's bytes. It may hold NULs, and has none at its end.
 *
 * These functions report no work, so they are for short spans. search.h has those for long ones. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
    const char *at, *end;
} Span;

static inline size_t span_size(Span span) {
    return (size_t)(span.end - span.at);
}

static inline Span span_of(const char *text) {
    return (Span){text, text + strlen(text)};
}

static inline bool is_bit(char byte) {
    return byte == '0' || byte == '1';
}

static inline bool is_space(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
}

/* Unlike strchr, this does not find NUL. */
bool is_one_of(char byte, const char *set);

/* At most `size` bytes from the start. */
Span span_head(Span span, size_t size);

Span span_trim(Span span);

/* The first such byte, or NULL. */
const char *span_find(Span span, char byte);

/* These three compare bytes. */
bool span_equals(Span a, Span b);
bool span_contains(Span span, const char *bytes);
bool span_has_any(Span span, const char *set);

/* These two ignore case. span_skip moves past the prefix, if it is there. */
bool span_is(Span span, const char *word);
bool span_skip(Span *span, const char *prefix);

/* The same for any of a list of words, which ends with NULL. */
bool span_is_any(Span span, const char *const *words);
bool span_skip_any(Span *span, const char *const *prefixes);

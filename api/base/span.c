#include "api/base/span.h"

bool is_one_of(char byte, const char *set) {
    return byte && strchr(set, byte);
}

Span span_head(Span span, size_t size) {
    return (Span){span.at, span_size(span) < size ? span.end : span.at + size};
}

Span span_trim(Span span) {
    while (span.at < span.end && is_space(*span.at)) {
        span.at++;
    }
    while (span.at < span.end && is_space(span.end[-1])) {
        span.end--;
    }
    return span;
}

const char *span_find(Span span, char byte) {
    return memchr(span.at, byte, span_size(span));
}

bool span_equals(Span a, Span b) {
    return span_size(a) == span_size(b) && memcmp(a.at, b.at, span_size(a)) == 0;
}

bool span_contains(Span span, const char *bytes) {
    return memmem(span.at, span_size(span), bytes, strlen(bytes));
}

bool span_has_any(Span span, const char *set) {
    while (*set && !span_find(span, *set)) {
        set++;
    }
    return *set;
}

bool span_is(Span span, const char *word) {
    return span_skip(&span, word) && span.at == span.end;
}

bool span_skip(Span *span, const char *prefix) {
    /* Most tries fail at the first byte. The two cases of a letter differ only in bit 0x20. */
    if (*prefix && (span->at == span->end || (*span->at | 0x20) != (*prefix | 0x20))) {
        return false;
    }
    const size_t size = strlen(prefix);
    const bool found = size <= span_size(*span) && strncasecmp(span->at, prefix, size) == 0;
    span->at += found ? size : 0;
    return found;
}

bool span_is_any(Span span, const char *const *words) {
    while (*words && !span_is(span, *words)) {
        words++;
    }
    return *words;
}

bool span_skip_any(Span *span, const char *const *prefixes) {
    while (*prefixes && !span_skip(span, *prefixes)) {
        prefixes++;
    }
    return *prefixes;
}

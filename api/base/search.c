#include "api/base/search.h"

/* A library call searches one block at a time. The block is short because, without it, each line of
 * a file that has only CRs would search all the rest of the file for an LF. */
enum { BLOCK = 512, WORK_PER_BLOCK = BLOCK / 8 };

static bool next_block(Context *context, Span *span) {
    if (span_size(*span) <= BLOCK) {
        return false;
    }
    span->at += BLOCK;
    return context_spend(context, WORK_PER_BLOCK);
}

const char *search_any(Context *context, Span span, const char *set) {
    const char *first = NULL;
    do {
        Span block = span_head(span, BLOCK);
        for (const char *byte = set; *byte; byte++) {
            const char *found = span_find(block, *byte);
            if (found) {
                first = block.end = found;
            }
        }
    } while (!first && next_block(context, &span));
    return first;
}

const char *search_text(Context *context, Span span, const char *bytes) {
    const size_t size = strlen(bytes);
    const char *found = NULL;
    do {
        found = memmem(span.at, span_size(span_head(span, BLOCK + size - 1)), bytes, size);
    } while (!found && next_block(context, &span));
    return found;
}

Span search_trim(Context *context, Span span) {
    size_t step = 0;
    while (span.at < span.end && is_space(*span.at) && context_step(context, step++)) {
        span.at++;
    }
    while (span.at < span.end && is_space(span.end[-1]) && context_step(context, step++)) {
        span.end--;
    }
    return span;
}

Position search_position(Context *context, Span before) {
    Position position = {.line = 1, .column = 1};
    const char *text = before.at;
    for (size_t i = 0; i < span_size(before) && context_step(context, i); i++) {
        if (text[i] == '\r' || (text[i] == '\n' && (i == 0 || text[i - 1] != '\r'))) {
            position = (Position){.line = position.line + 1, .column = 1};
        } else {
            position.column += text[i] != '\n' && !utf8_continues(text[i]);
        }
    }
    return position;
}
